import { t } from '../../../common/i18n.js';
import type { Ui } from '../../../ui/ui.js';
import type { RowButton } from '../../../ui/widgets/button.js';
import { messageDialog } from '../../../ui/widgets/dialog.js';
import { formDialog, type Form } from '../../../ui/widgets/form.js';

/** Draws a dialog each pass, and returns true once it has closed. */
export type Modal = (ui: Ui) => boolean;

/** The dialogs that are open over the window, the newest on top. */
export class Dialogs {
  #open: { readonly id: number; readonly modal: Modal; readonly abandon?: () => void }[] = [];
  #lastId = 0;

  constructor(private readonly redraw: () => void) {}

  get anyOpen(): boolean {
    return this.#open.length > 0;
  }

  /** `abandon` is called if the window closes while it is open. */
  open(modal: Modal, abandon?: () => void): void {
    this.#open.push({ id: ++this.#lastId, modal, abandon });
    this.redraw();
  }

  form(form: Form): void {
    this.open((ui) => formDialog(ui, form));
  }

  /** The first button has the focus. */
  message(title: string, text: string, buttons?: readonly RowButton[]): void {
    const close: RowButton = { label: t('OK'), kind: 'primary', run: () => undefined };
    this.open((ui) => messageDialog(ui, title, text, buttons ?? [close]));
  }

  /** Asks before something that cannot be undone. Cancel has the focus. */
  confirm(title: string, text: string, label: string, run: () => void): void {
    this.message(title, text, [
      { label: t('Cancel'), run: () => undefined },
      { label, kind: 'danger', run },
    ]);
  }

  /** A dialog that throws is closed, or it would hold the window for good. */
  draw(ui: Ui, fault: (error: unknown) => void): void {
    for (const { id, modal } of [...this.#open]) {
      try {
        if (ui.scope(`dialog ${id}`, () => modal(ui))) this.#close(ui, id);
      } catch (error) {
        this.#close(ui, id);
        fault(error);
      }
    }
  }

  closeAll(): void {
    for (const { abandon } of this.#open.splice(0)) abandon?.();
  }

  #close(ui: Ui, id: number): void {
    this.#open = this.#open.filter((other) => other.id !== id);
    ui.unsettled = true;
  }
}
