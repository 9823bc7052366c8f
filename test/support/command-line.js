import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ENTRY = fileURLToPath(new URL('../../bin/assize.js', import.meta.url));

/** Runs the command line in `cwd`, with a profile there. */
export function assize(cwd, args, env = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, DISPLAY: '', ...env } };
    execFile(process.execPath, [ENTRY, '--profile', 'profile', ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
