import type { Drafts, Kept } from '../../../client/visit/drafts.js';
import type { Rect } from '../../../common/rect.js';
import { TextEdit } from '../../../ui/text-edit.js';
import type { Ui } from '../../../ui/ui.js';
import { textField } from '../../../ui/widgets/text-field.js';

/** One line that is edited in its place in a panel, so no dialog covers the stage. It survives a crash. */
export class KeptLine {
  readonly #edit: TextEdit;
  readonly #kept: Kept;

  constructor(
    drafts: Drafts,
    place: string,
    private readonly untouched: string,
  ) {
    const [left] = drafts.left(place);
    this.#edit = new TextEdit(left?.fields['text'] ?? untouched);
    this.#kept = drafts.keep(place, left);
  }

  get text(): string {
    return this.#edit.text.replace(/\s*\n\s*/g, ' ');
  }

  /** Enter submits it and Escape cancels it. In an area of several lines, it wraps. */
  draw(ui: Ui, area: Rect, label: string, multiline = false): 'submitted' | 'cancelled' | undefined {
    const asked = ui.hasFocus(label)
      ? ui.keyAmong({ enter: 'submitted', escape: 'cancelled' } as const)
      : undefined;
    textField(ui, area, label, this.#edit, { autoFocus: true, submits: false, multiline });
    this.#kept.write(this.text === this.untouched ? undefined : { text: this.text });
    return asked;
  }

  /** It was sent or cancelled. */
  discard(): void {
    this.#kept.write(undefined);
  }

  /** The next line in its place opens with its text. */
  leave(): void {
    this.#kept.leave();
  }
}
