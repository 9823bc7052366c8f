import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { codeOf, messageOf } from '../../common/errors.js';
import { removeDrafts, replaceFile } from '../../storage/replace-file.js';
import { setAside } from '../../storage/set-aside.js';
import { type Log, SetupError } from '../problems.js';

const envelope = v.object({ version: v.literal(1), data: v.unknown() });

/** One JSON file, replaced atomically. Changes made while a write is under way share the next one. */
export class StoredFile<T> {
  #last: Promise<boolean> = Promise.resolve(true);
  #waiting: { data: T } | undefined;
  /** What the disk last refused, unless something newer has been saved since. */
  #refused: { data: T } | undefined;

  /** Without a path nothing is stored. */
  constructor(
    private readonly path: string | undefined,
    private readonly log: Log,
    private readonly onSave: (failure?: string) => void,
  ) {}

  /** `read` throws for data it cannot use, and the file is then set aside. */
  async load(read: (data: unknown) => T): Promise<T | undefined> {
    if (this.path === undefined) return undefined;
    await removeDrafts(this.path).catch(() => undefined);
    try {
      return await this.read(read);
    } catch (error) {
      await this.#setAside(this.path, messageOf(error));
      return undefined;
    }
  }

  /** Touches nothing, so it is safe while another process saves. Rejects for a file that it cannot use. */
  async read(read: (data: unknown) => T): Promise<T | undefined> {
    if (this.path === undefined) return undefined;
    try {
      return read(v.parse(envelope, JSON.parse(await readFile(this.path, 'utf8'))).data);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      throw error;
    }
  }

  async remove(): Promise<void> {
    await this.#last;
    if (this.path !== undefined) await rm(this.path, { force: true });
  }

  /** Resolves to whether the data reached the disk. */
  save(data: T): Promise<boolean> {
    const { path } = this;
    if (path === undefined) return this.#last;
    if (this.#waiting) {
      this.#waiting.data = data;
      return this.#last;
    }
    const waiting = (this.#waiting = { data });
    return (this.#last = this.#last.then(() => {
      this.#waiting = undefined;
      return this.#write(path, waiting.data);
    }));
  }

  /** Gives what the disk has refused one more try. */
  async settled(): Promise<void> {
    await this.#last;
    if (this.#refused) await this.save(this.#refused.data);
  }

  async #write(path: string, data: T): Promise<boolean> {
    try {
      const text = JSON.stringify({ version: 1, data }, null, 1);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await replaceFile(path, text);
      this.#refused = undefined;
      this.onSave();
      return true;
    } catch (error) {
      this.#refused = { data };
      this.onSave(messageOf(error));
      return false;
    }
  }

  async #setAside(path: string, cause: string): Promise<void> {
    const aside = await setAside(path).catch((error: unknown) => {
      throw new SetupError(`${path} cannot be read (${cause}) or set aside (${messageOf(error)}).`);
    });
    this.log(`${path} could not be read (${cause}). It was set aside as ${aside}.`);
  }
}
