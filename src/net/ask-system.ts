import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** What one of the system's own programs prints. */
export async function outputOf(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { timeout: 5000, windowsHide: true })).stdout;
}

/** Reads the Windows registry. The full path keeps a `reg.exe` in the working folder from being run. */
export function queryRegistry(...args: string[]): Promise<string> {
  return outputOf(join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'reg.exe'), 'query', ...args);
}
