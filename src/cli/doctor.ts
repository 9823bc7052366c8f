import type { Command } from 'commander';
import type { Finding } from '../platform/native/health.js';

function describe({ subject, state, detail, mend }: Finding): string {
  const line = `${state.padEnd(8)}${subject.padEnd(17)}${detail}`;
  return mend === undefined ? line : `${line}\n${' '.repeat(25)}to mend: ${mend}`;
}

export function addDoctorCommand(program: Command): void {
  program
    .command('doctor')
    .description('show what is installed, what is missing, and the command that mends it')
    .option('--fix', 'install what is missing')
    .option('--tests', 'also require the tools that the test suite uses')
    .action(async ({ fix = false, tests = false }: { fix?: boolean; tests?: boolean }) => {
      const { examine, mend } = await import('../platform/native/health.js');
      if (fix) await mend(tests);
      const findings = await examine(tests);
      console.log(findings.map(describe).join('\n'));
      if (findings.some(({ state }) => state === 'missing')) process.exitCode = 1;
    });
}
