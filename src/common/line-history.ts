const LIMIT = 200;

/** Lines sent before, to step through with the arrows. The unsent line waits at the end. */
export class LineHistory {
  readonly #lines: string[] = [];
  #back = 0;
  #unsent = '';

  add(line: string): void {
    if (line.trim() !== '' && line !== this.#lines.at(-1) && this.#lines.push(line) > LIMIT)
      this.#lines.shift();
    this.rewind();
  }

  rewind(): void {
    this.#back = 0;
    this.#unsent = '';
  }

  /** The line to show in place of `shown`, or undefined if there is none that way. */
  step(direction: 'older' | 'newer', shown: string): string | undefined {
    const back = this.#back + (direction === 'older' ? 1 : -1);
    if (back < 0 || back > this.#lines.length) return undefined;
    if (this.#back === 0) this.#unsent = shown;
    this.#back = back;
    return back === 0 ? this.#unsent : this.#lines.at(-back);
  }
}
