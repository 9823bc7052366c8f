import type { Point } from '../../../common/rect.js';
import { fade, WHITE } from '../../../gfx/color.js';
import { footprint, type FurnitureKind } from '../../../room/catalogue.js';
import { samePlace } from '../../../room/geometry.js';
import { VOID } from '../../../room/heightmap.js';
import { wholeFurniture } from './art/furniture.js';
import { project } from './projection.js';
import type { RoomView } from './room-view.js';
import type { Piece } from './scene.js';

const FITS = 0x8dffb8ff;
const MISFITS = 0xff6b66ff;
export const CHOSEN = 0xffd070ff;

/** What is on the pointer: a new piece, or one being moved. */
export interface Held {
  kind: FurnitureKind;
  facing: number;
  moving?: number;
}

/** An editor's cursor on a tile, with the piece in hand where it would land. */
export function placingMarks(view: RoomView, tile: Point, held: Held | undefined): Piece[] {
  const { map, units, items } = view.scene.mirror;
  if (!held) return [view.cursorAt({ ...tile, z: Math.max(0, map.heightAt(tile)) }, CHOSEN)];

  const placement = { ...held, x: tile.x, y: tile.y };
  const tiles = footprint(placement);
  const landing = view.surfaces.landing(placement, items.get(held.moving ?? -1));
  const trodden = [...units.values()].some((unit) => tiles.some((point) => samePlace(point, unit)));
  const fits = typeof landing === 'number' && !trodden;
  const z = typeof landing === 'number' ? landing : Math.max(0, view.surfaces.top(map.indexOf(tile)));
  const drawing = wholeFurniture(held.kind, held.kind === 'rug' ? 4 : held.facing);
  return [
    ...tiles
      .filter((point) => map.heightAt(point) !== VOID)
      .map((point) => view.cursorAt({ ...point, z }, fits ? FITS : MISFITS)),
    { order: Infinity, at: project({ ...tile, z }), drawing, tint: fade(WHITE, fits ? 0.9 : 0.45) },
  ];
}
