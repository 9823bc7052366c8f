import type { Rect } from '../../../common/rect.js';
import { TextEdit } from '../../../ui/text-edit.js';
import type { Ui } from '../../../ui/ui.js';
import { textField, type FieldOptions } from '../../../ui/widgets/text-field.js';

export interface TypedValue extends FieldOptions {
  readonly value: string;
  readonly commit: (text: string) => void;
}

/** Holds typed text back until the player leaves its field, since half a number or address must not take effect. */
export class Typing {
  #draft: { readonly id: string; commit(): void } | undefined;

  /** Call before the fields of each pass. Buttons take no focus, so a press elsewhere counts as leaving too. */
  begin(ui: Ui): void {
    const id = this.#draft?.id;
    if (id === undefined || !ui.hasKeyboard) return;
    const pressedElsewhere = ui.event?.type === 'down' && !ui.pointer.owner?.id.startsWith(id);
    if (ui.focus.id !== id || pressedElsewhere) this.finish();
  }

  finish(): void {
    const draft = this.#draft;
    this.#draft = undefined;
    draft?.commit();
  }

  field(ui: Ui, area: Rect, label: string, { value, commit, ...options }: TypedValue): void {
    const id = ui.idOf(label);
    const edit = ui.state(`typed ${label}`, () => new TextEdit(value));
    if (this.#draft?.id !== id && edit.text !== value) edit.set(value);
    const { changed, submitted } = textField(ui, area, label, edit, options);
    if (changed) this.#draft = { id, commit: () => commit(edit.text) };
    if (submitted) this.finish();
  }
}
