import { msg, t } from '../../common/i18n.js';
import { contains, type Rect } from '../../common/rect.js';
import type { Cut } from '../../ui/layout.js';
import type { Ui } from '../../ui/ui.js';
import { button, buttonWidth } from '../../ui/widgets/button.js';
import { menu, type MenuItem } from '../../ui/widgets/menu.js';
import type { MenuName } from '../shared/actions/action.js';
import type { Commands } from '../shared/actions/commands.js';

const MENUS: readonly { name: MenuName; title: string }[] = [
  { name: 'app', title: 'Assize' },
  { name: 'court', title: msg('Court') },
  { name: 'speak', title: msg('Speak') },
  { name: 'view', title: msg('View') },
];

/** Cuts its titles off the left of `bar`. F10 opens it, and the arrows move along it. */
export function menuBar(ui: Ui, bar: Cut, commands: Commands): void {
  const state = ui.state('menu bar', () => ({ open: -1 }));
  const font = ui.theme.font.body;
  const titles = MENUS.map((it) => ({
    ...it,
    area: bar.left(buttonWidth(ui, t(it.title), { font }) - 4, 0),
  }));
  if (state.open >= 0) follow(ui, state, titles);
  const open = titles[state.open];
  if (open && menu(ui, t(open.title), open.area, itemsOf(ui, open.name, commands))) state.open = -1;
  titles.forEach(({ title, area }, index) => {
    const selected = state.open === index || undefined;
    if (button(ui, area, t(title), { kind: 'ghost', font, selected })) state.open = index;
  });
  if (ui.key('f10')) state.open = 0;
}

function follow(ui: Ui, state: { open: number }, titles: readonly { area: Rect }[]): void {
  const under =
    ui.event?.type === 'move' ? titles.findIndex(({ area }) => contains(area, ui.pointer.at)) : -1;
  if (under >= 0) state.open = under;
  if (ui.key('right', true)) state.open = (state.open + 1) % titles.length;
  if (ui.key('left', true)) state.open = (state.open + titles.length - 1) % titles.length;
}

function itemsOf(ui: Ui, name: MenuName, commands: Commands): MenuItem[] {
  return commands.groups.flatMap((group) =>
    group
      .filter((action) => action.menu === name)
      .map((action, index) => ({ ...commands.menuItem(ui, action), separated: index === 0 })),
  );
}
