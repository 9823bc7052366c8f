import { t } from '../../../common/i18n.js';
import type { Cut } from '../../../ui/layout.js';
import { size } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { checkbox } from '../../../ui/widgets/checkbox.js';
import { formNote } from '../../../ui/widgets/form.js';

/** The box that brings private chat back into what is shared. Returns its new state. */
export function privateBox(ui: Ui, rows: Cut, ticked: boolean): boolean {
  const withPrivate = checkbox(ui, rows.top(size.control, 0), t('Include private chat and secrets'), ticked);
  const note = withPrivate
    ? t('Whoever gets the file can read your OOC, private messages, whispers and hidden evidence.')
    : t('The file holds only what the whole room saw in character.');
  formNote(ui, rows, note, withPrivate ? ui.theme.color.danger : undefined);
  return withPrivate;
}
