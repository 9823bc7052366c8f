import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { Cut } from '../../../ui/layout.js';
import { size } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { checkbox } from '../../../ui/widgets/checkbox.js';
import { paragraph } from '../../../ui/widgets/text.js';

export const PRIVATE_BOX_HEIGHT = size.control + 36;

/** The box that brings private chat back into what is shared. Returns its new state. */
export function privateBox(ui: Ui, area: Rect, ticked: boolean): boolean {
  const { color, font } = ui.theme;
  const rows = new Cut(area);
  const withPrivate = checkbox(ui, rows.top(size.control), t('Include private chat and secrets'), ticked);
  const note = withPrivate
    ? t('Whoever gets the file can read your OOC, private messages, whispers and hidden evidence.')
    : t('The file holds only what the whole room saw in character.');
  paragraph(ui, rows.rest, note, { font: font.small, color: withPrivate ? color.danger : color.muted });
  return withPrivate;
}
