import { opendir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, messageOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';

export interface FolderEntry {
  readonly name: string;
  readonly isFolder: boolean;
}

/** Made on first use: the first one costs 10 ms. */
let collator: Intl.Collator | undefined;

function precedes(a: FolderEntry, b: FolderEntry): boolean {
  collator ??= new Intl.Collator(undefined, { numeric: true });
  return a.isFolder === b.isFolder ? collator.compare(a.name, b.name) < 0 : a.isFolder;
}

function insertInOrder(entries: FolderEntry[], entry: FolderEntry): void {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (precedes(entry, entries[middle] ?? entry)) high = middle;
    else low = middle + 1;
  }
  entries.splice(low, 0, entry);
}

/** What is at a path, with links followed. */
export async function kindAt(path: string): Promise<'folder' | 'file' | undefined> {
  const found = await stat(path).catch(() => undefined);
  return found && (found.isDirectory() ? 'folder' : 'file');
}

/** Rejects with the system's reason if there is nothing at the path. */
export async function holdsFolder(path: string): Promise<boolean> {
  return (await stat(path)).isDirectory();
}

/** Folders, then files. They are sorted as they arrive, so that a huge folder never holds up a frame. */
export async function listFolder(folder: string, signal: AbortSignal): Promise<FolderEntry[]> {
  const entries: FolderEntry[] = [];
  for await (const entry of await opendir(folder, { bufferSize: 128 })) {
    signal.throwIfAborted();
    const { name } = entry;
    const isFolder =
      entry.isDirectory() || (entry.isSymbolicLink() && (await kindAt(join(folder, name))) === 'folder');
    insertInOrder(entries, { name, isFolder });
  }
  return entries;
}

/** Why a folder could not be listed, in words for the player. */
export function listingProblem(error: unknown): string {
  const code = codeOf(error);
  if (code === 'ENOENT' || code === 'ENOTDIR') return t('This folder does not exist.');
  return code === 'EACCES' || code === 'EPERM'
    ? t('You are not allowed to open this folder.')
    : messageOf(error);
}
