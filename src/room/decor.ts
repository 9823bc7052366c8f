/** What a room's floor and walls are made of. It changes only how the room looks. */
import * as v from 'valibot';
import type { Point } from './geometry.js';
import { integer, list, oneOf, table } from './schema.js';

export const FLOORINGS = ['parquet', 'boards', 'carpet', 'tiles', 'paving', 'road', 'grass'] as const;
export const WALLS = ['panelling', 'wallpaper', 'plaster', 'brick', 'none'] as const;
export type Flooring = (typeof FLOORINGS)[number];
export type Walls = (typeof WALLS)[number];

/** A rectangle of other flooring, from its north-west tile. */
export interface Patch extends Point {
  flooring: Flooring;
  width: number;
  depth: number;
}

export interface Decor {
  flooring: Flooring;
  walls: Walls;
  /** A later patch covers an earlier one. */
  patches: Patch[];
}

/** The keys as a room's file and a snapshot both have them, for a room up to `side` tiles across. */
export function decorKeys(side: number): { [K in keyof Decor]: v.GenericSchema<unknown, Decor[K]> } {
  const [place, span] = [integer(0, side - 1), v.nullish(integer(1, side), 1)];
  const patch = table({ flooring: oneOf(FLOORINGS), x: place, y: place, width: span, depth: span });
  return {
    flooring: v.nullish(oneOf(FLOORINGS), 'parquet'),
    walls: v.nullish(oneOf(WALLS), 'panelling'),
    patches: list(patch, side * side),
  };
}

export function flooringAt({ flooring, patches }: Decor, { x, y }: Point): Flooring {
  const covers = (patch: Patch): boolean =>
    x >= patch.x && x < patch.x + patch.width && y >= patch.y && y < patch.y + patch.depth;
  return patches.findLast(covers)?.flooring ?? flooring;
}
