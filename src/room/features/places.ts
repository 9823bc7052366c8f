/** Where the floor meets the courtroom: spots stand for AO2 sides, and doors for areas. */
import { type Point, samePlace } from '../geometry.js';
import { playerOf, type Spot, type Unit } from '../model.js';
import type { World } from '../world.js';

export function installPlaces(world: World): void {
  const { loop, definition, units } = world;
  loop.on('arrived', (unit) => {
    const player = playerOf(unit.key);
    const spot = spotUnder(world, unit);
    if (spot) {
      units.turn(units.bodyOf(unit), spot.facing);
      loop.report({ type: 'side', player, side: spot.side });
    }
    const door = definition.doors.find((candidate) => samePlace(candidate, unit));
    if (door) loop.report({ type: 'door', player, area: door.area });
  });
}

export function spotUnder({ definition }: World, unit: Unit): Spot | undefined {
  return definition.spots.find((spot) => samePlace(spot, unit));
}

export function spotsOf({ definition }: World, side: string): Spot[] {
  return definition.spots.filter((spot) => spot.side.toLowerCase() === side.toLowerCase());
}

/** The places that no other unit is staying on or walking to. */
export function unclaimed<Place extends Point>(
  { units, walking }: World,
  unit: Unit,
  places: readonly Place[],
): Place[] {
  const others = [...units.all.values()].filter((other) => units.bodyOf(other) !== units.bodyOf(unit));
  const claims = others.map((other) => walking.destinationOf(other) ?? other);
  return places.filter((place) => !claims.some((claim) => samePlace(claim, place)));
}

/** Sends a unit to a free spot of its side or, when all are taken, to the closest place beside the first. */
export function walkToSide(world: World, unit: Unit, side: string, tries = 3): void {
  const { units, walking } = world;
  const spots = spotsOf(world, side);
  const [first] = spots;
  const heading = walking.destinationOf(unit) ?? unit;
  if (!first || spots.some((spot) => samePlace(spot, heading))) return;

  const [spot] = unclaimed(world, unit, spots);
  const goal = spot ?? units.berthNear(first);
  const gap = (point: Point): number => Math.abs(point.x - first.x) + Math.abs(point.y - first.y);
  if (!goal || (!spot && !spotUnder(world, unit) && gap(unit) <= gap(goal))) return;
  walking.send(unit, goal, {
    arrive: () => units.turn(units.bodyOf(unit), (spot ?? first).facing),
    fail: () => {
      if (tries > 1) walkToSide(world, unit, side, tries - 1);
    },
  });
}
