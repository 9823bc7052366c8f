import { readFile } from 'node:fs/promises';

const SHIPPED = new URL('../../../native-assets/', import.meta.url);

/** A file that comes with the program, by its path under `native-assets/`. */
export function readShipped(file: string): Promise<Buffer> {
  return readFile(new URL(file, SHIPPED));
}
