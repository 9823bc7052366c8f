import { existsSync, readFileSync } from 'node:fs';
import type { Command } from 'commander';

/** Only the single executable has the last: elsewhere, each package brings its own notice. */
const NOTICES = ['LICENSE', 'fonts/NOTICES.md', 'THIRD-PARTY.txt'];

export function addLicencesCommand(program: Command): void {
  program
    .command('licences')
    .alias('licenses')
    .description('print the licences of Assize and of what it carries')
    .action(() => {
      const files = NOTICES.map((name) => new URL(`../../${name}`, import.meta.url)).filter(existsSync);
      for (const file of files) console.log(readFileSync(file, 'utf8'));
    });
}
