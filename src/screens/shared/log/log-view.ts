import { schema } from '../../../client/settings/schema.js';
import { t } from '../../../common/i18n.js';
import { clamp, rect, shift, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { offsetAt } from '../../../gfx/text/caret.js';
import type { Font } from '../../../gfx/text/word.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { wordAround } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import type { Response } from '../../../ui/widget.js';
import { button, buttonWidth } from '../../../ui/widgets/button.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { scrollbar, SCROLLBAR_WIDTH, WHEEL_STEP, wheeled } from '../../../ui/widgets/scroll.js';
import { focusRing } from '../../../ui/widgets/surfaces.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { openLink } from '../window/links.js';
import type { Services } from '../window/services.js';
import { clockTime, textOf, type LogEntry, type LogLine, type LogSource } from './log-line.js';
import { drawRow, LogRows, type Row, type RowLink } from './log-rows.js';
import { LogScroll, lowest, type Extent } from './log-scroll.js';
import { LogSearch } from './log-search.js';
import { LogSelection, type Spot } from './log-selection.js';

export type LogServices = Pick<Services, 'settings' | 'dialogs' | 'desktop' | 'toasts'>;

/** The scroll bar takes every row to be this tall. */
const NOMINAL_ROW = 32;
/** In points a frame, while a selection is dragged past an edge. */
const FASTEST_DRAG = 40;
const MENU_LINKS = 5;

interface ShownRow {
  readonly index: number;
  readonly row: Row;
  readonly area: Rect;
}

/** A log of any length, to read, search, select and copy. Only the rows in view cost anything. */
export class LogView<Entry extends LogEntry> {
  /** What else a line's menu offers. */
  lineItems: ((line: LogLine, at: number) => MenuItem[]) | undefined;
  readonly #rows: LogRows<Entry>;
  readonly #scroll = new LogScroll();
  readonly #selection = new LogSelection();
  #search: LogSearch | undefined;
  /** The row that is lit as a match, and whether it has yet to be scrolled to. */
  #lit: { readonly index: number; readonly pattern: RegExp | undefined; due: boolean } | undefined;
  #seen: { readonly count: number; readonly last?: Entry } = { count: 0 };
  /** How the ids of its widgets begin. */
  #scope: string | undefined;

  constructor(
    private readonly services: LogServices,
    private readonly source: LogSource<Entry>,
  ) {
    this.#rows = new LogRows(source);
  }

  /** Entries have come since it was last drawn. */
  get unseen(): boolean {
    return this.source.entries().length > this.#seen.count;
  }

  hasFocus(ui: Ui): boolean {
    return this.#scope !== undefined && ui.focus.id?.startsWith(this.#scope) === true;
  }

  openSearch(): void {
    (this.#search ??= new LogSearch()).focus();
  }

  /** Scrolls to a row and lights it, with whatever matches the pattern. */
  pointOut(index: number, pattern: RegExp | undefined): void {
    this.#rows.unfold(this.source.entries()[index]);
    this.#lit = { index, pattern, due: true };
  }

  /** With `nameColor`, other people's names are in exactly that colour. */
  draw(ui: Ui, area: Rect, nameColor?: Color): void {
    ui.scope(this.source.label, () => {
      this.#scope = ui.idOf('');
      const entries = this.#takeEntries(ui);
      const cut = new Cut(area, space.xs);
      if (this.#search) this.#drawSearch(ui, cut.top(size.small + 2), this.#search, entries.length);
      const view = cut.rest;
      const response = ui.widget(view, {
        role: 'scroll',
        label: t(this.source.label),
        value: entries.length,
        scrolls: true,
        focusable: true,
        cursor: entries.length > 0 ? 'ibeam' : 'arrow',
      });
      if (entries.length === 0) emptyState(ui, view, this.source.icon, t(this.source.empty));
      else this.#drawEntries(ui, view, entries, response, nameColor);
      focusRing(ui, view, response);
    });
  }

  #takeEntries(ui: Ui): readonly Entry[] {
    const entries = this.source.entries();
    const { count, last } = this.#seen;
    if (entries[count - 1] !== last) {
      this.#selection.clear();
      this.#search?.reset();
    }
    // The panel's tab was drawn before this, with its mark for unseen entries.
    if (entries.length > count) ui.unsettled = true;
    this.#seen = { count: entries.length, last: entries.at(-1) };
    return entries;
  }

  #drawSearch(ui: Ui, area: Rect, search: LogSearch, count: number): void {
    if (!search.drawBar(ui, area)) {
      this.#search = this.#lit = undefined;
      ui.focusOn(t(this.source.label));
      return;
    }
    search.advance(ui, count, this.#textAt);
    const { current, pattern } = search;
    if (current === undefined) this.#lit = undefined;
    else if (current !== this.#lit?.index || pattern !== this.#lit.pattern) this.pointOut(current, pattern);
  }

  #drawEntries(ui: Ui, view: Rect, entries: readonly Entry[], response: Response, nameColor?: Color): void {
    const { body } = ui.theme.font;
    const font = { ...body, size: (body.size * this.services.settings.get(schema.look.logZoom)) / 100 };
    const width = view.w - SCROLLBAR_WIDTH;
    const rowOf = this.#rows.inLook({ width, font, palette: ui.theme.color, nameColor });
    const rowAt = (index: number): Row | undefined => entries[index] && rowOf(entries[index]);
    const heightOf = (index: number): number => rowAt(index)?.height ?? NOMINAL_ROW;
    const extent = { count: entries.length, viewHeight: view.h, heightOf };

    this.#move(ui, view, extent, response);
    const shown = this.#scroll.rows(extent).flatMap(({ index, y }) => {
      const row = rowAt(index);
      return row ? [{ index, row, area: rect(view.x, view.y + y, width, row.height) }] : [];
    });
    if (response.held) this.#select(ui, shown, response);
    const linkMenu = ui.painter.clipped(view, () => this.#drawRows(ui, shown, entries, font));
    if (response.focused) this.#takeKeys(ui, shown);
    contextMenu(
      ui,
      t('Log menu'),
      (response.menu || linkMenu !== undefined) && this.#menu(ui, shown, linkMenu),
    );
    if (!this.#scroll.following && jumpButton(ui, view)) this.#scroll.moveTo(Infinity);
  }

  #move(ui: Ui, view: Rect, extent: Extent, response: Response): void {
    const scroll = this.#scroll;
    if (this.#lit?.due) scroll.reveal(this.#lit.index, extent);
    if (this.#lit) this.#lit.due = false;

    let points = wheeled(ui, response, 0);
    if (response.focused) {
      const page = Math.max(WHEEL_STEP, view.h - NOMINAL_ROW);
      const moves = { up: -WHEEL_STEP, down: WHEEL_STEP, pageup: -page, pagedown: page };
      points += ui.keyAmong(moves) ?? 0;
      if (ui.key('home') || ui.key('ctrl+home')) scroll.moveTo(0);
      if (ui.key('end') || ui.key('ctrl+end')) scroll.moveTo(Infinity);
    }
    const beyond = ui.pointer.at.y - clamp(ui.pointer.at.y, view.y, view.y + view.h);
    if (response.held && beyond !== 0) {
      points += clamp(beyond / 3, -FASTEST_DRAG, FASTEST_DRAG);
      ui.requestFrame();
    }
    if (points !== 0) scroll.moveBy(points, extent);

    const [offset, range] = [scroll.top(extent) * NOMINAL_ROW, lowest(extent) * NOMINAL_ROW];
    const dragged = scrollbar(ui, view, view.h + range, offset);
    if (Math.abs(dragged - offset) > 0.5)
      scroll.moveTo(dragged > range - 0.5 ? Infinity : dragged / NOMINAL_ROW);
  }

  /** Returns the link whose menu was asked for. */
  #drawRows(ui: Ui, shown: readonly ShownRow[], entries: readonly Entry[], font: Font): RowLink | undefined {
    let asked: RowLink | undefined;
    let lastTime = '';
    for (const { index, row, area } of shown) {
      const time = clockTime(entries[index]?.at ?? NaN);
      drawRow(ui, area, row, font, {
        time: time === lastTime ? '' : time,
        selected: this.#selection.within(index),
        pattern: this.#lit?.pattern,
        current: index === this.#lit?.index,
      });
      // A time that is cut off by the top of the view is given again on the next row.
      if (area.y >= ui.painter.clipRect.y) lastTime = time;
      if (row.folded && ui.scope(String(index), () => unfoldButton(ui, area, row)))
        this.#rows.unfold(entries[index]);
      for (const link of row.links) {
        for (const box of link.boxes) {
          const place = shift(box, area.x + row.origin.x, area.y + row.origin.y);
          const spec = { label: link.text, key: `${index} ${box.x} ${box.y}`, focusable: false };
          const { clicked, menu } = ui.widget(place, { ...spec, role: 'link', cursor: 'hand' });
          if (clicked) openLink(this.services, link.url);
          if (menu) asked = link;
        }
      }
    }
    return asked;
  }

  #select(ui: Ui, shown: readonly ShownRow[], { pressed }: Response): void {
    const { event, pointer } = ui;
    const under = rowUnder(ui, shown);
    if (!under) return;
    const { index, row, area } = under;
    const point = { x: pointer.at.x - area.x - row.origin.x, y: pointer.at.y - area.y - row.origin.y };
    const spot = (offset: number): Spot => ({ index, offset });
    const here = spot(point.y > area.h ? row.layout.text.length : offsetAt(row.layout, point));
    if (pointer.clicks === 1) {
      const starts = pressed && !(event?.type === 'down' && event.shift);
      if (starts) this.#selection.set(here);
      else this.#selection.extendTo(here);
    } else if (pressed && pointer.clicks === 2) {
      const [start, end] = wordAround(row.layout.text, here.offset);
      this.#selection.set(spot(start), spot(end));
    } else if (pressed) {
      this.#selection.selectRows(index, index);
    }
  }

  #takeKeys(ui: Ui, shown: readonly ShownRow[]): void {
    if (!ui.keyEvent) return;
    for (const item of this.#menu(ui, shown))
      if (item.chord && !item.disabled && ui.key(item.chord)) item.run();
    if (!this.#selection.empty && ui.key('escape')) this.#selection.clear();
  }

  /** From the keyboard there is no pointer, so the menu offers the last row and the last links in view. */
  #menu(ui: Ui, shown: readonly ShownRow[], link?: RowLink): MenuItem[] {
    const { byKeyboard } = ui.focus;
    const under = byKeyboard ? shown.at(-1) : rowUnder(ui, shown);
    const links = link ? [link] : byKeyboard ? shown.flatMap(({ row }) => row.links).slice(-MENU_LINKS) : [];
    const copy = (text: string): void => ui.clipboard.write(text);
    const selection = this.#selection;
    const entry = this.source.entries()[under?.index ?? -1];
    return [
      {
        label: t('Copy'),
        icon: icons.copy,
        chord: 'ctrl+c',
        disabled: selection.empty,
        run: () => void selection.read(this.source.entries(), (it) => textOf(this.source.describe(it)), copy),
      },
      { label: t('Copy line'), run: () => copy(under ? textOf(under.row.line) : '') },
      ...((under && entry && this.lineItems?.(under.row.line, entry.at)) ?? []),
      ...(link ? [{ label: t('Copy link'), run: () => copy(link.url.href) }] : []),
      { label: t('Select all'), chord: 'ctrl+a', run: () => selection.selectRows(0, this.#seen.count - 1) },
      { label: t('Search'), icon: icons.search, separated: true, run: () => this.openSearch() },
      ...links.map(({ url }) => ({
        label: t('Open {link}', { link: url.href }),
        icon: icons.link,
        run: () => openLink(this.services, url),
      })),
    ];
  }

  readonly #textAt = (index: number): string => {
    const entry = this.source.entries()[index];
    return entry ? textOf(this.source.describe(entry)) : '';
  };
}

function rowUnder(ui: Ui, shown: readonly ShownRow[]): ShownRow | undefined {
  return shown.findLast(({ area }) => area.y <= ui.pointer.at.y) ?? shown[0];
}

function unfoldButton(ui: Ui, area: Rect, { origin, layout }: Row): boolean {
  const label = t('Show all');
  const options = { font: ui.theme.font.smallStrong };
  const [x, y] = [area.x + origin.x, area.y + origin.y + layout.height];
  const clicked = button(ui, rect(x, y, buttonWidth(ui, label, options), size.small), label, options);
  if (clicked) ui.unsettled = true;
  return clicked;
}

function jumpButton(ui: Ui, view: Rect): boolean {
  const label = t('Jump to newest');
  const options = { icon: icons.down, font: ui.theme.font.smallStrong };
  const width = Math.min(buttonWidth(ui, label, options), view.w - 2 * SCROLLBAR_WIDTH);
  const area = rect(
    view.x + (view.w - width) / 2,
    view.y + view.h - size.small - space.xs,
    width,
    size.small,
  );
  ui.painter.shadow(area, 0x00000060, 8);
  const clicked = button(ui, area, label, options);
  if (clicked) ui.unsettled = true;
  return clicked;
}
