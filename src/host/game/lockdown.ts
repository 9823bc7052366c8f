import * as v from 'valibot';
import type { StoredFile } from '../storage/stored-file.js';

const stored = v.object({
  /** Milliseconds since 1970. */
  until: v.number(),
  /** Players' keys, the earliest first. */
  regulars: v.array(v.string()),
});
type Stored = v.InferOutput<typeof stored>;

const MOST_REGULARS = 20_000;

/** Who is a regular, and whether only regulars are let in. It outlasts a restart, which a raid may be meant to force. */
export class Lockdown {
  readonly #regulars: Set<string>;
  #until: number;
  #ending: NodeJS.Timeout | undefined;
  /** Called when its time runs out. */
  onEnd: (() => void) | undefined;

  private constructor(
    private readonly file: StoredFile<Stored>,
    { until, regulars }: Stored,
  ) {
    this.#regulars = new Set(regulars);
    this.#until = until;
    this.#awaitEnd();
  }

  static async load(file: StoredFile<Stored>): Promise<Lockdown> {
    return new Lockdown(
      file,
      (await file.load((data) => v.parse(stored, data))) ?? { until: 0, regulars: [] },
    );
  }

  get on(): boolean {
    return this.#ending !== undefined;
  }

  get minutesLeft(): number {
    return Math.max(1, Math.ceil((this.#until - Date.now()) / 60_000));
  }

  knows(key: string): boolean {
    return this.#regulars.has(key);
  }

  bars(key: string): boolean {
    return this.on && !this.knows(key);
  }

  /** These resolve to whether the change reached the disk. */
  admit(keys: readonly string[]): Promise<boolean> {
    for (const key of keys) this.#regulars.add(key);
    for (const key of this.#regulars) {
      if (this.#regulars.size <= MOST_REGULARS) break;
      this.#regulars.delete(key);
    }
    return this.#save();
  }

  /** 0 ends it. */
  last(ms: number): Promise<boolean> {
    this.#until = ms && Date.now() + ms;
    this.#awaitEnd();
    return this.#save();
  }

  close(): void {
    clearTimeout(this.#ending);
  }

  #awaitEnd(): void {
    clearTimeout(this.#ending);
    this.#ending = undefined;
    if (this.#until <= Date.now()) return;
    this.#ending = setTimeout(() => {
      this.#ending = undefined;
      this.onEnd?.();
    }, this.#until - Date.now()).unref();
  }

  #save(): Promise<boolean> {
    return this.file.save({ until: this.#until, regulars: [...this.#regulars] });
  }
}
