import type { Drafts, Fields, Kept } from '../../../client/visit/drafts.js';
import type { TextEdit } from '../../../ui/text-edit.js';

/** Keeps what is typed in some fields as a draft, and fills them with what was last left in their place. */
export class KeptEdits {
  readonly #kept: Kept;
  /** Text that would not be missed. */
  #untouched: Fields;

  constructor(
    drafts: Drafts,
    place: string,
    private readonly edits: Readonly<Record<string, TextEdit>>,
  ) {
    this.#untouched = this.#fields;
    const [left] = drafts.left(place);
    for (const [name, edit] of Object.entries(edits)) edit.set(left?.fields[name] ?? edit.text);
    this.#kept = drafts.keep(place, left);
  }

  /** Call it after the fields are drawn. */
  write(): void {
    const touched = Object.entries(this.edits).some(([name, { text }]) => text !== this.#untouched[name]);
    this.#kept.write(touched ? this.#fields : undefined);
  }

  /** The text was used or cancelled. */
  discard(): void {
    this.#untouched = this.#fields;
    this.write();
  }

  /** The next fields in this place open with the text. */
  leave(): void {
    this.#kept.leave();
  }

  get #fields(): Fields {
    return Object.fromEntries(Object.entries(this.edits).map(([name, { text }]) => [name, text]));
  }
}
