import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** What one of the system's own programs prints. */
export async function outputOf(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { timeout: 5000, windowsHide: true })).stdout;
}

/** The full path keeps a program of the same name in the working folder from being run. */
export function windowsProgram(...path: string[]): string {
  return join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', ...path);
}

export function queryRegistry(...args: string[]): Promise<string> {
  return outputOf(windowsProgram('reg.exe'), 'query', ...args);
}
