import { LineHistory } from '../../../common/line-history.js';
import type { Drafts, Kept } from '../drafts.js';

/**
 * The lines of one chat input, with every one that has not reached the server kept as a draft. The newest that
 * an earlier visit left opens the input. The others are in the history, and stay kept until they are sent.
 */
export class ChatLines extends LineHistory {
  /** What the input opens with. */
  readonly restored: string;
  /** How many more came back. */
  readonly earlier: number;
  readonly #input: Kept;
  /** What was being typed when the player stepped back through the history. */
  readonly #aside: Kept;
  #asideText: string | undefined;

  constructor(
    private readonly drafts: Drafts,
    private readonly place: string,
  ) {
    super();
    const [newest] = drafts.left(place);
    this.restored = newest?.fields.text ?? '';
    this.#input = drafts.keep(place, newest);
    this.#aside = drafts.keep(place);
    this.#forget(this.restored);
    const others = drafts.left(place).reverse();
    for (const { fields } of others) this.add(fields.text ?? '');
    this.earlier = others.length;
  }

  /** What the input now holds. */
  typed(text: string): void {
    this.#input.write({ text });
  }

  /** Keeps a line on its way. Tell the result whether the text is safe elsewhere by the end of it. */
  sending(text: string): (safe: boolean) => void {
    this.#forget(text);
    const kept = this.drafts.keep(this.place);
    kept.write({ text });
    return (safe) => (safe ? kept.write(undefined) : kept.leave());
  }

  override step(direction: 'older' | 'newer', shown: string): string | undefined {
    const line = super.step(direction, shown);
    if (line === undefined) return undefined;
    this.#putAside(
      direction === 'newer' && line === this.#asideText ? undefined : (this.#asideText ?? shown),
    );
    return line;
  }

  override rewind(): void {
    super.rewind();
    this.#putAside(undefined);
  }

  #putAside(text: string | undefined): void {
    this.#asideText = text;
    this.#aside.write({ text: text ?? '' });
  }

  #forget(text: string): void {
    for (const draft of this.drafts.left(this.place))
      if (draft.fields.text === text) this.drafts.discard(draft);
  }
}
