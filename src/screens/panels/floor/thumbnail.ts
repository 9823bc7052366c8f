import type { Rect } from '../../../common/rect.js';
import { CATALOGUE, extent, type FurnitureKind } from '../../../room/catalogue.js';
import type { Ui } from '../../../ui/ui.js';
import { wholeFurniture } from './art/furniture.js';
import { HALF_HEIGHT, HALF_WIDTH, project, RISE } from './projection.js';
import type { Sprites } from './sprites.js';

/** Pieces that are drawn taller than the room's rules count them. */
const LOOKS_TALLER: Partial<Record<FurnitureKind, number>> = { throne: 10, lamp: 9, plant: 8, gate: 4 };

/** A piece of furniture, fitted to a cell of a palette. */
export function drawThumbnail({ painter }: Ui, sprites: Sprites, cell: Rect, kind: FurnitureKind): void {
  const tiles = extent({ kind, facing: 4 });
  const height = LOOKS_TALLER[kind] ?? CATALOGUE[kind].height;
  const middle = project({ x: (tiles.x - 1) / 2, y: (tiles.y - 1) / 2, z: height / 2 });
  const span = tiles.x + tiles.y;
  const zoom = 0.88 * Math.min(cell.w / (span * HALF_WIDTH), cell.h / (span * HALF_HEIGHT + height * RISE));
  const origin = { x: cell.x + cell.w / 2 - middle.x * zoom, y: cell.y + cell.h / 2 - middle.y * zoom };
  sprites.draw(painter, wholeFurniture(kind, 4), origin, zoom * painter.scale);
}
