import { t } from '../../common/i18n.js';
import { icons } from '../../ui/icons.js';
import { Cut } from '../../ui/layout.js';
import { matcher } from '../../ui/search.js';
import { TextEdit } from '../../ui/text-edit.js';
import { size, space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { dialog } from '../../ui/widgets/dialog.js';
import { menuRows, type MenuItem } from '../../ui/widgets/menu.js';
import { searchField } from '../../ui/widgets/text-field.js';
import { emptyState } from '../../ui/widgets/text.js';
import type { Commands } from '../shared/actions/commands.js';

/** Every action with its key, those that can be done now first. Returns true when it closes. */
export function commandPalette(ui: Ui, commands: Commands): boolean {
  const chosen: { item?: MenuItem } = {};
  const dismissed = dialog(ui, t('Commands'), { width: 520, height: 420 }, (area) => {
    const cut = new Cut(area, space.s);
    const query = ui.state('query', () => new TextEdit());
    searchField(ui, cut.top(size.large), t('Type a command'), query, { autoFocus: true });
    const matches = matcher(query.text);
    const items = commands.all
      .map((action) => commands.menuItem(ui, action))
      .filter((item) => matches(item.label))
      .sort((a, b) => Number(a.disabled) - Number(b.disabled));
    if (items.length === 0) emptyState(ui, cut.rest, icons.search, t('No command has that name'));
    chosen.item = menuRows(ui, cut.rest, t('Commands'), items, {
      rowHeight: size.control,
      revision: query.text,
    });
  });
  chosen.item?.run();
  return dismissed || chosen.item !== undefined;
}
