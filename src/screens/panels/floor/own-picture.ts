import { fitted, rect, type Rect } from '../../../common/rect.js';
import type { Region } from '../../../gfx/texture.js';
import { CATALOGUE, extent } from '../../../room/catalogue.js';
import { HALF_HEIGHT, HALF_WIDTH, project, RISE } from './projection.js';
import type { Piece } from './scene.js';
import type { Easel } from './unit-figure.js';

export interface OwnPicture {
  readonly region: Region;
  /** In art units. */
  readonly bounds: Rect;
  /** A long piece is painted a tile at a time, but its picture only with the nearest. */
  readonly nearest: boolean;
}

/** What stands in for a piece's art, in about the room that its kind takes. Undefined until it has landed. */
export function ownPicture({ figures, camera }: Easel, { item, at, tile }: Piece): OwnPicture | undefined {
  if (!item?.picture) return undefined;
  const tiles = extent(item);
  const span = tiles.x + tiles.y;
  const [w, h] = [span * HALF_WIDTH * 0.85, (span * HALF_HEIGHT + CATALOGUE[item.kind].height * RISE) * 0.9];
  const region = figures.piece(item.picture, h * camera.density);
  if (!region) return undefined;
  const middle = project({ x: (tiles.x - 1) / 2, y: (tiles.y - 1) / 2, z: 0 });
  const size = fitted(rect(0, 0, w, h), region.w, region.h);
  const foot = at.y + middle.y + (span * HALF_HEIGHT) / 4;
  return {
    region,
    bounds: rect(at.x + middle.x - size.w / 2, foot - size.h, size.w, size.h),
    nearest: tile?.x === item.x + tiles.x - 1 && tile.y === item.y + tiles.y - 1,
  };
}
