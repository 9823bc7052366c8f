import type { Art } from '../../../client/media/art/art.js';
import { t } from '../../../common/i18n.js';
import { centered, clamp, inset, type Rect } from '../../../common/rect.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import { drawLine, paragraphLayout } from '../../../gfx/text/draw.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { grid, list, type Cell, type CollectionEvents } from '../../../ui/widgets/collection.js';
import { fixed } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { titledItem } from '../../shared/lists/row-items.js';
import { evidenceTile } from '../../shared/pictures/evidence-pictures.js';

/** `rows` have a line of the description, and `compact` is columns of names. */
export const EVIDENCE_VIEWS = ['tiles', 'rows', 'compact'] as const;

export type EvidenceView = (typeof EVIDENCE_VIEWS)[number];

export interface GridOptions {
  readonly selected?: ListedEvidence;
  readonly presented?: ListedEvidence;
  readonly view: EvidenceView;
  /** The search that chose the items, and whether its field steers them. */
  readonly revision?: string;
  readonly steered?: boolean;
}

/** Two lines of small text. */
const NAME_HEIGHT = 32;
const TILE = { least: 56, most: 80, gap: 2 };
const COMPACT = { height: 22, leastWidth: 140 };
const DRAW = { tiles: drawCard, rows: drawRow, compact: drawName };

export function tilesThatFit({ w, h }: Rect): number {
  const across = Math.floor((w + TILE.gap) / (TILE.most + TILE.gap));
  return across * Math.max(1, Math.floor(h / (TILE.most + NAME_HEIGHT)));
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
    revision: options.revision,
    steered: options.steered,
    selected: options.selected ? items.indexOf(options.selected) : -1,
    labelOf: (index: number) => items[index]?.name ?? '',
    tooltipOf: (index: number) => (options.view === 'rows' ? undefined : items[index]?.name),
    draw: (cell: Cell) => {
      const item = items[cell.index];
      if (!item) return;
      DRAW[options.view](
        ui,
        inset(cell.area, space.xs, options.view === 'compact' ? 1 : space.xs),
        art,
        item,
      );
      if (item === options.presented) ui.painter.stroke(cell.area, ui.theme.color.accent, ui.theme.radius, 2);
    },
  };
  if (options.view === 'rows') return list(ui, area, t('Evidence'), { ...common, rowHeight: 46 });
  if (options.view === 'compact') {
    // As few columns as show every item, so that names are cut as little as can be.
    const columns = Math.ceil(items.length / Math.max(1, Math.floor(area.h / COMPACT.height)));
    const cellWidth = Math.max(COMPACT.leastWidth, Math.floor(area.w / columns));
    return grid(ui, area, t('Evidence'), { ...common, cellWidth, heightFor: () => COMPACT.height });
  }
  const cellWidth = clamp(area.h - NAME_HEIGHT, TILE.least, TILE.most);
  return grid(ui, area, t('Evidence'), {
    ...common,
    cellWidth,
    gap: TILE.gap,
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
  layRow(ui, area, [
    fixed(area.h, (place) => evidenceTile(ui, place, art, image)),
    titledItem(ui, name, description),
  ]);
}

function drawName(ui: Ui, area: Rect, art: Art, { name, image }: ListedEvidence): void {
  const cut = new Cut(area, space.xs);
  evidenceTile(ui, cut.left(area.h), art, image);
  drawLine(ui.painter, name, cut.rest, ui.theme.font.small, ui.theme.color.text);
}
