import { windowPointer, withSdl } from './native/system-libraries.js';

/** Calls back when the window may have events, or when the time is up. */
export type EventWait = (timeoutMs: number, done: () => void) => void;

const SDL_SYSWM_X11 = 2;
const POLLIN = 1;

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
    const pollfd = Int32Array.of(connectionOf(info.readBigUInt64LE(8)) as number, POLLIN);
    const poll = ffi.load('libc.so.6').func('int poll(void *, unsigned long, int)');
    return (timeoutMs, done) => void poll.async(pollfd, 1, timeoutMs, done);
  });
}
