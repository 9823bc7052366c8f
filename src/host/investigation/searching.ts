import type { Move } from '../../case/explore.js';
import { beside } from '../../case/on-foot.js';
import { isGate, type Thing, thingName, thingsOf } from '../../case/places.js';
import { distance } from '../../room/geometry.js';
import { unsealed } from '../base/concealment.js';
import type { Player } from '../game/player.js';
import { assetUrlFor } from '../transport/addresses.js';
import type { Member } from '../troupe/progress.js';
import type { Investigation } from './investigation.js';
import { ready, reap, unwaiting } from './legwork.js';
import { meant } from './matching.js';
import { unitOf, walkUp } from './moving.js';

const NOTHING = 'Nothing here stands out.';

/** The thing that each player last named. */
const lastCalled = new WeakMap<Player, Thing>();

/** Until its needs are met, its description stays back, since that may tell of the clue. */
function wordsFor(thing: Thing, opens: boolean): string {
  if (!opens) return thing.locked || (isGate(thing) ? 'It will not open.' : NOTHING);
  if (isGate(thing)) return thing.description || 'It opens.';
  return thing.description || (thing.clue + thing.gives === '' ? NOTHING : 'There is something here.');
}

/** A CDN has no sealed names. */
const closeUpOf = ({ troupe }: Investigation, { closeUp }: Thing): string =>
  troupe.court.settings.asset_url === undefined ? closeUp : unsealed(closeUp);

/** A client without the floor has nowhere to draw a close-up, so it gets a link. */
function linkTo({ troupe: { floors, court } }: Investigation, player: Player, closeUp: string): string {
  if (closeUp === '' || floors.watches(player)) return '';
  const path = `evidence/${closeUp}`.split('/').map(encodeURIComponent).join('/');
  return `\nClose-up: ${assetUrlFor(player.connection.origin, court.settings).replace(/\/?$/, '/')}${path}`;
}

export function search(inquiry: Investigation, player: Player, thing: Thing): void {
  const place = inquiry.placeOf(player);
  const move: Move = { kind: 'search', place, lead: thing };
  walkUp(inquiry, player, beside(thing), (member) => {
    const opens = ready(inquiry, player, move);
    const isNew = !member.done.includes(thing.id);
    const [name, text] = [thingName(thing), wordsFor(thing, opens)];
    const closeUp = opens ? closeUpOf(inquiry, thing) : '';
    player.tell(`${name}: ${text}${linkTo(inquiry, player, closeUp)}`);
    const found = opens ? reap(inquiry, player, member, move) : [];
    if (inquiry.grounds.operate(player, place, thing)) player.tell('You try it.');
    inquiry.views.send(player, { type: 'result', name, text, closeUp, clue: found[0]?.shows ?? '' });
    if (opens) {
      const aside = inquiry.asideFor(member.side, place);
      if (isNew || found.length > 0) aside.add([...unwaiting(thing.lines), ...found]);
      inquiry.endIfSolved(aside);
    } else if (text === NOTHING) {
      // It must look like any other thing that held nothing.
      inquiry.sides.noteDone(member.side, lookedAt(thing));
      inquiry.changed();
    }
  });
}

const lookedAt = ({ id }: Thing): string => `${id}/looked`;

export const hasSearched = (member: Member | undefined, thing: Thing): boolean =>
  member !== undefined && (member.done.includes(thing.id) || member.done.includes(lookedAt(thing)));

/** Of several with one name, the nearest that is still to be searched or, after that, each in turn. */
export function thingCalled(inquiry: Investigation, player: Player, typed: string): Thing {
  const member = inquiry.sides.memberOf(player);
  const unit = unitOf(inquiry, player);
  const all = meant(
    thingsOf(inquiry.placeOf(player)),
    thingName,
    typed,
    'You see no such thing here. /look lists what there is.',
  );
  const fresh = all.filter((thing) => !hasSearched(member, thing));
  const last = lastCalled.get(player);
  const thing =
    fresh
      .filter((one) => one !== last)
      .sort((a, b) => (unit ? distance(unit, a) - distance(unit, b) : 0))[0] ??
    all[(all.findIndex((one) => one === last) + 1) % all.length] ??
    all[0];
  lastCalled.set(player, thing);
  return thing;
}
