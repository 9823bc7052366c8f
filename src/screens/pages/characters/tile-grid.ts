import { t } from '../../../common/i18n.js';
import { centered, inset, rect, type Rect } from '../../../common/rect.js';
import { fade } from '../../../gfx/color.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { drawIcon, icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { grid, type Cell } from '../../../ui/widgets/collection.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import { contextMenu, type MenuItem } from '../../../ui/widgets/menu.js';
import { badge, badgeWidth } from '../../../ui/widgets/text.js';
import { drawPortrait, shortName } from '../../shared/pictures/portrait.js';
import { spritePreview } from '../../shared/pictures/sprite-preview.js';
import { categoryForm } from './category-form.js';
import type { Shelves, Tile } from './shelves.js';

export interface TileGrid {
  readonly tiles: readonly Tile[];
  readonly cellWidth?: number;
  /** The label of the search field, from which Up, Down and Enter reach the grid. */
  readonly search: string;
  isCurrent(tile: Tile): boolean;
  isTaken?(tile: Tile): boolean;
}

const NAME_HEIGHT = 20;
const STAR = 24;
/** A pointer that is only passing over a tile fetches nothing. */
const REST_MS = 120;

/** Icons with stars, hover previews and a menu each. Returns the tile that was picked. */
export function tileGrid(
  ui: Ui,
  area: Rect,
  label: string,
  shelves: Shelves,
  options: TileGrid,
): Tile | undefined {
  const { tiles, cellWidth = 88 } = options;
  const revision = `${shelves.shelf}\n${shelves.query.text}`;
  // `at` is the tile that Enter would pick from the search field: none until the player types or steers.
  const steering = ui.state(`steering ${label} ${revision}`, () => ({
    at: shelves.query.text === '' ? -1 : 0,
    previews: false,
  }));
  if (ui.event?.type === 'move') steering.previews = false;
  const searching = ui.hasFocus(options.search);
  const pointed = ui.pointer.owner?.id.startsWith(ui.idOf(label)) === true;
  const reached = ui.hasFocus(label) && ui.focus.byKeyboard;
  const attention: { tile?: Tile; area?: Rect } = {};

  const events = grid(ui, area, label, {
    count: tiles.length,
    cellWidth,
    gap: space.xs,
    heightFor: (width) => width + NAME_HEIGHT - space.xs,
    revision,
    selected: searching ? steering.at : -1,
    steered: searching && (steering.at >= 0 || isArrow(ui)),
    labelOf: (index) => tiles[index]?.folder ?? '',
    draw: (cell) => {
      const tile = tiles[cell.index];
      if (!tile) return;
      drawTile(ui, cell, shelves, tile, options);
      if (steering.previews ? cell.index === steering.at : cell.hovered && (pointed || reached))
        Object.assign(attention, { tile, area: cell.area });
    },
  });
  if (events.moved !== undefined) Object.assign(steering, { at: events.moved, previews: true });
  if (attention.tile && attention.area && ui.hasKeyboard)
    preview(ui, attention.area, shelves, attention.tile);
  const asked = tiles[events.menu ?? -1];
  contextMenu(ui, t('Character'), asked && tileMenu(shelves, asked));
  return tiles[events.clicked ?? -1];
}

/** Everyone, the starred, or one category. */
export function shelfPicker(ui: Ui, area: Rect, shelves: Shelves): void {
  shelves.shelf = dropdown(ui, area, t('Category'), shelves.choices, shelves.shelf, { icon: icons.grid });
}

function isArrow(ui: Ui): boolean {
  return ['up', 'down', 'pageup', 'pagedown'].includes(ui.keyEvent?.key ?? '');
}

function drawTile(ui: Ui, cell: Cell, { context, collection }: Shelves, tile: Tile, options: TileGrid): void {
  const { painter } = ui;
  const { color, font, radius } = ui.theme;
  const { folder, starred } = tile;
  const current = options.isCurrent(tile);
  const taken = !current && options.isTaken?.(tile) === true;
  const cut = new Cut(inset(cell.area, 6));
  const face = cut.top(cut.rest.w);

  if (current) painter.fill(cell.area, color.selection, radius);
  drawPortrait(ui, context.art, face, folder, taken ? 0.3 : 1);
  if (current) painter.stroke(cell.area, color.accent, radius, 2);

  const line = rect(cell.area.x + 2, face.y + face.h + 1, cell.area.w - 4, NAME_HEIGHT);
  drawLine(painter, shortName(folder), line, font.small, taken ? color.faint : color.text, 'center');
  if (taken) {
    const pill = centered(face, Math.min(face.w, badgeWidth(ui, t('Taken'))), 20);
    painter.fill(pill, color.panel, 10);
    badge(ui, pill, t('Taken'), color.danger);
  }
  if (!starred && !cell.hovered) return;
  const corner = rect(cell.area.x + cell.area.w - STAR - 2, cell.area.y + 2, STAR, STAR);
  painter.fill(corner, fade(color.panel, 0.9), radius);
  const name = starred ? t('Unstar {name}', { name: folder }) : t('Star {name}', { name: folder });
  if (!cell.hovered) drawIcon(painter, icons.star, corner, color.accent, { size: 16, filled: true });
  else if (iconButton(ui, corner, name, icons.star, { key: 'star', filled: starred, tint: color.accent }))
    collection.change(folder, { starred: !starred });
}

function preview(ui: Ui, anchor: Rect, shelves: Shelves, { folder, category }: Tile): void {
  if (ui.lasted(`resting on ${folder}`, REST_MS)) shelves.warm(folder);
  const caption = category === '' ? folder : `${shortName(folder)} · ${category}`;
  spritePreview(ui, anchor, shelves.context, { character: folder }, caption);
}

function tileMenu({ collection, context }: Shelves, { folder, starred }: Tile): MenuItem[] {
  const forget = {
    label: t('Forget this iniswap'),
    icon: icons.trash,
    run: (): void => collection.change(folder, { worn: false, starred: false, category: '' }),
  };
  return [
    {
      label: starred ? t('Unstar') : t('Star'),
      icon: icons.star,
      run: () => collection.change(folder, { starred: !starred }),
    },
    {
      label: t('Set category…'),
      icon: icons.folder,
      run: () => context.services.dialogs.form(categoryForm(context.visit.drafts, collection, folder)),
    },
    ...(collection.of(folder).worn ? [forget] : []),
  ];
}
