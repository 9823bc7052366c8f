import type { Command } from 'commander';

interface Flags {
  readonly json?: boolean;
  readonly base?: readonly string[];
}

async function check(path: string, { json, base }: Flags): Promise<void> {
  const { checkContent, formatReport } = await import('../tools/check/check.js');
  const report = await checkContent(path, base).catch((cause: unknown) => {
    throw new Error(`${path} cannot be checked: ${(cause as Error).message}`, { cause });
  });
  console.log(json ? JSON.stringify(report, null, 2) : formatReport(report));
  if (report.errors > 0) process.exitCode = 1;
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('list what will break in a character, base or theme')
    .argument('<path>', 'a folder or zip')
    .option('--json', 'print the findings as JSON')
    .action((path: string, _flags, command: Command) => check(path, command.optsWithGlobals()));
}
