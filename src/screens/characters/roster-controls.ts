import type { Rect } from '../../gfx/rect.js';
import { t } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import type { Ui } from '../../ui/ui.js';
import { button } from '../../ui/widgets/button.js';
import { checkbox } from '../../ui/widgets/checkbox.js';
import { searchField, textField } from '../../ui/widgets/text-field.js';
import { emptyState } from '../../ui/widgets/text.js';
import type { Roster } from './roster.js';
import { shelfPicker, tileGrid, type TileLook } from './tile-grid.js';

/** Draw it in the same scope as `rosterSearch`, whose keys steer it. */
export function rosterGrid(ui: Ui, area: Rect, roster: Roster, look: TileLook = {}): void {
  const { tiles, shelves } = roster;
  const { charId, taken, characters } = roster.context.visit.court.session;
  const picked = tileGrid(ui, area, t('Characters'), shelves, {
    ...look,
    tiles,
    search: t('Search characters'),
    isCurrent: ({ index }) => index === charId,
    isTaken: ({ index }) => taken[index] === true,
  });
  if (picked) roster.choose(picked.index);
  if (characters.length === 0)
    emptyState(ui, area, icons.users, t('This server lists no characters'), t('You can still spectate.'));
  else if (tiles.length === 0) emptyState(ui, area, icons.search, t('No character matches'));
}

export function rosterSearch(ui: Ui, area: Rect, { shelves }: Roster): void {
  searchField(ui, area, t('Search characters'), shelves.query, { autoFocus: true, catchesTyping: true });
}

export function rosterFilter(ui: Ui, area: Rect, { shelves }: Roster): void {
  shelfPicker(ui, area, shelves);
}

export function hideTakenBox(ui: Ui, area: Rect, roster: Roster): void {
  roster.hideTaken = checkbox(ui, area, t('Hide taken'), roster.hideTaken);
}

export function passwordField(ui: Ui, area: Rect, { password }: Roster): void {
  const tooltip = t('For a character that this server has locked. Type it before you pick.');
  textField(ui, area, t('Character password'), password, { secret: true, icon: icons.lock, tooltip });
}

export function spectateButton(ui: Ui, area: Rect, roster: Roster): void {
  if (button(ui, area, t('Spectate'), { icon: icons.eye })) roster.spectate();
}
