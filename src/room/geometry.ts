export interface Point {
  x: number;
  y: number;
}

/** A facing is an index into this list: eighths of a turn, clockwise from north (towards y = 0). */
export const COMPASS = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
] as const;
export type Compass = (typeof COMPASS)[number];
export const STEP_X: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const STEP_Y: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];

export function ahead(from: Point, facing: number): Point {
  return { x: from.x + (STEP_X[facing] ?? 0), y: from.y + (STEP_Y[facing] ?? 0) };
}

export function facingTowards(from: Point, to: Point): number {
  return (Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4)) + 8) % 8;
}

/** In steps, a diagonal counting as one. */
export function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function samePlace(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}
