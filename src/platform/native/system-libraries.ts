import { createRequire } from 'node:module';
import { join } from 'node:path';
import { SDL, addonsFolder, packageIn } from './catalogue.js';

export type Ffi = typeof import('koffi');
export type Library = ReturnType<Ffi['load']>;

/**
 * Makes calls into the system's own libraries, for what neither Node nor the addons offer. Gives nothing
 * where the optional package or the library is absent, and Assize then goes without.
 */
export function withSystemLibraries<Result>(use: (ffi: Ffi) => Result): Result | undefined {
  try {
    return use(createRequire(import.meta.url)('koffi') as Ffi);
  } catch {
    return undefined;
  }
}

/** The copy of SDL that the addon has loaded. Linux and Windows know a loaded library by its name alone. */
function sdlName(): string {
  if (process.platform === 'darwin')
    return join(packageIn(addonsFolder(), SDL.name), 'dist/libSDL2-2.0.0.dylib');
  return process.platform === 'win32' ? 'SDL2.dll' : 'libSDL2-2.0.so.0';
}

/** The same, for the parts of SDL that the addon does not bind. */
export function withSdl<Result>(use: (sdl: Library, ffi: Ffi) => Result): Result | undefined {
  return withSystemLibraries((ffi) => use(ffi.load(sdlName()), ffi));
}

export const windowPointer = (sdl: Library, id: number): unknown =>
  sdl.func('void *SDL_GetWindowFromID(uint32_t)')(id);
