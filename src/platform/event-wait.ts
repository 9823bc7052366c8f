import { writeSync } from 'node:fs';
import { windowPointer, withSdl } from './native/system-libraries.js';

/** Calls back when the window may have events, or when the time is up. The result ends all waiting for good. */
export type EventWait = (timeoutMs: number, done: () => void) => () => void;

const SDL_SYSWM_X11 = 2;
const POLLIN = 1;
const EFD_CLOEXEC = 0o2000000;

/** The binding can only poll. Under X11, a pool thread can sleep on SDL's connection to the server instead. */
export function eventWaitFor(windowId: number): EventWait | undefined {
  if (process.platform !== 'linux') return undefined;
  return withSdl((sdl, ffi): EventWait | undefined => {
    const window = windowPointer(sdl, windowId);
    // An SDL_SysWMinfo: the version, the subsystem at 4, and X11's Display at 8.
    const info = Buffer.alloc(128);
    sdl.func('void SDL_GetVersion(void *)')(info);
    const filled: unknown = window && sdl.func('int SDL_GetWindowWMInfo(void *, void *)')(window, info);
    if (!filled || info.readInt32LE(4) !== SDL_SYSWM_X11) return undefined;

    const connectionOf = ffi.load('libX11.so.6').func('int XConnectionNumber(uint64_t)');
    const libc = ffi.load('libc.so.6');
    const ending = libc.func('int eventfd(unsigned int, int)')(0, EFD_CLOEXEC) as number;
    const end = (): void => void writeSync(ending, BigUint64Array.of(1n));
    // A process cannot end while its pool is busy.
    process.once('exit', end);
    const pollfds = Int32Array.of(connectionOf(info.readBigUInt64LE(8)) as number, POLLIN, ending, POLLIN);
    const poll = libc.func('int poll(void *, unsigned long, int)');
    return (timeoutMs, done) => {
      poll.async(pollfds, 2, timeoutMs, done);
      return end;
    };
  });
}
