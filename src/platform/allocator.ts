import { withSystemLibraries } from './native/system-libraries.js';

const M_MMAP_THRESHOLD = -3;
const M_ARENA_MAX = -8;
const TRIM_AFTER_MS = 4000;

/**
 * Left alone, glibc soon serves textures and decoded frames from its heaps, where they leave holes that are not
 * reused: the process then grows by most of a megabyte a message. With a fixed threshold, each goes back to the
 * system when it is freed. Call it before threads start, since each would take an arena of its own.
 */
export function returnLargeBlocksToTheSystem(): void {
  if (process.platform !== 'linux') return;
  withSystemLibraries((ffi) => {
    const mallopt = ffi.load('libc.so.6').func('int mallopt(int, int)');
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
    mallopt(M_ARENA_MAX, 2);
  });
}

/** Gives a function to call after work. A little later, the free pages inside glibc's heaps go back to the system. */
export function heapTrimmer(): () => void {
  const trim =
    process.platform === 'linux'
      ? withSystemLibraries((ffi) => ffi.load('libc.so.6').func('int malloc_trim(size_t)'))
      : undefined;
  let due: NodeJS.Timeout | undefined;
  return () => {
    due ??=
      trim &&
      setTimeout(() => {
        due = undefined;
        trim.async(0, () => undefined);
      }, TRIM_AFTER_MS).unref();
  };
}
