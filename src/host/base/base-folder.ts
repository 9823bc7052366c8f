import type { Dirent, Stats } from 'node:fs';
import { lstat, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';

export interface Found {
  readonly path: string;
  readonly stats: Stats;
}

export const foldCase = (name: string): string => name.normalize('NFC').toLowerCase();

/** Dot files are private, and the rest could step out of a folder. */
const isPlainName = (name: string): boolean => !/^$|^\.|[/\\\0]/.test(name);

/** An AO2 base on disk. Names match in any letter case, and links inside it are never followed. */
export class BaseFolder {
  readonly #listings = new LRUCache<string, { changed: number; names: Map<string, string[]> }>({ max: 512 });

  constructor(readonly root: string) {}

  async find(segments: readonly string[]): Promise<Found | undefined> {
    if (!segments.every(isPlainName)) return undefined;
    const stats = await stat(this.root).catch(() => undefined);
    return stats && this.#descend({ path: this.root, stats }, segments);
  }

  /** The visible entries of a folder; none if it is missing. */
  async list(segments: readonly string[]): Promise<Dirent[]> {
    const folder = await this.find(segments);
    return folder?.stats.isDirectory() ? entriesOf(folder.path) : [];
  }

  async #descend(from: Found, [name, ...rest]: readonly string[]): Promise<Found | undefined> {
    if (name === undefined) return from;
    if (!from.stats.isDirectory()) return undefined;
    const step = async (spelling: string): Promise<Found | undefined> => {
      const path = join(from.path, spelling);
      const stats = await lstat(path).catch(() => undefined);
      return stats && this.#descend({ path, stats }, rest);
    };
    const exact = await step(name);
    if (exact) return exact;
    // Packs merged on Linux can hold both `Sounds` and `sounds`, so every spelling is tried.
    for (const spelling of await this.#spellings(from, name)) {
      const found = spelling === name ? undefined : await step(spelling);
      if (found) return found;
    }
    return undefined;
  }

  async #spellings(folder: Found, name: string): Promise<readonly string[]> {
    let listing = this.#listings.get(folder.path);
    if (listing?.changed !== folder.stats.mtimeMs) {
      const names = new Map<string, string[]>();
      for (const { name: spelling } of await entriesOf(folder.path)) {
        names.set(foldCase(spelling), [...(names.get(foldCase(spelling)) ?? []), spelling]);
      }
      listing = { changed: folder.stats.mtimeMs, names };
      this.#listings.set(folder.path, listing);
    }
    return listing.names.get(foldCase(name)) ?? [];
  }
}

export async function entriesOf(path: string): Promise<Dirent[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => []);
  return entries.filter(({ name }) => isPlainName(name));
}
