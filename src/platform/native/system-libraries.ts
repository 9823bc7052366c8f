import { createRequire } from 'node:module';

export type Ffi = typeof import('koffi');

/**
 * Makes calls into Linux's own libraries, for savings that neither Node nor the addons offer. Gives nothing on
 * other systems, or where the optional package or the library is absent, and Assize then goes without.
 */
export function withSystemLibraries<Result>(use: (ffi: Ffi) => Result): Result | undefined {
  if (process.platform !== 'linux') return undefined;
  try {
    return use(createRequire(import.meta.url)('koffi') as Ffi);
  } catch {
    return undefined;
  }
}
