import { randomUUID } from 'node:crypto';
import { readdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

const DRAFT = '.draft-';

/**
 * Replaces a file whole or not at all, for its owner alone. write-file-atomic will not do: it takes a short
 * write for a whole one, and so swaps in half a file when the disk fills.
 */
export async function replaceFile(path: string, text: string): Promise<void> {
  const draft = path + DRAFT + randomUUID();
  try {
    await writeFile(draft, text, { mode: 0o600, flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}

/** Removes what a killed process left of its saves. Call it only while nobody else can be saving. */
export async function removeDrafts(path: string): Promise<void> {
  for (const name of await readdir(dirname(path))) {
    if (name.startsWith(basename(path) + DRAFT)) await rm(join(dirname(path), name), { force: true });
  }
}
