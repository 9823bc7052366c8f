/** Habits that bots and pets share. */
import { distance, facingTowards, type Point } from '../geometry.js';
import type { Unit } from '../model.js';
import type { World } from '../world.js';

const WANDER_RANGE = 5;

export function wander({ random, units, walking }: World, unit: Unit, home: Point): void {
  const stray = (from: number): number => from + random.between(-WANDER_RANGE, WANDER_RANGE);
  const point = { x: stray(home.x), y: stray(home.y) };
  const berth = units.berthAt(point) && units.berthNear(point);
  if (berth && berth.surface.item?.kind !== 'teleport') walking.send(unit, berth);
}

export function keepUp({ walking, units }: World, follower: Unit, leader: Unit): void {
  const heading = walking.destinationOf(follower) ?? follower;
  if (distance(heading, leader) > 1) walking.send(follower, leader, { within: 1 });
  else if (heading === follower) units.turn(follower, facingTowards(follower, leader));
}

/** Whether `phrase` is in `text` as whole words, in any letter case. Scripts written without spaces match anywhere. */
export function mentions(text: string, phrase: string): boolean {
  const haystack = text.toLowerCase();
  const needle = phrase.toLowerCase();
  const joinsWord = (at: number): boolean => /[\p{Cased}\p{N}]/u.test(haystack.charAt(at));
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + 1)) {
    if (!joinsWord(at - 1) && !joinsWord(at + needle.length)) return true;
  }
  return false;
}
