import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Log } from '../problems.js';
import { StoredFile } from './stored-file.js';

/** The folder of everything that outlives the process. */
export class Storage {
  readonly #files: StoredFile<unknown>[] = [];

  constructor(
    private readonly folder: string | undefined,
    private readonly log: Log,
  ) {}

  file<T>(name: string): StoredFile<T> {
    const file = new StoredFile<T>(this.folder && join(this.folder, `${name}.json`), this.log);
    this.#files.push(file);
    return file;
  }

  /** Filed by name, so that reordering areas keeps their contents. The hash parts names that clean up alike. */
  areaFile<T>(area: string, kind: string): StoredFile<T> {
    const name = area.toLowerCase();
    const readable = name.replace(/[^a-z0-9]+/g, '-').slice(0, 40);
    return this.file(`${kind}-${readable}-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`);
  }

  async settled(): Promise<void> {
    await Promise.all(this.#files.map((file) => file.settled()));
  }
}
