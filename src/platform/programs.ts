import { type SpawnOptions, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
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

export function isOnPath(program: string): boolean {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, file)));
}
