import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { messageOf } from '../common/errors.js';
import type { ServerAddress } from '../net/server-address.js';
import { collect, serverAddress } from './arguments.js';

interface Flags {
  readonly login?: readonly string[];
  readonly area?: readonly string[];
  readonly ban?: boolean;
  readonly record?: string;
}

async function run(addresses: readonly ServerAddress[], flags: Flags, command: Command): Promise<void> {
  const { login = [], area = [], ban } = flags;
  for (const [flag, values] of Object.entries({ login, area })) {
    if (values.length > 0 && values.length !== addresses.length)
      command.error(`Give --${flag} once for each address.`);
  }
  const { conform } = await import('../tools/conform/conform.js');
  const { formatTable } = await import('../tools/conform/table.js');
  const runs = addresses.map(async (address, index) => {
    try {
      return await conform({
        address,
        login: login[index] || undefined,
        area: area[index] || undefined,
        ban,
        onResult: ({ check, outcome }) => console.error(`${address.url} ${check}: ${outcome}`),
      });
    } catch (error) {
      console.error(`${address.url} cannot be tried: ${messageOf(error)}`);
      process.exitCode = 1;
      return [];
    }
  });
  const reports = (await Promise.all(runs)).flat();
  if (reports.length > 0) console.log(formatTable(reports));
  if (flags.record !== undefined) {
    const { replaceFile } = await import('../storage/replace-file.js');
    await mkdir(flags.record, { recursive: true });
    for (const { family, recording } of reports)
      await replaceFile(join(flags.record, `${family}.jsonl`), recording);
  }
  if (reports.some(({ results }) => results.some(({ outcome }) => outcome === 'failed')))
    process.exitCode = 1;
}

export function addConformCommand(program: Command): void {
  program
    .command('conform')
    .description('try all that the client offers on a server of your own, and print what works')
    .argument(
      '<address...>',
      'the run takes over one area, and changes it',
      (text, earlier?: ServerAddress[]) => [...(earlier ?? []), serverAddress(text)],
    )
    .option(
      '--login <words>',
      'what follows /login, to try a moderator’s tools; once for each address',
      collect,
    )
    .option('--area <name>', 'where to play (default: the second area); once for each address', collect)
    .option('--ban', 'end by banning your own address, for a minute where the server allows')
    .option('--record <folder>', 'save a short recording of each server there, for a dialect’s test')
    .action(run);
}
