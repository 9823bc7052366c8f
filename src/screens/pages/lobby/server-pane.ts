import { msg, t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list, type Cell } from '../../../ui/widgets/collection.js';
import {
  badgeItem,
  buttonItem,
  dropdownItem,
  emptyStateWith,
  flexible,
  iconItem,
  labelItem,
  rowItem,
} from '../../../ui/widgets/items.js';
import { type Item, layRow } from '../../../ui/widgets/rows.js';
import { emptyState, paragraph } from '../../../ui/widgets/text.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { rowToolItem, titledItem } from '../../shared/lists/row-items.js';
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
      const note = t('This list is out of date. {cause}', { cause: directory.problem.slice(0, 160) });
      const style = { font: ui.theme.font.small, color: ui.theme.color.danger };
      cut.top(paragraph(ui, cut.rest, note, style), space.s);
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
    const choices = ORDERS.map(({ value, label: words }) => ({ value, label: t(words) }));
    const refresh = {
      ...services.commands.button(ui, lobbyActions.refresh),
      label: t('Refresh'),
      iconOnly: true,
      selected: directory.loading,
    };
    const add = { label: t('Add'), icon: icons.plus, run: () => this.desk.edit() };
    layRow(ui, area, [
      flexible(160, (place) =>
        searchField(ui, place, t('Search servers'), this.#query, { catchesTyping: true }),
      ),
      dropdownItem(ui, t('Sort'), choices, this.#order, (order) => (this.#order = order)),
      buttonItem(ui, this.source === 'saved' ? add : refresh),
    ]);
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
    const { color } = ui.theme;
    const { name, players, contact } = row;
    const closed = typeof row.address === 'string';
    const star = rowToolItem(
      ui,
      {
        label: contact ? t('Unstar {name}', { name }) : t('Star {name}', { name }),
        icon: icons.star,
        filled: !!contact,
        tint: contact ? color.accent : color.faint,
        run: () => this.desk.toggleStar(row),
      },
      28,
    );
    const items = [
      star,
      titledItem(ui, name, row.description.slice(0, 200) || row.location, {
        color: closed ? color.muted : color.text,
      }),
      closed
        ? badgeItem(ui, row.key.startsWith('tcp:') ? t('TCP only') : t('Bad address'), color.muted)
        : players !== undefined && headCountItem(ui, players),
    ];
    // The details beside the list have a star for the keyboard.
    ui.scope('row', () => layRow(ui, inset(cell.area, space.s), items), false);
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
      const title = t('The server list cannot be reached');
      const retry = { label: t('Try again'), icon: icons.refresh, run: () => directory.refresh() };
      emptyStateWith(ui, area, icons.alert, title, `${directory.problem.slice(0, 160)}\n${hint}`, retry);
    }
  }
}

function headCountItem(ui: Ui, players: number): Item {
  const color = players > 0 ? ui.theme.color.success : ui.theme.color.faint;
  const count = labelItem(ui, String(players), { font: ui.theme.font.strong, color });
  return rowItem(ui, [count, iconItem(ui, icons.users, color)], 6);
}
