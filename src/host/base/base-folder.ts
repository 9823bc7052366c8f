import type { Dirent, Stats } from 'node:fs';
import { lstat, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { Concealment } from './concealment.js';
import { foldCase } from './fold-case.js';

export interface Found {
  readonly path: string;
  readonly stats: Stats;
}

/** Dot files are private, and the rest could step out of a folder. */
const isPlainName = (name: string): boolean => !/^$|^\.|[/\\\0]/.test(name);

/** An AO2 base on disk. Names match in any letter case, and links inside it are never followed. */
export class BaseFolder {
  readonly #listings = new LRUCache<string, { changed: number; names: Map<string, string[]> }>({ max: 512 });
  readonly concealment = new Concealment();

  /** `root` holds the settings. Content is looked for in each of `layers` in turn. */
  constructor(
    readonly root: string,
    readonly layers: readonly string[] = [root],
  ) {}

  async find(segments: readonly string[]): Promise<Found | undefined> {
    for await (const found of this.#matches(segments)) return found;
    return undefined;
  }

  /** Every folder that goes by this path. */
  async folders(segments: readonly string[]): Promise<Found[]> {
    const folders: Found[] = [];
    for await (const found of this.#matches(segments)) if (found.stats.isDirectory()) folders.push(found);
    return folders;
  }

  /** The visible entries of a folder in all its spellings; none if it is missing. */
  async list(segments: readonly string[]): Promise<Dirent[]> {
    const entries = await Promise.all((await this.folders(segments)).map(({ path }) => entriesOf(path)));
    return [...new Map(entries.flat().map((entry) => [entry.name, entry])).values()];
  }

  async *#matches(segments: readonly string[]): AsyncGenerator<Found> {
    for (const path of segments.every(isPlainName) ? this.layers : []) {
      const stats = await stat(path).catch(() => undefined);
      if (stats) yield* this.#descend({ path, stats }, segments);
    }
  }

  async *#descend(from: Found, [name, ...rest]: readonly string[]): AsyncGenerator<Found> {
    if (name === undefined) yield from;
    if (name === undefined || !from.stats.isDirectory()) return;
    yield* this.#step(from, name, rest);
    // Packs merged on Linux can hold both `Sounds` and `sounds`, so every spelling is tried.
    for (const spelling of await this.#spellings(from, name)) {
      if (spelling !== name) yield* this.#step(from, spelling, rest);
    }
  }

  async *#step(from: Found, name: string, rest: readonly string[]): AsyncGenerator<Found> {
    const path = join(from.path, name);
    const stats = await lstat(path).catch(() => undefined);
    if (stats) yield* this.#descend({ path, stats }, rest);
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
