import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';

/** The start of a file's hash, as a small integer, which a set holds without allocating. */
const fingerprint = (name: string): number => parseInt(name.slice(0, 7), 16);

/**
 * Which files the cache may hold, so that a request for a new asset leaves at once instead of waiting, a frame
 * at a time, for the disk to say no. What another running copy stores later is missed, and so fetched again.
 */
export class CacheIndex {
  readonly #held = new Set<number>();
  #state: 'unread' | 'reading' | 'read' = 'unread';

  constructor(private readonly folder: string) {}

  add(path: string): void {
    this.#held.add(fingerprint(basename(path)));
  }

  delete(path: string): void {
    this.#held.delete(fingerprint(basename(path)));
  }

  clear(): void {
    this.#held.clear();
  }

  mayHave(path: string): boolean {
    if (this.#state === 'unread') void this.#read();
    return this.#state !== 'read' || this.#held.has(fingerprint(basename(path)));
  }

  async #read(): Promise<void> {
    this.#state = 'reading';
    for (const shard of await readdir(this.folder).catch(() => [])) {
      for (const name of await readdir(join(this.folder, shard)).catch(() => [])) {
        this.#held.add(fingerprint(name));
      }
    }
    this.#state = 'read';
  }
}
