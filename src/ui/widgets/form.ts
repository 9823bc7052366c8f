import { t } from '../../common/i18n.js';
import { Cut } from '../layout.js';
import { size, space } from '../theme.js';
import type { Ui } from '../ui.js';
import type { RowButton } from './button.js';
import { dialog, dialogButtons, followedBy } from './dialog.js';

export interface Form {
  readonly title: string;
  readonly width?: number;
  /** Of the fields, without the buttons. */
  readonly height: number;
  readonly button: string;
  readonly danger?: boolean;
  /** Another way out, before Cancel. */
  readonly alternative?: RowButton;
  /** Cuts its rows from the top. Returns true if Enter asked to submit it. */
  draw(ui: Ui, rows: Cut): boolean;
  /** False disables the button. */
  ready?(): boolean;
  /** False keeps the dialog open, with what the player typed. */
  submit(): boolean;
  /** `dismissed` is true if none of its own buttons closed it, as with Escape. */
  closed?(dismissed: boolean): void;
}

/** A dialog of fields, with Cancel and one button that acts. Call it while it is open. Returns true when it closes. */
export function formDialog(ui: Ui, form: Form): boolean {
  const { width = 440, alternative } = form;
  const outcome = { finished: false };
  const ready = (): boolean => form.ready?.() ?? true;
  const submit = (): void => void (outcome.finished = ready() && form.submit());
  const finish = (): void => void (outcome.finished = true);

  const height = form.height + space.l + size.control;
  const dismissed = dialog(ui, form.title, { width, height }, (area) => {
    const rows = new Cut(area, space.s);
    const footer = new Cut(rows.bottom(size.control, space.l));
    if (form.draw(ui, rows)) submit();
    dialogButtons(ui, footer, [
      ...(alternative ? [followedBy(alternative, finish)] : []),
      { label: t('Cancel'), run: finish },
      { label: form.button, kind: form.danger ? 'danger' : 'primary', disabled: !ready(), run: submit },
    ]);
  });
  const closed = dismissed || outcome.finished;
  if (closed) form.closed?.(!outcome.finished);
  return closed;
}
