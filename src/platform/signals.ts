import { isatty } from 'node:tty';

const ENDINGS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const GRACE_MS = 5000;

/**
 * Resolves when the process is asked to end. A closing terminal, or npm passing on Ctrl+C, asks twice at
 * once, so repeats are ignored for a while. After that one ends a shutdown that is stuck.
 *
 * With `reload`, SIGHUP calls that instead, as servers do, unless it means that the terminal has closed.
 */
export function askedToEnd(reload?: () => void): Promise<void> {
  const terminals = [0, 1, 2].filter((stream) => isatty(stream));
  const hungUp = (): boolean => process.platform === 'win32' || terminals.some((stream) => !isatty(stream));
  // Writing to a closed terminal fails, which must not cut the shutdown short.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => undefined);
  return new Promise((resolve) => {
    const heard = (signal: NodeJS.Signals): void => {
      if (signal === 'SIGHUP' && reload && !hungUp()) {
        reload();
        return;
      }
      setTimeout(() => ENDINGS.forEach((signal) => process.off(signal, heard)), GRACE_MS).unref();
      resolve();
    };
    for (const signal of ENDINGS) process.on(signal, heard);
  });
}
