import type { Unmatched } from '../../../case/import/script.js';
import { folderOf, roleNamed } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { dialog, dialogButtons } from '../../../ui/widgets/dialog.js';
import { buttonItem, fixed, nameItem, spacer } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { drawPortrait } from '../../shared/pictures/portrait.js';
import { changeRole } from './cast.js';
import type { Desk } from './desk.js';
import { pickCharacter } from './pickers.js';
import { drawSheet, type Sheet } from './sheet.js';

const MOST_SUGGESTED = 3;
const ROW = 36;

function drawQuestion({ ui, rows }: Sheet, desk: Desk, { role: { name }, candidates }: Unmatched): void {
  const role = roleNamed(desk.editor.value, name);
  if (!role) return;
  const set = (character: string): void => changeRole(desk, role, { character });
  const offered = new Set([...candidates.slice(0, MOST_SUGGESTED), role.character].filter(Boolean));
  ui.scope(name, () =>
    layRow(ui, rows.top(ROW), [
      fixed(ROW, (area) => drawPortrait(ui, desk.art, area, folderOf(role))),
      nameItem(ui, name, { font: ui.theme.font.strong }),
      spacer,
      ...[...offered].map((label) =>
        buttonItem(ui, { label, selected: label === role.character, run: () => set(label) }),
      ),
      buttonItem(
        ui,
        { label: t('Choose…'), run: () => pickCharacter(desk, role.character, set) },
        { priority: 'high' },
      ),
    ]),
  );
}

/** Asks who plays the names of a script that fit no character, or several. */
export function askCasting(desk: Desk, unmatched: readonly Unmatched[]): void {
  if (unmatched.length === 0) return;
  const height = Math.min(8, unmatched.length) * (ROW + space.s) + 2 * size.control + space.l;
  const answer = { done: false };
  const draw = (ui: Ui, cut: Cut): void => {
    dialogButtons(ui, cut, [{ label: t('Done'), kind: 'primary', run: () => (answer.done = true) }]);
    drawSheet(ui, cut.rest, desk, '', (sheet) => {
      sheet.note(t('No one character fits these names. You can also choose later, under Cast.'));
      for (const one of unmatched) drawQuestion(sheet, desk, one);
    });
  };
  desk.services.dialogs.open(
    (ui) =>
      dialog(ui, t('Who plays them?'), { width: 560, height }, (area) => draw(ui, new Cut(area))) ||
      answer.done,
  );
}
