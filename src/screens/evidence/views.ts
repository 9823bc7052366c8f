import { evidenceRef } from '../../content/asset-names.js';
import type { ListedEvidence } from '../../court/session/evidence.js';
import { centered, clamp, inset, type Rect } from '../../gfx/rect.js';
import { drawLine, paragraphLayout } from '../../gfx/text/draw.js';
import { t } from '../../ui/i18n.js';
import { drawIcon, icons } from '../../ui/icons.js';
import { Cut, middle } from '../../ui/layout.js';
import { size, space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { iconButton } from '../../ui/widgets/button.js';
import { grid, list, type Cell, type CollectionEvents } from '../../ui/widgets/collection.js';
import { linkedText } from '../../ui/widgets/linked-text.js';
import { scrollArea } from '../../ui/widgets/scroll.js';
import { emptyState, label } from '../../ui/widgets/text.js';
import type { Art } from '../art/art.js';
import { drawThumbnail } from '../pictures/thumbnail.js';
import { openLink } from '../shell/links.js';
import { Selection } from './selection.js';

/** All that looking at evidence takes: no connection. */
export interface Viewer {
  readonly art: Art;
  readonly services: Parameters<typeof openLink>[0];
}

export interface GridOptions {
  readonly selected?: ListedEvidence;
  readonly presented?: ListedEvidence;
  /** Rows with a line of the description, in place of tiles. */
  readonly rows?: boolean;
}

const THUMBNAIL = 72;
/** Two lines of small text. */
const NAME_HEIGHT = 32;
const SIDE_BY_SIDE = 460;

export function evidenceTile(ui: Ui, area: Rect, art: Art, image: string): void {
  const { painter, theme } = ui;
  painter.fill(area, theme.color.field, theme.radius);
  const picture = drawThumbnail(ui, inset(area, 2), art, evidenceRef(image), { points: THUMBNAIL });
  if (picture === 'missing') drawIcon(painter, icons.briefcase, area, theme.color.faint);
}

/** The events' indexes are places in `items`. */
export function evidenceGrid(
  ui: Ui,
  area: Rect,
  art: Art,
  items: readonly ListedEvidence[],
  options: GridOptions,
): CollectionEvents {
  const common = {
    count: items.length,
    selected: options.selected ? items.indexOf(options.selected) : -1,
    labelOf: (index: number) => items[index]?.name ?? '',
    tooltipOf: (index: number) => (options.rows ? undefined : items[index]?.name),
    draw: (cell: Cell) => {
      const item = items[cell.index];
      if (!item) return;
      (options.rows ? drawRow : drawCard)(ui, inset(cell.area, space.xs), art, item);
      if (item === options.presented) ui.painter.stroke(cell.area, ui.theme.color.accent, ui.theme.radius, 2);
    },
  };
  if (options.rows) return list(ui, area, t('Evidence'), { ...common, rowHeight: 46 });
  const cellWidth = clamp(area.h - NAME_HEIGHT, 56, 80);
  return grid(ui, area, t('Evidence'), {
    ...common,
    cellWidth,
    gap: 2,
    heightFor: () => cellWidth + NAME_HEIGHT - space.s,
  });
}

function drawCard(ui: Ui, area: Rect, art: Art, { name, image }: ListedEvidence): void {
  const { color, font } = ui.theme;
  const cut = new Cut(area, 2);
  const below = inset(cut.bottom(NAME_HEIGHT), -2, 0);
  const { lines, lineHeight } = paragraphLayout(name.slice(0, 80), font.small, below.w);
  const split = lines[1]?.pieces[0]?.start ?? name.length;
  [name.slice(0, split), name.slice(split)].forEach((words, row) => {
    const line = { ...below, y: below.y + row * lineHeight, h: lineHeight };
    drawLine(ui.painter, words.trim(), line, font.small, color.muted, 'center');
  });
  evidenceTile(ui, centered(cut.rest, cut.rest.h, cut.rest.h), art, image);
}

function drawRow(ui: Ui, area: Rect, art: Art, { name, description, image }: ListedEvidence): void {
  const { color, font } = ui.theme;
  const cut = new Cut(area, space.s);
  evidenceTile(ui, cut.left(area.h), art, image);
  drawLine(ui.painter, name, cut.top(20, 0), font.strong, color.text);
  drawLine(ui.painter, description, cut.rest, font.small, color.muted);
}

export function evidenceDescription(ui: Ui, area: Rect, { services }: Viewer, item: ListedEvidence): void {
  ui.scope(item.index, () =>
    scrollArea(ui, area, t('Description'), (page) =>
      linkedText(ui, page, item.description, { follow: (url) => openLink(services, url) }),
    ),
  );
}

/** Whether the open item fits beside the grid. If not, it takes the grid's place. */
export function fitsDetailBeside(area: Rect): boolean {
  return area.w >= SIDE_BY_SIDE;
}

export function cutDetailColumn(ui: Ui, cut: Cut): Rect {
  const column = cut.right(clamp(cut.rest.w * 0.46, 240, 460), space.m);
  ui.painter.fill(cut.right(1, space.s), ui.theme.color.border);
  return column;
}

/** Holds the column while no item is open, so that opening one does not move the grid under the pointer. */
export function detailHint(ui: Ui, area: Rect): void {
  emptyState(ui, area, icons.briefcase, t('Pick an item to read it'));
}

/** The picture, name and description. Returns true when the player closes it. */
export function evidenceDetail(ui: Ui, area: Rect, viewer: Viewer, item: ListedEvidence): boolean {
  const cut = new Cut(area, space.s);
  const head = new Cut(cut.top(area.h < 170 ? size.control : area.h < 260 ? 56 : THUMBNAIL), space.m);
  const close = middle(head.right(size.small, space.xs), size.small);
  evidenceTile(ui, head.left(head.rest.h), viewer.art, item.image);
  label(ui, head.rest, item.name, { font: ui.theme.font.strong });
  evidenceDescription(ui, cut.rest, viewer, item);
  return iconButton(ui, close, t('Close the item'), icons.close);
}

/** A record to look through and not to change, as in a replay. */
export function evidenceRecord(ui: Ui, area: Rect, viewer: Viewer, items: readonly ListedEvidence[]): void {
  if (items.length === 0) {
    emptyState(ui, area, icons.briefcase, t('No evidence'));
    return;
  }
  const selection = ui.state('open evidence', () => new Selection());
  const selected = selection.in(items);
  const cut = new Cut(area);
  const beside = fitsDetailBeside(area);
  const detail = beside ? cutDetailColumn(ui, cut) : area;
  if (selected && evidenceDetail(ui, detail, viewer, selected)) selection.select(undefined);
  if (!selected && beside) detailHint(ui, detail);
  if (selected && !beside) return;
  const { clicked } = evidenceGrid(ui, cut.rest, viewer.art, items, { selected, rows: !beside });
  if (clicked !== undefined) selection.select(items[clicked]);
}
