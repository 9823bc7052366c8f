import { t } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import { Cut } from '../../ui/layout.js';
import { matcher } from '../../ui/search.js';
import { TextEdit } from '../../ui/text-edit.js';
import { size, space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { list } from '../../ui/widgets/collection.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { drawMenuRow, type MenuItem } from '../../ui/widgets/menu.js';
import { searchField } from '../../ui/widgets/text-field.js';
import { emptyState } from '../../ui/widgets/text.js';
import { allActions } from './catalogue.js';
import type { Commands } from './commands.js';

/** Every action with its key, those that can be done now first. Returns true when it closes. */
export function commandPalette(ui: Ui, commands: Commands): boolean {
  const chosen: { item?: MenuItem } = {};
  const dismissed = dialog(ui, t('Commands'), { width: 520, height: 420 }, (area) => {
    const cut = new Cut(area, space.s);
    const query = ui.state('query', () => new TextEdit());
    searchField(ui, cut.top(size.large), t('Type a command'), query, { autoFocus: true });
    const matches = matcher(query.text);
    const items = allActions
      .map((action) => commands.menuItem(ui, action))
      .filter((item) => matches(item.label))
      .sort((a, b) => Number(a.disabled) - Number(b.disabled));
    if (items.length === 0) emptyState(ui, cut.rest, icons.search, t('No command has that name'));
    const { clicked = -1 } = list(ui, cut.rest, t('Commands'), {
      count: items.length,
      rowHeight: size.control,
      revision: query.text,
      steered: true,
      labelOf: (index) => items[index]?.label ?? '',
      draw: (cell) => drawMenuRow(ui, cell, items[cell.index]),
    });
    chosen.item = items[clicked];
  });
  if (!chosen.item || chosen.item.disabled) return dismissed;
  chosen.item.run();
  return true;
}
