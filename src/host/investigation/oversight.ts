/** What a CM may do for the sides. None of it tells the CM of a clue that nobody has found. */
import { isClue, isSecret } from '../../case/evidence.js';
import { type Move, nextMove } from '../../case/explore.js';
import { itemNamed } from '../../case/names.js';
import { witnessName } from '../../case/place-plan.js';
import { thingName } from '../../case/places.js';
import type { Player } from '../game/player.js';
import { requireManager, requireSteward, requireWithin } from '../game/rights.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { Member } from '../troupe/progress.js';
import type { Investigation } from './investigation.js';

function directions({ troupe }: Investigation, move: Move): string {
  const where = `in ${move.place.name}`;
  if (move.kind === 'search') return `Search this ${where}: ${thingName(move.lead)}.`;
  const name = witnessName(troupe.value, move.witness);
  return move.kind === 'talk'
    ? `Ask ${name}, ${where}, about this: ${move.lead.name}.`
    : `Show ${name}, ${where}, this: ${move.lead.name}.`;
}

const nextFor = (inquiry: Investigation, member: Member): Move | undefined =>
  nextMove(inquiry.troupe.value, inquiry.scene, inquiry.meansOf(member));

function sendHint({ views }: Investigation, player: Player, text: string): void {
  player.tell(`Hint: ${text}`);
  views.send(player, { type: 'hint', text });
}

/** The member of a side who has got furthest. A CM who plays may not favour their own side over another. */
function leaderOf(inquiry: Investigation, manager: Player, typed: string): Member {
  const { sides } = inquiry;
  const side = typed.toLowerCase();
  requireManager(manager);
  const [leader] = sides.membersOf(side).sort((a, b) => inquiry.missing(a) - inquiry.missing(b));
  if (!leader)
    refuse(`Nobody investigates for that side. The sides are: ${sides.names.join(', ') || 'none yet'}.`);
  if (sides.memberOf(manager)?.side === side && sides.names.length > 1)
    refuse('You search for that side yourself, so another CM must help it.');
  return leader;
}

/** Only what the author wrote to be asked for, and only where no CM decides. */
export function askForHint(inquiry: Investigation, player: Player): void {
  const member = inquiry.memberFor(player);
  if (inquiry.sides.overseers.length > 0) refuse('Hints here are up to the CM.');
  const text = nextFor(inquiry, member)?.lead.hint ?? '';
  sendHint(
    inquiry,
    player,
    text || 'Search what you have not, ask every topic, and show the witnesses your finds.',
  );
}

export function hint(inquiry: Investigation, manager: Player, side: string, given = ''): void {
  const leader = leaderOf(inquiry, manager, side);
  requireWithin(LIMITS.oocText, 'A hint', given);
  const move = given === '' ? nextFor(inquiry, leader) : undefined;
  const text = move
    ? move.lead.hint || directions(inquiry, move)
    : given || refuse('That side has nothing left to find.');
  for (const player of inquiry.sides.playersOf(leader.side)) sendHint(inquiry, player, text);
  inquiry.troupe.area.announce(`${manager.label} gave ${leader.side} a hint.`);
}

export function grant(inquiry: Investigation, manager: Player, side: string, name = ''): void {
  const { troupe, sides } = inquiry;
  const { value, area } = troupe;
  const leader = leaderOf(inquiry, manager, side);
  const had = sides.itemsOf(leader.key);
  const item =
    name === ''
      ? (inquiry.assured.find((one) => !had.has(one)) ?? refuse('That side has every clue that it needs.'))
      : (itemNamed(value, name) ?? refuse('The case has no evidence of that name.'));
  if (isSecret(item) && !isClue(value, item)) refuse('That is a role’s secret, and no clue.');
  if (!sides.give(leader.side, item, { by: '', place: '', source: 'granted by the CM' }))
    refuse('That side already has it.');
  area.announce(`${manager.label} granted ${leader.side} a clue.`);
  inquiry.changed();
  inquiry.endIfSolved(troupe.performance);
}

export function enlist(inquiry: Investigation, manager: Player, player: Player, side: string): void {
  requireWithin(LIMITS.label, 'The name of a side', side);
  const { sides } = inquiry;
  const leaves = /^none$/i.test(side);
  const isFree = leaves ? sides.findsOf(manager.key).length === 0 : !sides.memberOf(manager);
  if (player === manager && !isFree) refuse('Another CM must change your side.');
  if (leaves) sides.discharge(player);
  else sides.enlist(player, inquiry.placeOf(player).name, side);
  inquiry.changed();
}

/** 0 lifts it. */
export function setLimit(inquiry: Investigation, manager: Player, seconds: number): void {
  requireManager(manager);
  inquiry.limit.set(seconds === 0 ? null : seconds * 1000);
  inquiry.troupe.area.announce(`${manager.label} ${seconds === 0 ? 'lifted the' : 'set a'} time limit.`);
  inquiry.changed();
}

/** Ending it hands over clues, so a player may end only a scene that waits for none. */
export function proceed(inquiry: Investigation, player: Player): void {
  if (inquiry.scene.needs.length > 0) requireManager(player);
  else requireSteward(player);
  inquiry.end(`${player.label} called everyone back.`);
}
