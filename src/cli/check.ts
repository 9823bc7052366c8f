import type { Command } from 'commander';
import type { Dialect } from '../protocol/dialects/dialect.js';
import type { CaseCheckOptions } from '../tools/check/case.js';
import type { OnProgress } from '../tools/check/media.js';
import { assetUrl } from './arguments.js';

interface Flags extends Omit<CaseCheckOptions, 'server'> {
  readonly server?: string;
  readonly json?: boolean;
}

async function dialectNamed(name: string, command: Command): Promise<Dialect> {
  const { DIALECTS } = await import('../protocol/dialects/list.js');
  const known = DIALECTS.map(({ family }) => family).join(', ');
  return (
    DIALECTS.find(({ family }) => family.toLowerCase().startsWith(name.toLowerCase())) ??
    command.error(`error: --server must be one of ${known}`, { exitCode: 2 })
  );
}

/** A terminal gets one line that changes and is then cleared. A log gets a line now and then. */
function progressLine(): OnProgress {
  const { isTTY } = process.stderr;
  let shownAt = performance.now();
  return (done, total) => {
    if (isTTY && done === total) process.stderr.write('\r\x1b[K');
    if (done === total || performance.now() - shownAt < (isTTY ? 100 : 5000)) return;
    shownAt = performance.now();
    const line = `Decoded ${done} of ${total} pictures and sounds`;
    process.stderr.write(isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  };
}

async function check(path: string, command: Command): Promise<void> {
  const { json, server: software, ...options } = command.optsWithGlobals<Flags>();
  const server = software === undefined ? undefined : await dialectNamed(software, command);
  const { isCaseOrScript } = await import('../client/cases/import-file.js');
  const { checkContent, formatReport } = await import('../tools/check/check.js');
  const report = (await isCaseOrScript(path))
    ? await (await import('../tools/check/case.js')).checkCaseFile(path, { ...options, server })
    : await checkContent(path, options.base, progressLine()).catch((cause: unknown) => {
        throw new Error(`${path} cannot be checked: ${(cause as Error).message}`, { cause });
      });
  console.log(json ? JSON.stringify(report, null, 2) : formatReport(report));
  if (report.errors > 0) process.exitCode = 1;
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('list what will break in a character, base, theme or case')
    .argument('<path>', "a folder or zip, a case's .toml file, or a plain script")
    .option('--json', 'print the findings as JSON')
    .option('--server <software>', "hold a case's lines to this server's length limit, such as akashi")
    .option('--assets <url>', "look for a case's art here too", assetUrl)
    .action((path: string, _flags, command: Command) => check(path, command));
}
