import { setImmediate } from 'node:timers/promises';

const CHARACTERS_A_TURN = 10_000;

/** A place between two letters of a row. An offset past its end means its end. */
export interface Spot {
  readonly index: number;
  readonly offset: number;
}

const START: Spot = { index: 0, offset: 0 };

/** A stretch of a log's text, over any number of rows. */
export class LogSelection {
  #anchor = START;
  #head = START;

  get empty(): boolean {
    return this.#anchor.index === this.#head.index && this.#anchor.offset === this.#head.offset;
  }

  set(anchor: Spot, head = anchor): void {
    [this.#anchor, this.#head] = [anchor, head];
  }

  extendTo(head: Spot): void {
    this.#head = head;
  }

  selectRows(first: number, last: number): void {
    this.set({ index: first, offset: 0 }, { index: last, offset: Infinity });
  }

  clear(): void {
    this.set(START);
  }

  /** The part of a row that it covers. */
  within(index: number): [start: number, end: number] | undefined {
    const [first, last] = this.#ends();
    if (this.empty || index < first.index || index > last.index) return undefined;
    return [index === first.index ? first.offset : 0, index === last.index ? last.offset : Infinity];
  }

  /**
   * Its text, as it stands now. A long one is put together between turns of the event loop, and a short one
   * before this returns.
   */
  async read<Entry>(
    all: readonly Entry[],
    textOf: (entry: Entry) => string,
    use: (text: string) => void,
  ): Promise<void> {
    const [first, last] = this.#ends();
    const entries = all.slice(first.index, last.index + 1);
    const lines: string[] = [];
    let sinceTurn = 0;
    for (const [row, entry] of entries.entries()) {
      const text = textOf(entry);
      lines.push(
        text.slice(row === 0 ? first.offset : 0, row === entries.length - 1 ? last.offset : Infinity),
      );
      sinceTurn += text.length;
      if (sinceTurn < CHARACTERS_A_TURN) continue;
      sinceTurn = 0;
      await setImmediate();
    }
    use(lines.join('\n'));
  }

  #ends(): [Spot, Spot] {
    const [anchor, head] = [this.#anchor, this.#head];
    const backwards = head.index === anchor.index ? head.offset < anchor.offset : head.index < anchor.index;
    return backwards ? [head, anchor] : [anchor, head];
  }
}
