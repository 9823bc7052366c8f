import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf, messageOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';
import { whileLocked } from '../../storage/lock.js';
import { replaceFile } from '../../storage/replace-file.js';
import { setAside } from '../../storage/set-aside.js';
import { UNSAVED, unsavedText } from './unsaved.js';

const VERSION = 1;
const SAVE_AFTER_MS = 250;

export interface StoreListener {
  /** Entries arrived from the disk. */
  changed(): void;
  /** The file could not be read or written, in words for the player. Problems of one topic have one cause. */
  problem(text: string, topic?: string): void;
}

/** Throws with the cause if the bytes are not a stored file of this version. */
export function parseEntries(file: Uint8Array): Map<string, unknown> {
  const parsed = JSON.parse(new TextDecoder().decode(file)) as {
    version?: unknown;
    entries?: unknown;
  } | null;
  if (parsed?.version !== VERSION) throw new Error(`its "version" is not ${VERSION}`);
  const { entries } = parsed;
  if (typeof entries !== 'object' || !entries || Array.isArray(entries))
    throw new Error('it has no "entries"');
  return new Map(Object.entries(entries));
}

export function formatEntries(entries: ReadonlyMap<string, unknown>): string {
  return `${JSON.stringify({ version: VERSION, entries: Object.fromEntries(entries) }, null, 2)}\n`;
}

/**
 * A JSON file of named entries, readable by its owner alone. A save writes only the entries changed here over
 * what the file holds by then, so two running copies keep each other's changes. Values are `unknown`
 * because players edit these files: whoever reads one validates it.
 */
export class StoredMap {
  /** Resolves once the file has been read. Entries can be set before that. */
  readonly ready: Promise<void>;
  /** Grows with every change, for memoising what is derived from the entries. */
  revision = 0;
  /** Whether the disk refused the last try. */
  failing = false;
  #entries = new Map<string, unknown>();
  readonly #unsaved = new Map<string, unknown>();
  #work = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly path: string,
    private readonly listener: StoreListener,
  ) {
    this.ready = this.refresh();
  }

  get entries(): ReadonlyMap<string, unknown> {
    return this.#entries;
  }

  /** Whether every change has reached the disk. */
  get saved(): boolean {
    return this.#unsaved.size === 0;
  }

  get(key: string): unknown {
    return this.#entries.get(key);
  }

  /** `undefined` deletes the entry. */
  set(key: string, value: unknown): void {
    assign(this.#entries, key, value);
    this.#unsaved.set(key, value);
    this.revision += 1;
    this.#timer ??= setTimeout(() => void this.flush(), SAVE_AFTER_MS);
  }

  /** Takes in what other running copies have saved. */
  refresh(): Promise<void> {
    return (this.#work = this.#work
      .then(async () => this.#adopt(await this.#read()))
      .catch((error: unknown) => this.#fail(error)));
  }

  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return (this.#work = this.#work.then(() => this.#save()).catch((error: unknown) => this.#fail(error)));
  }

  async #save(): Promise<void> {
    if (this.#unsaved.size === 0) return;
    await whileLocked(this.path, async () => {
      const entries = await this.#read();
      const saving = [...this.#unsaved];
      for (const [key, value] of saving) assign(entries, key, value);
      await replaceFile(this.path, formatEntries(entries));
      this.failing = false;
      for (const [key, value] of saving) if (this.#unsaved.get(key) === value) this.#unsaved.delete(key);
      this.#adopt(entries);
    });
  }

  /** With the file gone or set aside, what is in memory is the best copy there is. */
  async #read(): Promise<Map<string, unknown>> {
    const file = await readFile(this.path).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error;
    });
    try {
      if (file) return parseEntries(file);
    } catch (error) {
      const aside = await setAside(this.path);
      const cause = messageOf(error);
      this.listener.problem(
        t('{path} could not be read: {cause}. It is kept as {aside}.', { path: this.path, cause, aside }),
      );
    }
    return new Map(this.#entries);
  }

  #adopt(entries: Map<string, unknown>): void {
    for (const [key, value] of this.#unsaved) assign(entries, key, value);
    if (formatEntries(entries) === formatEntries(this.#entries)) return;
    this.#entries = entries;
    this.revision += 1;
    this.listener.changed();
  }

  #fail(error: unknown): void {
    this.failing = true;
    this.listener.problem(unsavedText(dirname(this.path), messageOf(error)), UNSAVED);
  }
}

function assign(entries: Map<string, unknown>, key: string, value: unknown): void {
  if (value === undefined) entries.delete(key);
  else entries.set(key, value);
}
