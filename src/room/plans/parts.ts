/** Shorthand for writing floor plans. A plan is the same plain data as a room's file. */
import type { FurnitureKind } from '../catalogue.js';
import type { Compass, Point } from '../geometry.js';

export type Plan = Record<string, unknown>;

export function piece(
  kind: FurnitureKind,
  x: number,
  y: number,
  facing: Compass = 'south',
  more: Plan = {},
): Plan {
  return { kind, x, y, facing, ...more };
}

/** One piece on every tile of a rectangle, given by its first and last x and y. */
export function block(
  kind: FurnitureKind,
  xs: [number, number],
  ys: [number, number],
  facing?: Compass,
): Plan[] {
  const pieces: Plan[] = [];
  for (let y = ys[0]; y <= ys[1]; y++) {
    for (let x = xs[0]; x <= xs[1]; x++) pieces.push(piece(kind, x, y, facing));
  }
  return pieces;
}

export function spot(side: string, x: number, y: number, facing: Compass): Plan {
  return { side, x, y, facing };
}

export function doorsTo(areas: readonly string[], places: Point[]): Plan[] {
  return areas.slice(0, places.length).map((area, index) => ({ ...places[index], area }));
}

/** The pad that links the lobby with the other rooms. */
export function chambersPad(x: number, y: number, facing: Compass, area: string | undefined): Plan[] {
  return area === undefined ? [] : [piece('teleport', x, y, facing, { label: 'chambers', value: area })];
}
