import { msg, t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import { inset, type Rect } from '../../../common/rect.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut, middle } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button, buttonWidth, iconButton } from '../../../ui/widgets/button.js';
import { list, type Cell } from '../../../ui/widgets/collection.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { badge, badgeWidth, emptyState, label } from '../../../ui/widgets/text.js';
import { lobbyActions } from './actions.js';
import type { ServerDesk } from './server-desk.js';
import { serverDetails } from './server-details.js';
import { arrange, listedRows, savedRows, type Order, type ServerRow } from './server-rows.js';

const ORDERS = [
  { value: 'players', label: msg('Busiest') },
  { value: 'name', label: msg('By name') },
  { value: 'listed', label: msg('As listed') },
] as const;

const ROW_HEIGHT = 54;
/** From this width the details stand beside the list, and below it under the list. */
const SIDE_BY_SIDE = 680;

/** A searchable list of servers with the details of one: the public list, or the phone book. */
export class ServerPane {
  readonly #query = new TextEdit();
  readonly #rows = new Memo<ServerRow[]>();
  #order: Order;
  /** A new search or order starts from its first row again. */
  #chosen = { key: '', revision: '' };
  /** Until the player has picked a row, a stray Enter joins nothing. */
  #picked = false;

  constructor(
    private readonly desk: ServerDesk,
    private readonly source: 'listed' | 'saved',
  ) {
    this.#order = source === 'listed' ? 'players' : 'name';
  }

  draw(ui: Ui, area: Rect): void {
    const { directory, phoneBook } = this.desk;
    const cut = new Cut(area, space.m);
    this.#drawBar(ui, cut.top(size.control));
    const [{ servers }, { contacts }, query] = [directory, phoneBook, this.#query.text];
    const rows = this.#rows.get([servers, contacts, query, this.#order, t('Join')], () =>
      arrange((this.source === 'listed' ? listedRows : savedRows)(servers, contacts), query, this.#order),
    );
    if (rows.length === 0) {
      this.#drawEmpty(ui, cut.rest);
      return;
    }
    if (directory.problem && this.source === 'listed') {
      const note = t('This list is out of date. {cause}', { cause: directory.problem });
      label(ui, cut.top(18, space.s), note, { font: ui.theme.font.small, color: ui.theme.color.danger });
    }
    const details =
      area.w >= SIDE_BY_SIDE
        ? cut.right(Math.min(420, Math.round(area.w * 0.4)))
        : cut.bottom(Math.round(area.h * 0.4));
    const row = this.#drawList(ui, cut.rest, rows);
    if (row) serverDetails(ui, details, this.desk, row);
  }

  #drawBar(ui: Ui, area: Rect): void {
    const { directory, services } = this.desk;
    const cut = new Cut(area, space.s);
    const add = { icon: icons.plus };
    const last = cut.right(this.source === 'saved' ? buttonWidth(ui, t('Add'), add) : size.control);
    const order = cut.right(124);
    searchField(ui, cut.rest, t('Search servers'), this.#query, { catchesTyping: true });
    const choices = ORDERS.map(({ value, label: words }) => ({ value, label: t(words) }));
    this.#order = dropdown(ui, order, t('Sort'), choices, this.#order);
    if (this.source === 'saved') {
      if (button(ui, last, t('Add'), add)) this.desk.edit();
      return;
    }
    const tooltip = services.commands.hint(lobbyActions.refresh);
    const options = { icon: icons.refresh, iconOnly: true, tooltip, selected: directory.loading };
    if (button(ui, last, t('Refresh'), options) && !directory.loading) directory.refresh();
  }

  /** Returns the chosen row. */
  #drawList(ui: Ui, area: Rect, rows: readonly ServerRow[]): ServerRow | undefined {
    const revision = `${this.#order} ${this.#query.text}`;
    const chosen =
      this.#chosen.revision === revision ? rows.findIndex(({ key }) => key === this.#chosen.key) : 0;
    const selected = Math.max(0, chosen);
    const unclaimed = ui.focus.id === undefined && (this.#picked || ui.keyEvent?.key !== 'enter');
    const events = list(ui, area, t('Server list'), {
      count: rows.length,
      rowHeight: ROW_HEIGHT,
      gap: 2,
      selected,
      revision,
      steered: ui.hasFocus(t('Search servers')) || (unclaimed && ui.keyEvent !== undefined),
      labelOf: (index) => rows[index]?.name ?? '',
      draw: (cell) => this.#drawRow(ui, cell, rows[cell.index]),
    });
    const row = rows[events.clicked ?? events.moved ?? selected];
    this.#picked ||= (events.clicked ?? events.moved) !== undefined;
    this.#chosen = { key: row?.key ?? '', revision };
    if (row && events.opened !== undefined) this.desk.join(row);
    return row;
  }

  #drawRow(ui: Ui, cell: Cell, row: ServerRow | undefined): void {
    if (!row) return;
    const { painter } = ui;
    const { color, font } = ui.theme;
    const { name, players, contact } = row;
    const closed = typeof row.address === 'string';
    const cut = new Cut(inset(cell.area, space.s), space.s);
    const star = middle(cut.left(28), 28);
    const starLabel = contact ? t('Unstar {name}', { name }) : t('Star {name}', { name });
    const tint = contact ? color.accent : color.faint;
    if (
      ui.scope('star', () => iconButton(ui, star, starLabel, icons.star, { filled: !!contact, tint }), false)
    )
      this.desk.toggleStar(row);

    cut.right(0, space.xs);
    if (closed) {
      const note = row.key.startsWith('tcp:') ? t('TCP only') : t('Bad address');
      badge(ui, cut.right(badgeWidth(ui, note)), note, color.muted);
    } else if (players !== undefined) {
      const ink = players > 0 ? color.success : color.faint;
      const count = new Cut(cut.right(56), 6);
      drawIcon(painter, icons.users, count.right(16), ink, { size: 16 });
      label(ui, count.rest, String(players), { font: font.strong, color: ink, align: 'right' });
    }
    drawLine(painter, name, cut.top(20, 0), font.strong, closed ? color.muted : color.text);
    drawLine(painter, row.description.slice(0, 200) || row.location, cut.rest, font.small, color.muted);
  }

  #drawEmpty(ui: Ui, area: Rect): void {
    const { directory, phoneBook } = this.desk;
    const saved = this.source === 'saved';
    if ((saved ? phoneBook.contacts : directory.servers).length > 0)
      emptyState(ui, area, icons.search, t('No server matches'));
    else if (saved) {
      const hint = t('Star a server in the list, or add one by its address.');
      emptyState(ui, area, icons.star, t('Your phone book is empty'), hint);
    } else if (directory.loading) emptyState(ui, area, icons.globe, t('Fetching the server list…'));
    else if (directory.problem === '')
      emptyState(ui, area, icons.globe, t('No servers are listed right now'));
    else {
      const hint = t('Your phone book and direct connect still work.');
      const block = new Cut(middle(area, 190));
      const title = t('The server list cannot be reached');
      emptyState(ui, block.top(150), icons.alert, title, `${directory.problem.slice(0, 160)}\n${hint}`);
      const retry = block.top(size.control);
      const options = { icon: icons.refresh };
      const place = inset(retry, (retry.w - buttonWidth(ui, t('Try again'), options)) / 2, 0);
      if (button(ui, place, t('Try again'), options)) directory.refresh();
    }
  }
}
