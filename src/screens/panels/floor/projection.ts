import type { Point } from '../../../common/rect.js';

/** Art is drawn in its own units, in which a tile is a diamond 64 wide and 32 high. */
export const HALF_WIDTH = 32;
export const HALF_HEIGHT = 16;
/** How far a quarter unit of height lifts something. */
export const RISE = 7;

export interface Position extends Point {
  readonly z: number;
}

/** Whole x and y are the middle of a tile. East runs down to the right, and south down to the left. */
export function project({ x, y, z }: Position): Point {
  return { x: (x - y) * HALF_WIDTH, y: (x + y) * HALF_HEIGHT - z * RISE };
}

/** The tile at a point of the art, on a floor of height 0. */
export function tileAt({ x, y }: Point): Point {
  const [across, down] = [x / HALF_WIDTH, y / HALF_HEIGHT];
  return { x: Math.floor((down + across + 1) / 2), y: Math.floor((down - across + 1) / 2) };
}
