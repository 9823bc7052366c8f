import { randomUUID } from 'node:crypto';
import { uptime } from 'node:os';
import type { Dialect } from '../../protocol/dialects/dialect.js';
import { holdsPassword } from '../../protocol/dialects/secrets.js';
import type { StoredMap } from '../profile/stored-map.js';

/** What an editor holds, by the name of each field. */
export type Fields = Readonly<Record<string, string>>;

interface Entry {
  readonly server: string;
  /** Which editor it belongs in. */
  readonly place: string;
  readonly fields: Fields;
  readonly at: number;
  /** The process that has it open. Without one, it waits to be taken. */
  readonly pid?: number;
}

/** A draft that nobody has open. */
export interface LeftDraft {
  readonly key: string;
  readonly fields: Fields;
}

/** One editor's hold on the store. */
export interface Kept {
  /** Cheap when nothing has changed. `undefined` says that there is nothing to keep. */
  write(fields: Fields | undefined): void;
  /** Lets go, and leaves what was written for the next editor to take. */
  leave(): void;
}

/** The keys that any tab of this process has open. */
const openHere = new Set<string>();

/**
 * The unsent text of one visit. Each open editor writes an entry of its own, so tabs and copies on one server
 * never overwrite each other, and takes over only what a closed or killed one left.
 */
export class Drafts {
  /** Which commands take a password depends on it. */
  dialect: Dialect | undefined;
  readonly #open = new Set<Kept>();
  #closed = false;

  static async open(store: StoredMap, server: string): Promise<Drafts> {
    const drafts = new Drafts(store, server);
    await drafts.recover();
    return drafts;
  }

  /** Without a store, nothing is kept. */
  constructor(
    private readonly store?: StoredMap,
    private readonly server = '',
  ) {}

  /** Whether there is text that the disk has refused. */
  get atRisk(): boolean {
    return this.store?.failing === true && entriesOf(this.store, this.server).length > 0;
  }

  /** Finds what other copies have left, and what killed ones had open. */
  async recover(): Promise<void> {
    await this.store?.refresh();
    for (const [key, entry] of entriesOf(this.store, this.server)) {
      if (entry.pid !== undefined && !isOpen(key, entry)) this.store?.set(key, { ...entry, pid: undefined });
    }
  }

  /** Newest first. */
  left(place: string): LeftDraft[] {
    return entriesOf(this.store, this.server)
      .filter(([, entry]) => entry.place === place && entry.pid === undefined)
      .sort(([, a], [, b]) => b.at - a.at)
      .map(([key, { fields }]) => ({ key, fields }));
  }

  discard({ key }: LeftDraft): void {
    this.store?.set(key, undefined);
  }

  /** Begins an entry, which takes the place of `from`. */
  keep(place: string, from?: LeftDraft): Kept {
    const key = randomUUID();
    let entry: Entry | undefined;
    let written: string | undefined;
    const kept: Kept = {
      write: (fields) => {
        if (this.#closed || JSON.stringify(fields) === written) return;
        written = JSON.stringify(fields);
        const safe = fields && withoutPasswords(fields, this.dialect);
        if (!safe && !entry) return;
        entry = safe && { server: this.server, place, fields: safe, at: Date.now(), pid: process.pid };
        this.store?.set(key, entry);
        if (entry) openHere.add(key);
        else openHere.delete(key);
        this.#open[entry ? 'add' : 'delete'](kept);
      },
      leave: () => {
        if (entry) this.store?.set(key, { ...entry, pid: undefined });
        entry = written = undefined;
        openHere.delete(key);
        this.#open.delete(kept);
      },
    };
    if (from && !this.#closed) {
      this.discard(from);
      kept.write(from.fields);
    }
    return kept;
  }

  close(): void {
    for (const kept of this.#open) kept.leave();
    this.#closed = true;
  }
}

/** Undefined if no text remains. */
function withoutPasswords(fields: Fields, dialect?: Dialect): Fields | undefined {
  const safe = Object.entries(fields).map(([name, text]): [string, string] => [
    name,
    text
      .split('\n')
      .filter((line) => !holdsPassword(line, dialect))
      .join('\n'),
  ]);
  return safe.some(([, text]) => text.trim() !== '') ? Object.fromEntries(safe) : undefined;
}

function entriesOf(store: StoredMap | undefined, server: string): [string, Entry][] {
  return [...(store?.entries ?? [])].filter(
    (pair): pair is [string, Entry] => isEntry(pair[1]) && pair[1].server === server,
  );
}

function isEntry(value: unknown): value is Entry {
  const { fields, at } = (value ?? {}) as Record<string, unknown>;
  if (typeof at !== 'number' || typeof fields !== 'object' || fields === null) return false;
  return Object.values(fields).every((text) => typeof text === 'string');
}

/** Process ids are given out again after a restart, so nothing from before one is open. */
function isOpen(key: string, { pid = 0, at }: Entry): boolean {
  if (pid === process.pid) return openHere.has(key);
  try {
    return pid > 0 && Date.now() - at < uptime() * 1000 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
