/** Where in a place a player can walk, by the room's own rules. */
import { footprint } from '../room/catalogue.js';
import { furnish, type RoomDefinition } from '../room/definition.js';
import type { Point } from '../room/geometry.js';
import { Heightmap } from '../room/heightmap.js';
import { Pathfinder } from '../room/pathfinder.js';
import { DataError } from '../room/schema.js';
import { Surfaces } from '../room/surfaces.js';
import type { Goal } from '../room/walking.js';
import type { Case, Id } from './case.js';
import { hasMechanisms, playOut } from './mechanisms.js';
import { folded } from './names.js';
import { planOf } from './place-plan.js';
import { type CasePlace, isPiece, type Lead, type Thing, thingsOf } from './places.js';

export const onto = (tile: Point): Goal => ({ tiles: [tile], within: 0 });

export function beside(target: Thing | Point): Goal {
  const piece = 'name' in target && isPiece(target) ? target : undefined;
  const facing = piece?.facing === 'east' || piece?.facing === 'west' ? 2 : 0;
  return { tiles: piece ? footprint({ ...piece, facing }) : [target], within: 1 };
}

/** The check runs at each key in the casebook, and an edit leaves other places as they were. */
const plans = new WeakMap<CasePlace, RoomDefinition | DataError>();
const walkers = new WeakMap<CasePlace, Map<string, (goal: Goal) => boolean>>();
const reaches = new WeakMap<CasePlace, Map<string, Reach>>();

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
  const furniture = plan.furniture.map((piece, at) =>
    open.includes(at + 1) ? { ...piece, state: 1 } : piece,
  );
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

/** By their ids in the room. */
const gatesOpenIn = ({ furniture }: CasePlace, opened: ReadonlySet<Id>): number[] =>
  opened.size === 0 ? [] : furniture.flatMap(({ id }, at) => (opened.has(id) ? at + 1 : []));

/** From the entry, round the witnesses, and with these gates opened. No mechanism helps or hinders. */
export function canWalk(value: Case, place: CasePlace, opened: ReadonlySet<Id>, goal: Goal): boolean {
  const plan = planOrFault(value, place);
  if (plan instanceof DataError) return false;
  const open = gatesOpenIn(place, opened);
  const byGates = walkers.get(place) ?? new Map<string, (goal: Goal) => boolean>();
  const walker = byGates.get(open.join()) ?? walkerIn(plan, open);
  walkers.set(place, byGates.set(open.join(), walker));
  return walker(goal);
}

/** What a player on any client can get to in a place. */
export interface Reach {
  /** With this in hand on arriving, unless it is ''. */
  reaches(goal: Goal, holding?: string): boolean;
  /** What its urns, trays and rules hand out, in lower case. */
  readonly hands: ReadonlySet<string>;
}

const errandKey = ({ tiles, within }: Goal, holding: string): string =>
  [...tiles.flatMap(({ x, y }) => [x, y]), within, folded(holding)].join();

/** `hands` is what the player can come in with, in lower case. */
export function reachIn(
  value: Case,
  place: CasePlace,
  { opened, hands }: { readonly opened: ReadonlySet<Id>; readonly hands: ReadonlySet<string> },
): Reach {
  const plan = planOrFault(value, place);
  if (plan instanceof DataError || !hasMechanisms(plan))
    return { reaches: (goal) => canWalk(value, place, opened, goal), hands: new Set() };
  const leadsAt = (goal: Goal, leads: readonly Lead[]): { goal: Goal; holding: string }[] =>
    ['', ...leads.map(({ holding }) => folded(holding))].map((holding) => ({ goal, holding }));
  const errands = [
    ...thingsOf(place).flatMap((thing) => leadsAt(beside(thing), [thing])),
    ...place.witnesses.flatMap((one) => leadsAt(beside(one), [...one.topics, ...one.answers])),
    ...place.doors.flatMap((door) => leadsAt(onto(door), [])),
  ];
  const wanted = [
    ...errands.map(({ holding }) => holding),
    ...plan.wired.flatMap(({ conditions }) =>
      conditions.flatMap((one) => ('hand' in one ? folded(one.hand) : [])),
    ),
  ];
  const start = {
    open: gatesOpenIn(place, opened),
    hands: [...hands].filter((one) => wanted.includes(one)).sort(),
  };
  const key = JSON.stringify(start);
  const known = reaches.get(place) ?? new Map<string, Reach>();
  let reach = known.get(key);
  if (!reach) {
    const played = playOut(plan, { ...start, pieces: place.furniture.map(beside) }, errands);
    const done = new Set(played.done.map(({ goal, holding }) => errandKey(goal, holding)));
    reach = { reaches: (goal, holding = '') => done.has(errandKey(goal, holding)), hands: played.hands };
    reaches.set(place, known.set(key, reach));
  }
  return reach;
}
