/** Walking up to things, and going from place to place. */
import { lacking } from '../../case/explore.js';
import type { CasePlace, Door } from '../../case/places.js';
import { samePlace } from '../../room/geometry.js';
import type { Unit } from '../../room/model.js';
import type { Goal } from '../../room/walking.js';
import type { Player } from '../game/player.js';
import { refuse } from '../problems.js';
import type { Member } from '../troupe/progress.js';
import type { Investigation } from './investigation.js';
import { meant } from './matching.js';

export function unitOf({ grounds }: Investigation, player: Player): Readonly<Unit> | undefined {
  const place = grounds.placeOf(player);
  return place && grounds.floorOf(place)?.unitOf(player);
}

function outOfReach(inquiry: Investigation, player: Player): never {
  const place = inquiry.placeOf(player);
  const back = inquiry.grounds.isMechanised(place)
    ? ` /go ${place.name} takes you back to where you came in.`
    : '';
  return refuse(`You cannot get close enough. Something may have to be opened first.${back}`);
}

/** Nothing happens if the player walks off elsewhere first. */
export function walkUp(
  inquiry: Investigation,
  player: Player,
  goal: Goal,
  arrive: (member: Member) => void,
  fail = (): void => outOfReach(inquiry, player),
): void {
  inquiry.memberFor(player);
  inquiry.grounds
    .floorOf(inquiry.placeOf(player))
    ?.approach(player, goal, (arrived) =>
      inquiry.attempt(player, arrived ? () => arrive(inquiry.memberFor(player)) : fail),
    );
}

/** A CM who oversees may follow any side. */
function placesKnownTo(inquiry: Investigation, player: Player): CasePlace[] {
  const { grounds, sides, run } = inquiry;
  const trodden = sides.overseers.includes(player) ? run.members.flatMap(({ visited }) => visited) : [];
  const { visited } = inquiry.meansOf(player);
  return grounds.places.filter((place) => visited.has(place) || trodden.includes(place.name));
}

/** A place with mechanisms is one of its own exits, so that nobody is stranded in it. */
export function exitsOf(inquiry: Investigation, player: Player): CasePlace[] {
  const here = inquiry.grounds.placeOf(player);
  const beyond = here?.doors.flatMap(({ to }) => inquiry.grounds.named(to) ?? []) ?? [];
  return [...new Set([...beyond, ...placesKnownTo(inquiry, player)])].filter(
    (place) => place !== here || inquiry.grounds.isMechanised(place),
  );
}

const isUnlocked = (inquiry: Investigation, player: Player, { needs }: Door): boolean =>
  lacking(inquiry.troupe.value, inquiry.sides.itemsOf(player.key), needs).length === 0;

/** Goes through the door that the player stands in. */
export function passDoor(inquiry: Investigation, player: Player): void {
  const unit = unitOf(inquiry, player);
  const door = inquiry.placeOf(player).doors.find((one) => unit && samePlace(one, unit));
  const beyond =
    (door && inquiry.grounds.named(door.to)) ?? refuse('There is nothing to do that way for now.');
  if (!inquiry.sides.overseers.includes(player)) inquiry.memberFor(player);
  if (door && !isUnlocked(inquiry, player, door)) refuse(door.locked || 'That way is shut for now.');
  inquiry.move(player, beyond);
}

/** By a door if there is one. A place that the player already knows is never out of reach. */
export function go(inquiry: Investigation, player: Player, typed: string): void {
  const exits = exitsOf(inquiry, player);
  const ways = exits.map(({ name }) => name).join(', ') || 'nowhere else';
  const [place] = meant(exits, ({ name }) => name, typed, `From here you can go to: ${ways}.`);
  const known = placesKnownTo(inquiry, player).includes(place);
  const doors = inquiry.placeOf(player).doors.filter(({ to }) => inquiry.grounds.named(to) === place);
  const open = doors.filter((door) => isUnlocked(inquiry, player, door));
  const jump = (): void => inquiry.move(player, place);
  if (!known && inquiry.sides.overseers.includes(player)) refuse('No side has been there yet.');
  player.pace('moving');
  if (known && (open.length === 0 || !inquiry.sides.memberOf(player) || !player.character)) jump();
  else {
    const goal = { tiles: open.length > 0 ? open : doors, within: 0 };
    walkUp(inquiry, player, goal, () => passDoor(inquiry, player), known ? jump : undefined);
  }
}
