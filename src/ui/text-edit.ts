interface Snapshot {
  readonly text: string;
  readonly caret: number;
  readonly anchor: number;
}

const UNDO_STEPS = 100;

/** The text of a field, with its selection and undo history. Offsets are in UTF-16 units. */
export class TextEdit {
  caret: number;
  /** The end of the selection that stays put. */
  anchor: number;
  #text: string;
  readonly #undo: Snapshot[] = [];
  #redo: Snapshot[] = [];
  /** Where typing would continue the last undo step. */
  #typedTo = -1;

  constructor(text = '') {
    this.#text = text;
    this.caret = this.anchor = text.length;
  }

  get text(): string {
    return this.#text;
  }

  get start(): number {
    return Math.min(this.caret, this.anchor);
  }

  get end(): number {
    return Math.max(this.caret, this.anchor);
  }

  get selected(): string {
    return this.#text.slice(this.start, this.end);
  }

  /** Replaces all the text, as a step that can be undone. */
  set(text: string): void {
    if (text === this.#text) return;
    this.selectAll();
    this.insert(text);
  }

  /** Replaces the selection. Typed letters join one undo step a word. */
  insert(text: string, typed = false): void {
    if (text === '' && this.caret === this.anchor) return;
    if (!typed || this.caret !== this.#typedTo || this.anchor !== this.caret) {
      this.#undo.push(this.#snapshot());
      if (this.#undo.length > UNDO_STEPS) this.#undo.shift();
    }
    this.#redo = [];
    const { start, end } = this;
    this.#text = this.#text.slice(0, start) + text + this.#text.slice(end);
    this.moveTo(start + text.length);
    this.#typedTo = typed && !text.endsWith(' ') ? this.caret : -1;
  }

  /** Deletes the selection, or without one what lies between the caret and `offset`. */
  deleteTo(offset: number): void {
    if (this.caret === this.anchor) this.anchor = offset;
    this.insert('');
  }

  moveTo(offset: number, extend = false): void {
    this.caret = offset;
    if (!extend) this.anchor = offset;
  }

  selectAll(): void {
    [this.anchor, this.caret] = [0, this.#text.length];
  }

  selectWordAt(offset: number): void {
    [this.anchor, this.caret] = wordAround(this.#text, offset);
  }

  /** The next place that the caret can stand in a direction: a grapheme away, or a word. */
  boundary(direction: 1 | -1, byWord: boolean): number {
    const { caret, text } = this;
    if (byWord && direction > 0)
      return caret + (/^[^\p{L}\p{N}]*[\p{L}\p{M}\p{N}]*/u.exec(text.slice(caret))?.[0].length ?? 0);
    if (byWord) return [...text.slice(0, caret).matchAll(/[\p{L}\p{M}\p{N}]+/gu)].at(-1)?.index ?? 0;
    const grapheme = new Intl.Segmenter().segment(text).containing(direction > 0 ? caret : caret - 1);
    return grapheme ? grapheme.index + (direction > 0 ? grapheme.segment.length : 0) : caret;
  }

  undo(): void {
    this.#travel(this.#undo, this.#redo);
  }

  redo(): void {
    this.#travel(this.#redo, this.#undo);
  }

  #travel(from: Snapshot[], to: Snapshot[]): void {
    const snapshot = from.pop();
    if (!snapshot) return;
    to.push(this.#snapshot());
    ({ text: this.#text, caret: this.caret, anchor: this.anchor } = snapshot);
    this.#typedTo = -1;
  }

  #snapshot(): Snapshot {
    return { text: this.#text, caret: this.caret, anchor: this.anchor };
  }
}

/** What a double click at this offset selects. */
export function wordAround(text: string, offset: number): [start: number, end: number] {
  const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });
  const word = segmenter.segment(text).containing(Math.min(offset, text.length - 1));
  return word ? [word.index, word.index + word.segment.length] : [offset, offset];
}
