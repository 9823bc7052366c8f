import { type SpawnOptions, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';

const LINES_KEPT = 25;

interface RunOptions extends Pick<SpawnOptions, 'cwd' | 'env' | 'timeout'> {
  readonly onLine?: (line: string) => void;
}

/** Runs a program quietly and gives the last lines it printed. If it fails, they are the error's message. */
export function run(
  program: string,
  args: readonly string[],
  { onLine, ...options }: RunOptions = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });
    const lines: string[] = [];
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        if (lines.push(line) > LINES_KEPT) lines.shift();
        onLine?.(line);
      });
    }
    child.on('error', reject);
    child.on('close', (code, signal) => {
      if (code === 0) resolve(lines.join('\n'));
      else reject(new Error(lines.join('\n') || `${program} ended with ${String(signal ?? code)}`));
    });
  });
}

/** As a script where it can be found, since on Windows `npm` itself can only be started through a shell. */
export function npmCommand(...args: string[]): [program: string, args: string[]] {
  const script = join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js');
  return existsSync(script) ? [process.execPath, [script, ...args]] : ['npm', args];
}

export function isOnPath(program: string): boolean {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, file)));
}
