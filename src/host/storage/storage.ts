import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../common/errors.js';
import { lock, LockedError, type Release } from '../../storage/lock.js';
import { type Log, SetupError } from '../problems.js';
import { StoredFile } from './stored-file.js';

/** Areas are filed by name, so that reordering them keeps their contents. The hash parts names that clean up alike. */
function stemOf(area: string): string {
  const name = area.toLowerCase();
  const readable = name.replace(/[^a-z0-9]+/g, '-').slice(0, 40);
  return `${readable}-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`;
}

/** The folder of everything that outlives the process. */
export class Storage {
  /** By the file's name. */
  readonly #files = new Map<string, StoredFile<unknown>>();
  #failing = false;
  #release: Release | undefined;

  constructor(
    readonly folder: string | undefined,
    private readonly log: Log,
  ) {}

  /** Rejects if another host has the folder. One that cannot be written is reported, and the game goes on. */
  async open(): Promise<void> {
    try {
      if (this.folder !== undefined) this.#release = await lock(join(this.folder, 'used-by'));
    } catch (error) {
      if (error instanceof LockedError) {
        throw new SetupError(
          `Another host is using ${this.folder ?? ''}. Stop it first, or delete ${error.mark} if process ${error.pid} is no host.`,
        );
      }
      this.#noteSave(messageOf(error));
    }
  }

  /** Whether the last save failed. */
  get failing(): boolean {
    return this.#failing;
  }

  file<T>(name: string): StoredFile<T> {
    const path = this.folder && join(this.folder, `${name}.json`);
    const file = new StoredFile<T>(path, this.log, (failure) => this.#noteSave(failure));
    this.#files.set(`${name}.json`, file);
    return file;
  }

  areaFile<T>(area: string, kind: string): StoredFile<T> {
    return this.file(`${kind}-${stemOf(area)}`);
  }

  /** Deletes all that is stored for an area. */
  async discardArea(area: string): Promise<void> {
    for (const [name, file] of this.#files) {
      if (!name.endsWith(`-${stemOf(area)}.json`)) continue;
      this.#files.delete(name);
      await file
        .remove()
        .catch((error: unknown) => this.log(`Could not delete ${name} (${messageOf(error)}).`));
    }
  }

  /** Call once every area is open. Reports what is stored for areas that the settings no longer name. */
  async reportStrays(): Promise<void> {
    if (this.folder === undefined) return;
    for (const name of await readdir(this.folder).catch(() => [])) {
      const [, kind, area = ''] = /^(evidence|floor)-(.*)-[0-9a-f]{8}\.json$/.exec(name) ?? [];
      if (kind === undefined || this.#files.has(name)) continue;
      this.log(
        `${join(this.folder, name)} holds the ${kind === 'floor' ? 'furniture' : kind} of an area named like "${area.replaceAll('-', ' ')}", and there is none now. ` +
          'If you renamed it, add formerly = "its old name" to its [[areas]] table. The file is kept until you delete it.',
      );
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#files.values()].map((file) => file.settled()));
    const release = this.#release;
    this.#release = undefined;
    await release?.();
  }

  /** Only the first of a run of failures is logged. */
  #noteSave(failure: string | undefined): void {
    if (failure !== undefined && !this.#failing) {
      this.log(
        `Could not save in ${this.folder ?? ''} (${failure}). Changes are kept in memory until it works.`,
      );
    }
    this.#failing = failure !== undefined;
  }
}
