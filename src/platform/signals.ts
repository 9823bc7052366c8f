const ENDINGS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const GRACE_MS = 5000;

/**
 * Resolves when the process is asked to end. A closing terminal, or npm passing on Ctrl+C, asks twice at
 * once, so repeats are ignored for a while. After that one ends a shutdown that is stuck.
 */
export function askedToEnd(): Promise<void> {
  return new Promise((resolve) => {
    const heard = (): void => {
      setTimeout(() => ENDINGS.forEach((signal) => process.off(signal, heard)), GRACE_MS).unref();
      resolve();
    };
    for (const signal of ENDINGS) process.on(signal, heard);
  });
}
