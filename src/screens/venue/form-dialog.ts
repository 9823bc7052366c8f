import { t } from '../../ui/i18n.js';
import { Cut } from '../../ui/layout.js';
import { size, space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { dialog, dialogButtons } from '../../ui/widgets/dialog.js';
import type { Dialogs } from '../shell/dialogs.js';

export interface Form {
  readonly title: string;
  /** Of the fields, without the buttons. */
  readonly height: number;
  readonly button: string;
  readonly danger?: boolean;
  /** Cuts its rows from the top. Returns true if Enter asked to submit it. */
  draw(ui: Ui, rows: Cut): boolean;
  ready(): boolean;
  /** False keeps the dialog open, with what the player typed. */
  submit(): boolean;
  closed?(): void;
}

/** A small dialog of fields, with Cancel and one button that acts. */
export function openForm(dialogs: Dialogs, form: Form): void {
  let finished = false;
  const submit = (): void => void (finished = form.ready() && form.submit());
  dialogs.open((ui) => {
    const height = form.height + space.l + size.control;
    const dismissed = dialog(ui, form.title, { width: 440, height }, (area) => {
      const rows = new Cut(area, space.s);
      const footer = new Cut(rows.bottom(size.control, space.l));
      if (form.draw(ui, rows)) submit();
      dialogButtons(ui, footer, [
        { label: t('Cancel'), run: () => (finished = true) },
        {
          label: form.button,
          kind: form.danger ? 'danger' : 'primary',
          disabled: !form.ready(),
          run: submit,
        },
      ]);
    });
    if (dismissed || finished) form.closed?.();
    return dismissed || finished;
  });
}
