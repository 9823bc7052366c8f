/** What searching and talking share. */
import type { Line } from '../../case/case.js';
import { isReady, type Move, yieldOf } from '../../case/explore.js';
import { itemNamed } from '../../case/names.js';
import { witnessName } from '../../case/place-plan.js';
import { isGate, thingName } from '../../case/places.js';
import { foundLine } from '../../case/search-lines.js';
import type { Player } from '../game/player.js';
import type { Member } from '../troupe/progress.js';
import type { Investigation } from './investigation.js';

/** Nobody is there to answer a line that waits. */
export const unwaiting = (lines: readonly Line[]): Line[] => lines.map((line) => ({ ...line, waits: false }));

export const ready = (inquiry: Investigation, player: Player, move: Move): boolean =>
  isReady(inquiry.troupe.value, inquiry.meansOf(player), move);

/** Gives what a move yields, and returns the lines that announce it. */
export function reap(inquiry: Investigation, player: Player, member: Member, move: Move): Line[] {
  const { sides, grounds, troupe } = inquiry;
  const { place, lead } = move;
  const source = move.kind === 'search' ? thingName(move.lead) : witnessName(troupe.value, move.witness);
  const origin = { by: player.character?.name ?? player.label, place: place.name, source };
  const clue = itemNamed(troupe.value, lead.clue);
  const fresh = yieldOf(troupe.value, lead).filter((item) => sides.give(member.side, item, origin));
  if (lead.gives !== '' && lead.gives !== member.hand) {
    inquiry.noteHand(player, lead.gives);
    grounds
      .floorOf(grounds.placeOf(player) ?? place)
      ?.enqueue({ type: 'hand', player: player.id, hand: lead.gives });
  }
  if (isGate(lead)) grounds.open(place, lead);
  sides.noteDone(member.side, lead.id);
  inquiry.changed();
  return clue && fresh.includes(clue) ? [foundLine(lead.id, clue)] : [];
}
