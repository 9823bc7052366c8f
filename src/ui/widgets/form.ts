import { t } from '../../common/i18n.js';
import { Cut } from '../layout.js';
import { size, space } from '../theme.js';
import type { Ui } from '../ui.js';
import type { RowButton } from './button.js';
import { dialog, dialogButtons, followedBy } from './dialog.js';
import { paragraph } from './text.js';

export interface Form {
  readonly title: string;
  readonly width?: number;
  /** For a form that shares out a set height. Any other is as tall as the rows that it cuts. */
  readonly height?: number;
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

const TALL = 1e6;

/** Cuts a row of small words, as many lines as they take. */
export function formNote(ui: Ui, rows: Cut, text: string, color = ui.theme.color.muted): void {
  rows.top(paragraph(ui, rows.rest, text, { font: ui.theme.font.small, color }));
}

/** A dialog of fields, with Cancel and one button that acts. Call it while it is open. Returns true when it closes. */
export function formDialog(ui: Ui, form: Form): boolean {
  const { width = 440, alternative } = form;
  const outcome = { finished: false };
  const ready = (): boolean => form.ready?.() ?? true;
  const submit = (): void => void (outcome.finished = ready() && form.submit());
  const finish = (): void => void (outcome.finished = true);

  // It only grows, so that the dialog does not jump about as a note comes and goes.
  const measured = ui.state('form height', () => ({ height: 0 }));
  const height = (form.height ?? measured.height) + space.l + size.control;
  const dismissed = dialog(ui, form.title, { width, height }, (area) => {
    const footer = new Cut(area);
    const rows = new Cut({ ...area, h: form.height ? area.h - size.control - space.l : TALL }, space.s);
    if (form.draw(ui, rows) || ui.key('ctrl+enter')) submit();
    const used = rows.rest.y - area.y - space.s;
    if (form.height === undefined && used > measured.height) {
      measured.height = used;
      ui.unsettled = true;
    }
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
