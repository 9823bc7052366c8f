// Layout by saying what goes in a row or a column. `items.ts` has the usual things to put there.
import { t } from '../../common/i18n.js';
import { rect, type Rect } from '../../common/rect.js';
import { icons } from '../icons.js';
import { Cut, middle } from '../layout.js';
import { breakLines, lengthOf, share, type Claim } from '../share.js';
import { size, space } from '../theme.js';
import type { Ui } from '../ui.js';
import { iconButton } from './button.js';
import { menu, type MenuItem } from './menu.js';

export interface Item extends Claim {
  /** In a row, its height, centred. By default it is as tall as the row. */
  readonly height?: number;
  /** What stands for it in the overflow menu. */
  menu?(): readonly MenuItem[];
  draw(area: Rect, brief: boolean): void;
}

/** Gaps are allowed, so that an item can be written `condition && item`. */
export type Items = readonly (Item | false | undefined)[];

export interface RowOptions {
  readonly gap?: number;
  /** Where the items stand if none of them grows. */
  readonly align?: 'left' | 'center' | 'right';
  /** A menu that always ends the row. What overflows goes at its top. */
  readonly menu?: { readonly label: string; items(): readonly MenuItem[] };
  /** An overflow button of the row's own, which offers something better than a menu. */
  readonly more?: { readonly always: boolean; draw(area: Rect, overflow: readonly Item[]): void };
}

const SLACK_BEFORE = { left: 0, center: 0.5, right: 1 } as const;

function present(items: Items): Item[] {
  return items.filter((item) => item !== false && item !== undefined);
}

/** Draws items from left to right, which is also their Tab order. See `share` for what gives way. */
export function layRow(ui: Ui, area: Rect, items: Items, options: RowOptions = {}): void {
  const { gap = space.s, align = 'left', menu: standing, more } = options;
  const always = standing !== undefined || more?.always === true;
  const side = Math.min(area.h, size.control);
  const { shown, overflow } = always
    ? share(present(items), area.w - side - gap, gap)
    : share(present(items), area.w, gap, side);
  const dotted = always || overflow.length > 0;
  const slack = area.w - lengthOf(shown, gap) - (dotted ? side + (shown.length > 0 ? gap : 0) : 0);
  const cut = new Cut(area, gap);
  cut.left(Math.max(0, slack) * SLACK_BEFORE[align], 0);
  for (const { item, size: width, brief } of shown) {
    const place = cut.left(width);
    item.draw(item.height ? middle(place, Math.min(place.h, item.height)) : place, brief);
  }
  if (!dotted) return;
  const dots = middle(cut.left(side), side);
  if (more) more.draw(dots, overflow);
  else overflowMenu(ui, dots, overflow, standing);
}

/** Its items are made afresh in each pass, so that they act on what this pass is drawing. */
function overflowMenu(ui: Ui, area: Rect, overflow: readonly Item[], standing: RowOptions['menu']): void {
  const items = overflow.flatMap((item) => item.menu?.() ?? []);
  const label = standing?.label ?? t('More');
  // The scope tells apart the menus of two rows.
  ui.scope(standing?.label ?? items.at(-1)?.label ?? '', () => {
    const state = ui.state('overflow', () => ({ open: false }));
    if (state.open) {
      const rest = (standing?.items() ?? []).map((it, index) =>
        index > 0 ? it : { ...it, separated: true },
      );
      state.open = !menu(ui, label, area, [...items, ...rest]);
    }
    if (iconButton(ui, area, label, icons.more, { key: 'dots' })) state.open = true;
  });
}

/** Draws items from top to bottom. A column has no overflow menu, so only what leaves quietly may leave. */
export function layColumn(area: Rect, items: Items, gap: number = space.s): void {
  const cut = new Cut(area, gap);
  for (const { item, size: height, brief } of share(present(items), area.h, gap).shown)
    item.draw(cut.top(Math.round(height)), brief);
}

/** The width at which a row shows all of these whole. */
export function rowWidth(items: Items, gap: number = space.s): number {
  return lengthOf(present(items), gap);
}

/** Items in as many rows as they need at this width, as one item for a column. */
export function wrapped(
  ui: Ui,
  width: number,
  rowHeight: number,
  items: Items,
  options: RowOptions = {},
): Item {
  const { gap = space.s } = options;
  const lines = breakLines(present(items), width, gap);
  return {
    size: Math.max(0, lines.length * (rowHeight + gap) - gap),
    draw: ({ x, y, w }) =>
      lines.forEach((line, index) =>
        layRow(ui, rect(x, y + index * (rowHeight + gap), w, rowHeight), line, options),
      ),
  };
}

/** Draws items in as many rows as they need, from the top of `area`. Returns the height that they take. */
export function layWrapped(
  ui: Ui,
  area: Rect,
  rowHeight: number,
  items: Items,
  options?: RowOptions,
): number {
  const block = wrapped(ui, area.w, rowHeight, items, options);
  block.draw(area, false);
  return block.size;
}
