import { randomUUID } from 'node:crypto';
import { readdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../common/errors.js';

const DRAFT = '.draft';
const RETRY_WAITS_MS = [10, 20, 40, 80, 150, 300, 600, 1200];
/** How Windows refuses while a virus scanner or an indexer has the file open. */
const PASSING_REFUSALS = ['EPERM', 'EACCES', 'EBUSY'];

/** Renames a file or folder, waiting out a scanner that holds it. */
export async function moveIntoPlace(from: string, to: string): Promise<void> {
  for (const wait of process.platform === 'win32' ? RETRY_WAITS_MS : []) {
    try {
      await rename(from, to);
      return;
    } catch (error) {
      if (!PASSING_REFUSALS.includes(codeOf(error) ?? '')) throw error;
      await sleep(wait);
    }
  }
  await rename(from, to);
}

/**
 * Replaces a file whole or not at all, for its owner alone. write-file-atomic will not do: it takes a short
 * write for a whole one, and so swaps in half a file when the disk fills.
 */
export async function replaceFile(
  path: string,
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
): Promise<void> {
  const draft = `${path}${DRAFT}-${randomUUID()}`;
  try {
    await writeFile(draft, content, { mode: 0o600, flush: true });
    await moveIntoPlace(draft, path);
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
