import { clamp, inset, rect, type Rect } from '../../common/rect.js';
import type { Color } from '../../gfx/color.js';
import type { ItemCursor } from '../listener.js';
import type { Ui } from '../ui.js';
import type { Response } from '../widget.js';
import { revealing, scrollbar, SCROLLBAR_WIDTH, wheeled } from './scroll.js';
import { focusRing } from './surfaces.js';

export interface Cell {
  readonly index: number;
  readonly area: Rect;
  readonly selected: boolean;
  /** The pointer is on it, or the keyboard is. */
  readonly hovered: boolean;
}

export interface CollectionOptions {
  readonly count: number;
  /** The item shown as chosen. It is scrolled into view when it changes. */
  readonly selected?: number;
  /** How many rows after the chosen one come into view with it. */
  readonly ahead?: number;
  /** A change, such as a new search, goes back to the top. */
  readonly revision?: string;
  /** Takes Up, Down and Enter without the focus: for a list under a search field, or in a menu. */
  readonly steered?: boolean;
  readonly gap?: number;
  labelOf(index: number): string;
  tooltipOf?(index: number): string | undefined;
  /** What its row shows without words, for a player who listens. */
  stateOf?(index: number): Pick<ItemCursor, 'disabled' | 'checked'> | undefined;
  /** A colour to lay under the hover and selection tint. */
  bandOf?(index: number): Color | undefined;
  /** Called only for items in view, over the hover and selection tint. */
  draw(cell: Cell): void;
}

/** Each field is the index of an item, if that happened in this pass. */
export interface CollectionEvents {
  /** Clicked, or Enter or Space. */
  clicked?: number;
  /** Double-clicked, or Enter. */
  opened?: number;
  /** Reached with the arrow keys. */
  moved?: number;
  /** Asked for its context menu. */
  menu?: number;
}

/** Rows of one height, of which only those in view cost anything. It is one Tab stop; arrows move within. */
export function list(
  ui: Ui,
  view: Rect,
  label: string,
  options: CollectionOptions & { readonly rowHeight: number },
): CollectionEvents {
  return collection(ui, view, label, options, () => ({ columns: 1, height: options.rowHeight }));
}

/** Like `list`, in as many columns as fit. Cells widen to fill the row; `heightFor` defaults to square. */
export function grid(
  ui: Ui,
  view: Rect,
  label: string,
  options: CollectionOptions & { readonly cellWidth: number; readonly heightFor?: (width: number) => number },
): CollectionEvents {
  const { cellWidth, gap = 0, heightFor = (width: number): number => width } = options;
  return collection(ui, view, label, options, (width) => {
    const columns = Math.max(1, Math.floor((width + gap) / Math.max(1, cellWidth + gap)));
    return { columns, height: Math.round(heightFor((width + gap) / columns - gap)) };
  });
}

interface Shape {
  readonly columns: number;
  readonly height: number;
}

function collection(
  ui: Ui,
  view: Rect,
  label: string,
  options: CollectionOptions,
  shapeFor: (width: number) => Shape,
): CollectionEvents {
  const { count, selected = -1, revision, steered = false, gap = 0 } = options;
  const heightOf = (it: Shape): number => Math.ceil(count / it.columns) * (it.height + gap) - gap;
  const overflows = heightOf(shapeFor(view.w)) > view.h + 0.5;
  const width = view.w - (overflows ? SCROLLBAR_WIDTH : 0);
  const shape = shapeFor(width);
  const pitch = Math.max(1, shape.height + gap);
  const response = ui.widget(view, { role: 'list', label, value: count, scrolls: true });

  return ui.scope(label, () => {
    const state = ui.state('view', () => ({ offset: 0, cursor: 0, selected: -1, revision }));
    const reveal = (index: number, ahead = 0): void => {
      const top = Math.floor(index / shape.columns) * pitch;
      state.cursor = index;
      state.offset = revealing(state.offset, view.h, top, top + shape.height + ahead * pitch);
    };
    if (revision !== state.revision) Object.assign(state, { offset: 0, cursor: 0, revision });
    else if (selected !== state.selected && selected >= 0) reveal(selected, options.ahead);
    state.selected = selected;
    state.cursor = clamp(state.cursor, 0, count - 1);
    if (ui.focus.reached?.id === response.id) reveal(state.cursor);

    const page = Math.max(1, Math.floor(view.h / pitch)) * shape.columns;
    const events =
      count > 0 && (response.focused || steered) ? keyed(ui, response, state.cursor, shape, page) : {};
    if (events.moved !== undefined) reveal((events.moved = clamp(events.moved, 0, count - 1)));
    state.offset = scrollbar(ui, view, heightOf(shape), wheeled(ui, response, state.offset));

    const across = (width + gap) / shape.columns;
    const first = Math.floor(state.offset / pitch) * shape.columns;
    const end = Math.min(count, Math.ceil((state.offset + view.h) / pitch) * shape.columns);
    // A button that shows only on the row at the cursor must stay while Tab is on it.
    const inside = ui.focus.byKeyboard && ui.focus.id?.startsWith(`${response.id}/`) === true;
    const keyboard = response.ringed || inside || (steered && !ui.pointer.owner?.id.startsWith(response.id));
    ui.painter.clipped(view, () => {
      for (let index = first; index < end; index++) {
        const x = view.x + (index % shape.columns) * across;
        const y = view.y + Math.floor(index / shape.columns) * pitch - Math.round(state.offset);
        const area = rect(x, y, across - gap, shape.height);
        const atCursor = keyboard && index === state.cursor;
        const item = ui.scope(
          index,
          () => drawItem(ui, options, index, area, atCursor),
          index === state.cursor,
        );
        if (atCursor && response.ringed) ui.painter.stroke(area, ui.theme.color.info, ui.theme.radius, 2);
        if (item.pressed) state.cursor = index;
        if (item.clicked) events.clicked = index;
        if (item.clicked && item.clicks === 2) events.opened = index;
        if (item.menu) events.menu = index;
      }
    });
    if (ui.listener && count > 0 && ui.hasKeyboard && (response.focused || steered)) {
      const index = state.cursor;
      const { disabled, checked } = options.stateOf?.(index) ?? {};
      const item = { label: options.labelOf(index), selected: index === selected, disabled, checked };
      ui.listener.noteItem({ list: response.id, index, count, ...item });
    }
    if (count === 0) focusRing(ui, inset(view, 1), response);
    return events;
  });
}

function drawItem(
  ui: Ui,
  options: CollectionOptions,
  index: number,
  area: Rect,
  atCursor: boolean,
): Response {
  const { color, radius } = ui.theme;
  const selected = index === options.selected;
  const label = options.labelOf(index);
  const tooltip = options.tooltipOf?.(index);
  const response = ui.widget(area, { role: 'item', label, key: '', value: selected, tooltip });
  // A button on the row counts, or it could not be one that shows on hover.
  const hovered = atCursor || ui.pointer.owner?.id.startsWith(response.id) === true;
  const band = options.bandOf?.(index);
  if (band !== undefined) ui.painter.fill(area, band);
  if (selected) ui.painter.fill(area, color.selection, radius);
  if (hovered) ui.painter.fill(area, color.hover, radius);
  options.draw({ index, area, selected, hovered });
  return response;
}

function keyed(
  ui: Ui,
  response: Response,
  cursor: number,
  { columns }: Shape,
  page: number,
): CollectionEvents {
  if (response.menu) return { menu: cursor };
  if (ui.key('enter')) return { clicked: cursor, opened: cursor };
  if (response.focused && ui.key('space')) return { clicked: cursor };
  const moves = {
    ...{ up: -columns, down: columns, pageup: -page, pagedown: page },
    ...(response.focused && { home: -Infinity, end: Infinity }),
    ...(response.focused && columns > 1 && { left: -1, right: 1 }),
  };
  const move = ui.keyAmong(moves);
  return move === undefined ? {} : { moved: cursor + move };
}
