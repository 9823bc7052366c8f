import { facingTowards, samePlace } from '../geometry.js';
import { playerOf, type Unit } from '../model.js';
import type { Goal } from '../walking.js';
import type { World } from '../world.js';

/** Walks a player to whichever of `tiles` is the shortest way off, and reports whether they got there. */
export function approach({ walking, units, loop }: World, unit: Unit, { tiles, within }: Goal): void {
  const body = units.bodyOf(unit);
  const report = (arrived: boolean): void =>
    loop.report({ type: 'approached', player: playerOf(unit.key), arrived });
  const [nearest] = tiles
    .flatMap((to) => {
      const steps = walking.pathfinder.find({ from: body, to, within, maySit: true, throughUnits: true });
      return steps ? { to, length: steps.length } : [];
    })
    .sort((a, b) => a.length - b.length);
  if (!nearest) {
    report(false);
    return;
  }
  walking.send(unit, nearest.to, {
    within,
    arrive: () => {
      if (!samePlace(body, nearest.to)) units.turn(body, facingTowards(body, nearest.to));
      report(true);
    },
    fail: () => report(false),
    diverted: () => report(false),
  });
}
