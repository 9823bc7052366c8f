import { msg, t } from '../../common/i18n.js';
import { contains } from '../../common/rect.js';
import { space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { button, buttonWidth } from '../../ui/widgets/button.js';
import { fixed, rowItem } from '../../ui/widgets/items.js';
import { menu, type MenuItem } from '../../ui/widgets/menu.js';
import type { Item } from '../../ui/widgets/rows.js';
import type { MenuName } from '../shared/actions/action.js';
import type { Commands } from '../shared/actions/commands.js';

const MENUS: readonly { name: MenuName; title: string }[] = [
  { name: 'app', title: 'Assize' },
  { name: 'court', title: msg('Court') },
  { name: 'speak', title: msg('Speak') },
  { name: 'view', title: msg('View') },
];

/** F10 opens it, and the arrows move along it. */
export function menuBarItem(ui: Ui, commands: Commands): Item {
  const state = ui.state('menu bar', () => ({ open: -1 }));
  const font = ui.theme.font.body;
  if (state.open >= 0 && ui.key('right', true)) state.open = (state.open + 1) % MENUS.length;
  if (state.open >= 0 && ui.key('left', true)) state.open = (state.open + MENUS.length - 1) % MENUS.length;
  if (ui.key('f10')) state.open = 0;
  const titles = MENUS.map(({ name, title }, index) =>
    fixed(buttonWidth(ui, t(title), { font }) - space.xs, (area) => {
      if (
        state.open >= 0 &&
        state.open !== index &&
        ui.event?.type === 'move' &&
        contains(area, ui.pointer.at)
      ) {
        state.open = index;
        ui.unsettled = true;
      } else if (state.open === index && menu(ui, t(title), area, itemsOf(ui, name, commands)))
        state.open = -1;
      const selected = state.open === index || undefined;
      if (button(ui, area, t(title), { kind: 'ghost', font, selected })) state.open = index;
    }),
  );
  return rowItem(ui, titles, 0);
}

function itemsOf(ui: Ui, name: MenuName, commands: Commands): MenuItem[] {
  return commands.groups.flatMap((group) =>
    group
      .filter((action) => action.menu === name)
      .map((action, index) => ({ ...commands.menuItem(ui, action), separated: index === 0 })),
  );
}
