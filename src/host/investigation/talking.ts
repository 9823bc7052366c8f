/** Asking witnesses about their topics, and showing them evidence. */
import { newLine } from '../../case/case.js';
import { isReady, type Move } from '../../case/explore.js';
import { itemNamed } from '../../case/names.js';
import { beside } from '../../case/on-foot.js';
import { witnessName } from '../../case/place-plan.js';
import type { Topic, Witness } from '../../case/places.js';
import type { Player } from '../game/player.js';
import { refuse } from '../problems.js';
import type { Performance } from '../troupe/performance.js';
import type { Member } from '../troupe/progress.js';
import type { Investigation } from './investigation.js';
import { ready, reap, unwaiting } from './legwork.js';
import { meant } from './matching.js';
import { walkUp } from './moving.js';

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

const MOST_WAITING = 100;

/** A witness takes only so much at once, so that nobody can bury their side in lines. */
function listening(performance: Performance): Performance {
  return performance.backlog > MOST_WAITING ? refuse('Hear the witness out first.') : performance;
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
