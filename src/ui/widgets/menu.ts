import { untranslated } from '../../common/i18n.js';
import { inset, rect, type Rect } from '../../common/rect.js';
import { drawLine, textWidth } from '../../gfx/text/draw.js';
import { drawIcon, icons, type Icon } from '../icons.js';
import { describeChord } from '../input.js';
import { Cut } from '../layout.js';
import { space } from '../theme.js';
import type { Ui } from '../ui.js';
import { list, type Cell } from './collection.js';
import { popover } from './popover.js';
import { divider } from './surfaces.js';

export interface MenuItem {
  readonly label: string;
  readonly icon?: Icon;
  /** The shortcut to show beside it. */
  readonly chord?: string;
  readonly checked?: boolean;
  readonly disabled?: boolean;
  readonly danger?: boolean;
  /** Draws a line above it. */
  readonly separated?: boolean;
  run(): void;
}

const ROW = 30;
const ICON_SLOT = 28;

export function menuWidth(ui: Ui, items: readonly Pick<MenuItem, 'label' | 'chord'>[]): number {
  const { font } = ui.theme;
  const widths = items.map(
    ({ label, chord }) =>
      textWidth(label, font.body) + (chord ? textWidth(describeChord(chord), font.small) + 32 : 0),
  );
  return Math.min(460, Math.max(120, ...widths) + ICON_SLOT + 44);
}

/** Call it while it is open. Returns true when it closes, having run the chosen item if there was one. */
export function menu(ui: Ui, label: string, anchor: Rect, items: readonly MenuItem[]): boolean {
  const width = menuWidth(ui, items);
  const chosen: { item?: MenuItem } = {};
  const dismissed = popover(ui, label, { anchor, width, height: items.length * ROW + 12 }, (area) => {
    chosen.item = menuRows(ui, inset(area, 6), label, items);
  });
  chosen.item?.run();
  return dismissed || chosen.item !== undefined;
}

/** Returns the item that was chosen, unless it is disabled. */
export function menuRows(
  ui: Ui,
  area: Rect,
  label: string,
  items: readonly MenuItem[],
  { rowHeight = ROW, revision }: { rowHeight?: number; revision?: string } = {},
): MenuItem | undefined {
  const { clicked = -1 } = list(ui, area, label, {
    count: items.length,
    rowHeight,
    revision,
    steered: true,
    labelOf: (index) => items[index]?.label ?? '',
    stateOf: (index) => items[index],
    draw: (cell) => drawMenuRow(ui, cell, items[cell.index]),
  });
  return items[clicked]?.disabled ? undefined : items[clicked];
}

export function drawMenuRow(ui: Ui, { area, index }: Cell, item: Omit<MenuItem, 'run'> | undefined): void {
  if (!item) return;
  const { color, font } = ui.theme;
  const ink = item.disabled ? color.faint : item.danger ? color.danger : color.text;
  const cut = new Cut(inset(area, space.xs, 0));
  const slot = cut.left(ICON_SLOT);
  const icon = item.checked ? icons.check : item.icon;
  if (item.separated && index > 0) divider(ui, inset(area, space.xs, 0));
  if (icon) drawIcon(ui.painter, icon, slot, item.checked ? color.accent : ink, { size: 16 });
  cut.right(space.xs);
  if (item.chord) {
    cut.right(
      drawLine(ui.painter, describeChord(item.chord), cut.rest, font.small, color.faint, 'right'),
      space.s,
    );
  }
  drawLine(ui.painter, item.label, cut.rest, font.body, ink);
}

/**
 * A menu that keeps its own open state. Call it every pass, with items in the pass that should open it.
 * It opens at `anchor`, or else at the pointer or, from the keyboard, at the focused widget.
 */
export function contextMenu(
  ui: Ui,
  label: string,
  opening?: readonly MenuItem[] | false,
  anchor?: Rect,
): void {
  const state = ui.state<{ open?: { items: readonly MenuItem[]; anchor: Rect } }>(
    `menu ${untranslated(label)}`,
    () => ({}),
  );
  if (state.open && menu(ui, label, state.open.anchor, state.open.items)) state.open = undefined;
  if (!opening) return;
  const focused = ui.focus.byKeyboard ? ui.widgets.find(({ id }) => id === ui.focus.id)?.visible : undefined;
  const { x, y } = focused ?? ui.pointer.at;
  state.open = { items: opening, anchor: anchor ?? rect(x, y, 0, 0) };
}
