import { readdir, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';

export interface SavedReplay {
  readonly path: string;
  readonly server: string;
  readonly name: string;
  readonly bytes: number;
  readonly modified: number;
}

/** Newest first. A file or folder that vanishes meanwhile is left out. */
export async function findReplays(logFolder: string): Promise<SavedReplay[]> {
  const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
  const found: SavedReplay[] = [];
  for (const server of await namesIn(logFolder)) {
    for (const name of await namesIn(join(logFolder, server))) {
      const path = join(logFolder, server, name);
      const info = name.endsWith('.demo') ? await stat(path).catch(() => undefined) : undefined;
      if (info)
        found.push({ path, server, name: basename(name, '.demo'), bytes: info.size, modified: info.mtimeMs });
    }
  }
  return found.sort((a, b) => b.modified - a.modified);
}

export function deleteReplay(path: string): Promise<void> {
  return rm(path, { force: true });
}
