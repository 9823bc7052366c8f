/** Searching things, talking to witnesses and showing them evidence. */
import { type Line, newLine } from '../../case/case.js';
import { isReady, type Move, yieldOf } from '../../case/explore.js';
import { itemNamed } from '../../case/names.js';
import { beside } from '../../case/on-foot.js';
import { witnessName } from '../../case/place-plan.js';
import { isGate, type Thing, thingName, thingsOf, type Topic, type Witness } from '../../case/places.js';
import { foundLine } from '../../case/search-lines.js';
import { distance } from '../../room/geometry.js';
import type { Player } from '../game/player.js';
import { refuse } from '../problems.js';
import type { Performance } from '../trial/performance.js';
import type { Investigation } from './investigation.js';
import { meant } from './matching.js';
import { unitOf, walkUp } from './moving.js';
import type { Member } from './progress.js';

/** Nobody is there to answer a line that waits. */
const unwaiting = (lines: readonly Line[]): Line[] => lines.map((line) => ({ ...line, waits: false }));

const ready = (inquiry: Investigation, player: Player, move: Move): boolean =>
  isReady(inquiry.troupe.value, inquiry.meansOf(player), move);

/** Gives what a move yields, and returns the lines that announce it. */
function reap(inquiry: Investigation, player: Player, member: Member, move: Move): Line[] {
  const { sides, grounds, troupe } = inquiry;
  const { place, lead } = move;
  const source = move.kind === 'search' ? thingName(move.lead) : witnessName(troupe.value, move.witness);
  const origin = { by: player.character?.name ?? player.label, place: place.name, source };
  const clue = itemNamed(troupe.value, lead.clue);
  const fresh = yieldOf(troupe.value, lead).filter((item) => sides.give(member.side, item, origin));
  if (lead.gives !== '' && lead.gives !== member.hand) {
    member.hand = lead.gives;
    grounds
      .floorOf(grounds.placeOf(player) ?? place)
      ?.enqueue({ type: 'hand', player: player.id, hand: lead.gives });
    player.tell(`You now hold: ${lead.gives}.`);
  }
  if (isGate(lead)) grounds.open(place, lead);
  sides.noteDone(member.side, lead.id);
  inquiry.changed();
  return clue && fresh.includes(clue) ? [foundLine(lead.id, clue)] : [];
}

export function search(inquiry: Investigation, player: Player, thing: Thing): void {
  const place = inquiry.placeOf(player);
  const move: Move = { kind: 'search', place, lead: thing };
  walkUp(inquiry, player, beside(thing), (member) => {
    const opens = ready(inquiry, player, move);
    const usual = isGate(thing) ? (opens ? 'It opens.' : 'It will not open.') : 'Nothing here stands out.';
    const locked = opens ? '' : thing.locked;
    const text =
      locked || thing.description || (opens && thing.clue !== '' ? 'There is something here.' : usual);
    const isNew = !member.done.includes(thing.id);
    player.tell(`${thingName(thing)}: ${text}`);
    const found = opens ? reap(inquiry, player, member, move) : [];
    const closeUp = opens ? thing.closeUp : '';
    inquiry.views.send(player, {
      type: 'result',
      name: thingName(thing),
      text,
      closeUp,
      clue: found[0]?.shows ?? '',
    });
    if (opens) {
      const aside = inquiry.asideFor(member.side, place);
      if (isNew || found.length > 0) aside.add([...unwaiting(thing.lines), ...found]);
      inquiry.endIfSolved(aside);
    } else if (locked === '') {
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

const lastCalled = new WeakMap<Player, Thing>();

export function witnessCalled(inquiry: Investigation, player: Player, typed: string): Witness {
  const { witnesses } = inquiry.placeOf(player);
  const nameOf = (witness: Witness): string => witnessName(inquiry.troupe.value, witness);
  const none =
    witnesses.length === 0
      ? 'There is nobody here to ask.'
      : `You can ask: ${witnesses.map(nameOf).join(', ')}.`;
  return meant(witnesses, nameOf, typed, none)[0];
}

function openTopics(inquiry: Investigation, player: Player, witness: Witness): Topic[] {
  const place = inquiry.placeOf(player);
  const means = inquiry.meansOf(player);
  return witness.topics.filter((lead) =>
    isReady(inquiry.troupe.value, means, { kind: 'talk', place, lead, witness }),
  );
}

function offerTopics(inquiry: Investigation, player: Player, witness: Witness): void {
  if (!inquiry.grounds.placeOf(player)?.witnesses.includes(witness)) return;
  const name = witnessName(inquiry.troupe.value, witness);
  const done = inquiry.sides.memberOf(player)?.done ?? [];
  const topics = openTopics(inquiry, player, witness).map((topic) => ({
    name: topic.name,
    heard: done.includes(topic.id),
  }));
  const rows = topics.map((topic, at) => `${at + 1}. ${topic.name}${topic.heard ? ' (heard)' : ''}`);
  player.tell(
    rows.length === 0
      ? `You have nothing to ask ${name} for now. /show ${name} EVIDENCE may help.`
      : [`Ask with /talk ${name} and a number:`, ...rows].join('\n'),
  );
  inquiry.views.send(player, { type: 'topics', witness: name, topics });
}

/** A witness takes only so much at once, so that nobody can bury their side in lines. */
function listening(performance: Performance): Performance {
  return performance.backlog > 100 ? refuse('Hear the witness out first.') : performance;
}

/** What it yields comes after its lines. */
function hear(
  inquiry: Investigation,
  player: Player,
  member: Member,
  move: Extract<Move, { witness: Witness }>,
): void {
  const aside = listening(inquiry.asideFor(member.side, move.place));
  const stage = move.lead.aloud ? listening(inquiry.troupe.performance) : aside;
  const after = (): void => {
    aside.add(reap(inquiry, player, member, move));
    offerTopics(inquiry, player, move.witness);
    inquiry.endIfSolved(aside);
  };
  stage.add([...unwaiting(move.lead.lines), () => inquiry.attempt(player, after)]);
}

/** A topic is given by name, or by its number among those on offer. */
export function talk(inquiry: Investigation, player: Player, witness: Witness, typed = ''): void {
  const place = inquiry.placeOf(player);
  walkUp(inquiry, player, beside(witness), (member) => {
    if (!member.done.includes(witness.id)) inquiry.asideFor(member.side, place).add(unwaiting(witness.lines));
    inquiry.sides.noteDone(member.side, witness.id);
    if (typed === '') {
      offerTopics(inquiry, player, witness);
      return;
    }
    const topics = openTopics(inquiry, player, witness);
    const none = `That is nothing to ask about. /talk ${witnessName(inquiry.troupe.value, witness)} lists the topics.`;
    const lead =
      topics.find(({ name }) => name === typed) ??
      topics[Number(typed) - 1] ??
      meant(topics, ({ name }) => name, typed, none)[0];
    hear(inquiry, player, member, { kind: 'talk', place, lead, witness });
  });
}

export function show(inquiry: Investigation, player: Player, witness: Witness, typed: string): void {
  const { area, value } = inquiry.troupe;
  const place = inquiry.placeOf(player);
  const [shown] = meant(area.evidenceFor(player), ({ name }) => name, typed, 'You have no such evidence.');
  walkUp(inquiry, player, beside(witness), (member) => {
    const item = itemNamed(value, shown.name);
    const answer = witness.answers
      .filter(({ name }) => item && itemNamed(value, name) === item)
      .map((lead) => ({ kind: 'show', place, lead, witness }) as const)
      .findLast((move) => ready(inquiry, player, move));
    const shrug =
      witness.shrug.length > 0
        ? unwaiting(witness.shrug)
        : [newLine({ who: witness.who, says: 'That means nothing to me.' })];
    if (answer) hear(inquiry, player, member, answer);
    else listening(inquiry.asideFor(member.side, place)).add(shrug);
  });
}
