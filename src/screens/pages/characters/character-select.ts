import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import { centered, inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { buttonItem, checkboxItem, fixed, flexible } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { emptyState, label } from '../../../ui/widgets/text.js';
import { searchField, textField } from '../../../ui/widgets/text-field.js';
import { characterActions } from '../../shared/actions/character-actions.js';
import type { ServerParts } from '../../shared/courtroom/parts.js';
import { Roster } from './roster.js';
import { shelfPicker, tileGrid } from './tile-grid.js';
import { openWardrobe } from './wardrobe-dialog.js';

type Context = ServerParts<'visit' | 'art' | 'isActive' | 'commands' | 'dialogs' | 'profile' | 'redraw'>;

const MAX_WIDTH = 1480;
/** A cast this small gets large tiles. */
const SMALL_CAST = 24;

/** The page on which a player picks a character, and the actions that lead to it and to the wardrobe. */
export class CharacterSelect {
  readonly roster: Roster;
  readonly #takenCount = new Memo<number>();

  constructor(private readonly context: Context) {
    this.roster = new Roster(context);
  }

  get shown(): boolean {
    return this.roster.shown;
  }

  offer(ui: Ui): void {
    const { roster, context } = this;
    const { commands } = context.services;
    if (!context.visit.link.online || !roster.canCancel) return;
    if (commands.invoked(ui, characterActions.change)) {
      if (roster.shown) roster.cancel();
      else roster.open();
    }
    const seated = (context.visit.court.session.charId ?? -1) >= 0;
    if (seated && commands.invoked(ui, characterActions.wardrobe)) openWardrobe(context);
  }

  draw(ui: Ui, area: Rect): void {
    const { roster } = this;
    const page = new Cut(
      inset(centered(area, Math.min(area.w, MAX_WIDTH), area.h), space.l, space.m),
      space.m,
    );
    ui.scope('character select', () => {
      this.#drawHeading(ui, page.top(60));
      panel(ui, page.rest);
      const card = new Cut(inset(page.rest, space.m), space.m);
      this.#drawFilters(ui, card.top(size.control));
      this.#drawTiles(ui, card.rest);
      if (roster.canCancel && ui.key('escape')) roster.cancel();
    });
  }

  #drawFilters(ui: Ui, area: Rect): void {
    const { roster } = this;
    const search = { autoFocus: true, catchesTyping: true };
    const tooltip = t('For a character that this server has locked. Type it before you pick.');
    const password = { secret: true, icon: icons.lock, tooltip };
    const items = [
      flexible(160, (place) => searchField(ui, place, t('Search characters'), roster.shelves.query, search)),
      fixed(150, (place) => shelfPicker(ui, place, roster.shelves)),
      checkboxItem(ui, t('Hide taken'), roster.hideTaken, (hide) => (roster.hideTaken = hide)),
      fixed(190, (place) => textField(ui, place, t('Character password'), roster.password, password)),
    ];
    layRow(ui, area, items, { gap: space.m });
  }

  #drawTiles(ui: Ui, area: Rect): void {
    const { tiles, shelves } = this.roster;
    const { charId, taken, characters } = this.context.visit.court.session;
    const picked = tileGrid(ui, area, t('Characters'), shelves, {
      tiles,
      cellWidth: characters.length <= SMALL_CAST ? 132 : 84,
      search: t('Search characters'),
      isCurrent: ({ index }) => index === charId,
      isTaken: ({ index }) => taken[index] === true,
    });
    if (picked) this.roster.choose(picked.index);
    if (characters.length === 0)
      emptyState(ui, area, icons.users, t('This server lists no characters'), t('You can still spectate.'));
    else if (tiles.length === 0) emptyState(ui, area, icons.search, t('No character matches'));
  }

  #drawHeading(ui: Ui, area: Rect): void {
    const { roster } = this;
    const { color, font } = ui.theme;
    const { name, court } = this.context.visit;
    const { characters, taken } = court.session;
    const count = characters.length;
    const free =
      count - this.#takenCount.get([taken, count], () => taken.slice(0, count).filter(Boolean).length);
    const titles = (place: Rect): void => {
      const cut = new Cut(place);
      label(ui, cut.top(38), t('Choose a character'), { font: font.display });
      label(ui, cut.rest, t('{server} · {free} of {count} free', { server: name, free, count }), {
        color: color.muted,
      });
    };
    const fit = { height: size.control };
    layRow(ui, inset(area, space.xs, 0), [
      flexible(300, titles),
      buttonItem(ui, { label: t('Spectate'), icon: icons.eye, run: () => roster.spectate() }, fit),
      roster.canCancel &&
        buttonItem(ui, { label: t('Back to court'), icon: icons.back, run: () => roster.cancel() }, fit),
    ]);
  }
}
