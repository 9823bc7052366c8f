import type { Command } from 'commander';
import { messageOf } from '../common/errors.js';
import type { Dialect } from '../protocol/dialects/dialect.js';
import type { CaseCheckOptions } from '../tools/check/case.js';
import { formatReport, type Report } from '../tools/check/report.js';
import { assetUrl } from './arguments.js';
import { ProgressLine } from './progress-line.js';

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

async function reportOn(path: string, options: CaseCheckOptions, line: ProgressLine): Promise<Report> {
  const { isCaseOrScript } = await import('../client/cases/import-file.js');
  if (await isCaseOrScript(path))
    return (await import('../tools/check/case.js')).checkCaseFile(path, options);
  const { checkContent } = await import('../tools/check/check.js');
  return checkContent(path, options.base, (done, total) => {
    line.text = `Decoded ${done} of ${total} pictures and sounds`;
  }).catch((cause: unknown) => {
    throw new Error(`${path} cannot be checked: ${messageOf(cause)}`, { cause });
  });
}

async function check(path: string, command: Command): Promise<void> {
  const { json, server: software, ...options } = command.optsWithGlobals<Flags>();
  const server = software === undefined ? undefined : await dialectNamed(software, command);
  const line = new ProgressLine('Looking for all that the files name');
  const report = await reportOn(path, { ...options, server }, line).finally(() => line.close());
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
