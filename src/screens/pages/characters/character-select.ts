import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import { centered, inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut, middle } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button, buttonWidth } from '../../../ui/widgets/button.js';
import { checkbox, checkboxWidth } from '../../../ui/widgets/checkbox.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { searchField, textField } from '../../../ui/widgets/text-field.js';
import { emptyState, label } from '../../../ui/widgets/text.js';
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
      const bar = new Cut(card.top(size.control), space.m);
      const password = bar.right(190);
      const hide = bar.right(checkboxWidth(ui, t('Hide taken')));
      const filter = bar.right(150);
      searchField(ui, bar.rest, t('Search characters'), roster.shelves.query, {
        autoFocus: true,
        catchesTyping: true,
      });
      shelfPicker(ui, filter, roster.shelves);
      roster.hideTaken = checkbox(ui, hide, t('Hide taken'), roster.hideTaken);
      textField(ui, password, t('Character password'), roster.password, {
        secret: true,
        icon: icons.lock,
        tooltip: t('For a character that this server has locked. Type it before you pick.'),
      });
      this.#drawTiles(ui, card.rest);
      if (roster.canCancel && ui.key('escape')) roster.cancel();
    });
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
    const cut = new Cut(inset(area, space.xs, 0), space.s);
    const place = (text: string): Rect =>
      middle(cut.right(buttonWidth(ui, text, { icon: icons.eye })), size.control);
    const back = roster.canCancel ? place(t('Back to court')) : undefined;
    if (button(ui, place(t('Spectate')), t('Spectate'), { icon: icons.eye })) roster.spectate();
    if (back && button(ui, back, t('Back to court'), { icon: icons.back })) roster.cancel();

    const count = characters.length;
    const free =
      count - this.#takenCount.get([taken, count], () => taken.slice(0, count).filter(Boolean).length);
    label(ui, cut.top(38, 0), t('Choose a character'), { font: font.display });
    label(ui, cut.rest, t('{server} · {free} of {count} free', { server: name, free, count }), {
      color: color.muted,
    });
  }
}
