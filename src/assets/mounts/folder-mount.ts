import { constants } from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Listing, type Mount, type MountedFile, fold } from './mount.js';

const CHUNK_BYTES = 256 * 1024;

async function openFile(path: string): ReturnType<MountedFile['open']> {
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW);
  const { size } = await file.stat();
  return { size, stream: file.createReadStream({ highWaterMark: Math.min(size + 1, CHUNK_BYTES) }) };
}

/** Merges folders whose names differ only by case, as a copy made on Windows would. Links are left out. */
async function list(paths: readonly string[]): Promise<Listing> {
  const listing: Listing = { files: new Map(), folders: new Map() };
  const twins = new Map<string, string[]>();
  for (const path of paths) {
    for (const entry of await readdir(path, { withFileTypes: true })) {
      const { name } = entry;
      const key = fold(name);
      const location = join(path, name);
      if (entry.isFile()) listing.files.set(key, { name, location, open: () => openFile(location) });
      if (!entry.isDirectory()) continue;
      const all = [...(twins.get(key) ?? []), location];
      twins.set(key, all);
      let listed: Promise<Listing> | undefined;
      listing.folders.set(key, { name, list: () => (listed ??= list(all).catch(() => list([]))) });
    }
  }
  return listing;
}

/** Each folder is listed when it is first needed, so mounting a 20 GB base costs one listing. */
export async function mountFolder(path: string): Promise<Mount> {
  return { root: await list([path]), close: () => undefined };
}
