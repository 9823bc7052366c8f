import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { Memo } from '../../common/memo.js';
import type { StoredMap } from '../profile/stored-map.js';

const words = v.optional(v.string(), '');

const STORED = v.object({
  server: v.string(),
  kind: v.picklist(['note', 'line', 'evidence']),
  /** Wall-clock time, in ms since 1970. */
  at: v.number(),
  /** The speaker, or the evidence's name. */
  title: words,
  /** What was pinned, as it read then. */
  text: words,
  image: words,
  /** The player's own words. */
  note: words,
});

export type Jotting = Readonly<v.InferOutput<typeof STORED>> & { readonly key: string };

export type Pin = Pick<Jotting, 'title' | 'text'> & {
  kind: 'line' | 'evidence';
  image?: string;
  at?: number;
};

/** What a player has pinned and written on one server. It goes nowhere but its own file. */
export class Notebook {
  readonly #all = new Memo<Jotting[]>();

  constructor(
    private readonly store: StoredMap,
    private readonly server: string,
  ) {}

  /** Newest first. */
  get all(): readonly Jotting[] {
    return this.#all.get([this.store.revision], () =>
      [...this.store.entries]
        .flatMap(([key, value]) => {
          const read = v.safeParse(STORED, value);
          return read.success && read.output.server === this.server ? [{ ...read.output, key }] : [];
        })
        .sort((a, b) => b.at - a.at),
    );
  }

  /** Takes in what other windows have saved. */
  refresh(): Promise<void> {
    return this.store.refresh();
  }

  /** Returns false if it is there already. */
  pin({ kind, title, text, image = '', at = Date.now() }: Pin): boolean {
    if (this.all.some((it) => it.kind === kind && it.title === title && it.text === text)) return false;
    this.#put({ ...this.blank(), kind, title, text, image, at });
    void this.store.flush();
    return true;
  }

  /** A note that is in the notebook once something is written in it. */
  blank(): Jotting {
    const key = randomUUID();
    return {
      key,
      server: this.server,
      kind: 'note',
      at: Date.now(),
      title: '',
      text: '',
      image: '',
      note: '',
    };
  }

  /** Each version has a key of its own, so two windows that rewrite one note leave two notes, and lose neither. */
  write(jotting: Jotting, note: string): Jotting {
    const next = { ...jotting, note, key: randomUUID() };
    this.remove(jotting);
    if (next.kind !== 'note' || note.trim() !== '') this.#put(next);
    return next;
  }

  remove({ key }: Jotting): void {
    this.store.set(key, undefined);
  }

  #put({ key, ...stored }: Jotting): void {
    this.store.set(key, stored);
  }
}
