import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../common/errors.js';
import { Journal } from '../../storage/journal.js';
import type { Log } from '../problems.js';
import { piecesFromEnd } from './backwards.js';
import { type Entry, readEntry } from './entry.js';

const DAY_MS = 86_400_000;
const DAY_FILE = /^\d{4}-\d\d-\d\d\.jsonl$/;

const fileOf = (at: string): string => `${at.slice(0, 10)}.jsonl`;

export interface Query {
  /** Text that each match holds in some field, in any letter case. It spares reading most lines. */
  readonly words: readonly string[];
  matches(entry: Entry): boolean;
}

/** What was said and done, as a file of JSON lines for each day (UTC). */
export class ChatLog {
  #today: { readonly file: string; readonly journal: Journal } | undefined;
  /** It runs only while there is a log to delete some day. */
  #pruning: NodeJS.Timeout | undefined;

  /** Without a folder nothing is kept. */
  constructor(
    private readonly folder: string | undefined,
    private readonly settings: { readonly log_days: number },
    private readonly log: Log,
  ) {}

  get days(): number {
    return this.folder === undefined ? 0 : this.settings.log_days;
  }

  write(entry: Entry): void {
    if (this.folder === undefined || this.days === 0) return;
    const file = fileOf(entry.at);
    if (this.#today?.file !== file) {
      this.#closeToday();
      const journal = new Journal(join(this.folder, file), (error) =>
        this.log(`Could not write the log (${messageOf(error)}). Lines are kept in memory until it works.`),
      );
      this.#today = { file, journal };
      this.#pruneAtMidnight();
    }
    this.#today.journal.add(JSON.stringify(entry));
  }

  /** The newest first. It reads only as far as it is asked to, a piece at a time, so the game goes on. */
  async *search(query: Query): AsyncGenerator<Entry> {
    const words = query.words.map((word) => JSON.stringify(word).slice(1, -1).toLowerCase());
    const mayMatch = (text: string): boolean => {
      const lower = text.toLowerCase();
      return words.every((word) => lower.includes(word));
    };
    for (const file of (await this.#files()).reverse()) {
      for await (const piece of piecesFromEnd(join(this.folder ?? '', file))) {
        if (!mayMatch(piece)) continue;
        for (const line of piece.split('\n').reverse()) {
          const entry = line !== '' && mayMatch(line) && readEntry(line);
          if (entry && query.matches(entry)) yield entry;
        }
      }
    }
  }

  /** Deletes each day whose last line is older than the log is kept. */
  async prune(): Promise<void> {
    const oldest = fileOf(new Date(Date.now() - this.days * DAY_MS).toISOString());
    if (this.days === 0) this.#closeToday();
    const files = await this.#files();
    const isKept = (file: string): boolean => this.days > 0 && file >= oldest;
    if (files.some(isKept)) this.#pruneAtMidnight();
    for (const file of files.filter((other) => !isKept(other))) {
      await rm(join(this.folder ?? '', file)).catch((error: unknown) =>
        this.log(`Could not delete an old log (${messageOf(error)}).`),
      );
    }
  }

  close(): void {
    clearTimeout(this.#pruning);
    this.#closeToday();
  }

  #pruneAtMidnight(): void {
    this.#pruning ??= setTimeout(
      () => {
        this.#pruning = undefined;
        void this.prune();
      },
      DAY_MS - (Date.now() % DAY_MS),
    ).unref();
  }

  #closeToday(): void {
    this.#today?.journal.close();
    this.#today = undefined;
  }

  async #files(): Promise<string[]> {
    const names = this.folder === undefined ? [] : await readdir(this.folder).catch(() => []);
    return names.filter((name) => DAY_FILE.test(name)).sort();
  }
}
