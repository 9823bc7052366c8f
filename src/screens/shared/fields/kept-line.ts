import type { Drafts } from '../../../client/visit/drafts.js';
import type { Rect } from '../../../common/rect.js';
import { TextEdit } from '../../../ui/text-edit.js';
import type { Ui } from '../../../ui/ui.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { KeptEdits } from './kept-edits.js';

/** One line that is edited in its place in a panel, so no dialog covers the stage. It survives a crash. */
export class KeptLine extends KeptEdits {
  readonly #edit: TextEdit;

  constructor(drafts: Drafts, place: string, untouched: string) {
    const text = new TextEdit(untouched);
    super(drafts, place, { text });
    this.#edit = text;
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
    this.write();
    return asked;
  }
}
