import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline/promises';
import { isOnPath, run } from '../programs.js';

const isRoot = (): boolean => process.getuid?.() === 0;

export const hasApt = (): boolean => isOnPath('dpkg-query') && isOnPath('apt-get');

export const installCommand = (packages: readonly string[]): string =>
  `${isRoot() ? '' : 'sudo '}apt-get install ${packages.join(' ')}`;

/** Empty on other systems, whose packages go by other names. */
export async function missingPackages(packages: readonly string[]): Promise<string[]> {
  if (!hasApt()) return [];
  const present = new Set<string>();
  await run('dpkg-query', ['--show', '--showformat=${db:Status-Status},${Package},${Provides}\n'], {
    onLine(line) {
      const [status, ...names] = line.split(',');
      if (status === 'installed') for (const name of names) present.add(name.trim().replace(/ .*/, ''));
    },
  });
  return [...new Set(packages)].filter((name) => !present.has(name));
}

async function agrees(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY || !isOnPath('sudo')) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y/i.test(answer.trim());
}

async function aptGet(args: readonly string[]): Promise<boolean> {
  const command = [
    'DEBIAN_FRONTEND=noninteractive',
    'apt-get',
    '-q',
    '-o',
    'DPkg::Lock::Timeout=300',
    ...args,
  ];
  const stdio = ['inherit', process.stderr, 'inherit'] as const;
  const child = isRoot()
    ? spawn('env', command, { stdio: [...stdio] })
    : spawn('sudo', ['env', ...command], { stdio: [...stdio] });
  const [code] = (await once(child, 'close')) as [number | null];
  return code === 0;
}

/** Installs what is missing, as root or after asking. Otherwise it fails with the command to run. */
export async function ensurePackages(packages: readonly string[]): Promise<void> {
  const missing = await missingPackages(packages);
  if (missing.length === 0) return;
  const list = missing.join(', ');
  if (isRoot() || (await agrees(`Assize needs these packages: ${list}. Install them with sudo?`))) {
    console.error(`Installing ${list}`);
    // One unreachable source fails the update, yet the packages may well come from another.
    await aptGet(['update']);
    if (await aptGet(['install', '--yes', '--no-install-recommends', ...missing])) return;
  }
  throw new Error(
    `Some system packages are missing. Install them, then try again:\n  ${installCommand(missing)}`,
  );
}
