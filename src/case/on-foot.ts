/** Where in a place a player can walk, by the room's own rules. */
import { footprint } from '../room/catalogue.js';
import { furnish, type RoomDefinition } from '../room/definition.js';
import type { Point } from '../room/geometry.js';
import { Heightmap } from '../room/heightmap.js';
import { Pathfinder } from '../room/pathfinder.js';
import { DataError } from '../room/schema.js';
import { Surfaces } from '../room/surfaces.js';
import type { Case, Id } from './case.js';
import { planOf } from './place-plan.js';
import { type CasePlace, isPiece, type Thing } from './places.js';

/** A walk ends `within` so many tiles of any one of `tiles`. */
export interface Goal {
  readonly tiles: readonly Point[];
  readonly within: number;
}

export const onto = (tile: Point): Goal => ({ tiles: [tile], within: 0 });

export function beside(target: Thing | Point): Goal {
  const piece = 'name' in target && isPiece(target) ? target : undefined;
  const facing = piece?.facing === 'east' || piece?.facing === 'west' ? 2 : 0;
  return { tiles: piece ? footprint({ ...piece, facing }) : [target], within: 1 };
}

/** The check runs at each key in the casebook, and an edit leaves other places as they were. */
const plans = new WeakMap<CasePlace, RoomDefinition | DataError>();
const walkers = new WeakMap<CasePlace, Map<string, (goal: Goal) => boolean>>();

/** The place's room, or why it has none. */
export function planOrFault(value: Case, place: CasePlace): RoomDefinition | DataError {
  let plan = plans.get(place);
  try {
    plan ??= planOf(value, place);
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    plan = error;
  }
  plans.set(place, plan);
  return plan;
}

function walkerIn(plan: RoomDefinition, open: readonly number[]): (goal: Goal) => boolean {
  const surfaces = new Surfaces(new Heightmap(plan.heightmap));
  const furniture = plan.furniture.map((piece, at) => (open.includes(at) ? { ...piece, state: 1 } : piece));
  furnish({ ...plan, furniture }, surfaces);
  const taken = new Float64Array(surfaces.map.floor.length);
  for (const bot of plan.bots) taken[surfaces.map.indexOf(bot)] = 1;
  const pathfinder = new Pathfinder(surfaces, taken);
  const from = { ...plan.entry, z: surfaces.nearest(plan.entry, 0)?.z ?? 0 };
  const known = new Map<string, boolean>();
  return ({ tiles, within }) =>
    tiles.some((to) => {
      const key = [to.x, to.y, within].join();
      if (!known.has(key))
        known.set(
          key,
          pathfinder.find({ from, to, within, maySit: true, throughUnits: false }) !== undefined,
        );
      return known.get(key);
    });
}

/** From the entry, round the witnesses, and with these gates opened. */
export function canWalk(value: Case, place: CasePlace, opened: ReadonlySet<Id>, goal: Goal): boolean {
  const plan = planOrFault(value, place);
  if (plan instanceof DataError) return false;
  const open = opened.size === 0 ? [] : place.furniture.flatMap(({ id }, at) => (opened.has(id) ? at : []));
  const byGates = walkers.get(place) ?? new Map<string, (goal: Goal) => boolean>();
  const walker = byGates.get(open.join()) ?? walkerIn(plan, open);
  walkers.set(place, byGates.set(open.join(), walker));
  return walker(goal);
}
