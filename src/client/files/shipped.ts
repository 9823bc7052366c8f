import { readFile, realpath } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

const SHIPPED = new URL('../../../native-assets/', import.meta.url);

export const PRACTICE_PACK = fileURLToPath(new URL('practice', SHIPPED));
/** The second built-in case, which uses the practice pack's cast. */
export const EXAMPLE_CASE = fileURLToPath(new URL('cases/missing-gavel/case.toml', SHIPPED));

export async function isExampleCase(path: string): Promise<boolean> {
  return (await realpath(path)) === (await realpath(EXAMPLE_CASE));
}

/** A file that comes with the program, by its path under `native-assets/`. */
export function readShipped(file: string): Promise<Buffer> {
  return readFile(new URL(file, SHIPPED));
}
