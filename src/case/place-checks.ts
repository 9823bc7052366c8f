/** What is wrong with a case's places, and the proof that each clue that a scene waits for can be reached. */
import { t } from '../common/i18n.js';
import { DataError } from '../room/schema.js';
import type { Case, Item, Scene } from './case.js';
import { investigations } from './cues.js';
import {
  type Exploration,
  goalOf,
  itemsNamed,
  lacking,
  type Move,
  movesIn,
  needsOf,
  placesOf,
  yieldOf,
} from './explore.js';
import { folded, placeNamed } from './names.js';
import { planOrFault, reachIn } from './on-foot.js';
import { type CasePlace, leadsOf, thingName } from './places.js';
import {
  evidenceProblems,
  nameProblems,
  type Problem,
  problem,
  roleProblems,
  type Subject,
} from './problems.js';

function* unknownPlaces(
  value: Case,
  about: Subject,
  key: string,
  names: readonly string[],
): Generator<Problem> {
  for (const name of names.filter((one) => !placeNamed(value, one)))
    yield problem('unknown-place', about, `${key}: ${t('no place is named "{name}"', { name })}`, key);
}

function* planProblems(value: Case, place: CasePlace): Generator<Problem> {
  const fault = planOrFault(value, place);
  if (!(fault instanceof DataError)) return;
  const [, list = '', index = '', cause = ''] = /^(\w+)\[(\d+)\](.*)/s.exec(fault.message) ?? [];
  const parts: Record<string, readonly Subject[]> = {
    furniture: place.furniture,
    doors: place.doors,
    bots: place.witnesses,
  };
  const part = parts[list]?.[Number(index)];
  yield problem(
    'bad-place',
    part ?? place,
    `${place.name}: ${part ? cause.replace(/^(\.|: )/, '') : fault.message}`,
  );
}

function* partProblems(value: Case, place: CasePlace): Generator<Problem> {
  yield* planProblems(value, place);
  for (const tile of place.tiles) if (tile.name === '') yield problem('bad-name', tile, t('it needs a name'));
  for (const lead of leadsOf(place)) {
    yield* evidenceProblems(value, lead, 'clue', [lead.clue]);
    yield* evidenceProblems(value, lead, 'needs', lead.needs);
  }
  for (const door of place.doors) {
    yield* unknownPlaces(value, door, 'to', [door.to]);
    yield* evidenceProblems(value, door, 'needs', door.needs);
  }
  for (const witness of place.witnesses) {
    yield* roleProblems(value, witness, 'who', witness.who);
    yield* nameProblems(witness.topics);
    for (const answer of witness.answers) {
      if (answer.name === '') yield problem('bad-name', answer, t('it needs a name'));
      yield* evidenceProblems(value, answer, 'name', [answer.name]);
    }
  }
}

/** Why a move was never made. */
function obstacle(value: Case, end: Exploration, move: Move): string {
  const { place, lead } = move;
  const name = move.kind === 'search' ? thingName(move.lead) : move.witness.who;
  const [clue] = lacking(value, end.items, needsOf(move));
  if (!end.visited.has(place)) return t('no open door leads to {place}', { place: place.name });
  if (!reachIn(value, place, end).reaches(goalOf(move))) return t('nobody can walk up to {name}', { name });
  if (clue !== undefined) return t('{name} first needs "{clue}", which cannot be had', { name, clue });
  if (end.hands.has(folded(lead.holding)))
    return t('nobody gets to {name} with "{hand}" still in hand', { name, hand: lead.holding });
  return t('{name} needs "{hand}" in hand, which cannot be had', { name, hand: lead.holding });
}

function unreachable(value: Case, scene: Scene, end: Exploration, item: Item): Problem {
  const source = placesOf(value, scene)
    .flatMap(movesIn)
    .find(({ lead }) => yieldOf(value, lead).includes(item));
  const cause = source ? obstacle(value, end, source) : t('nothing in this scene’s places yields it');
  const message = t('"{name}" cannot be reached: {cause}', { name: item.name, cause });
  return problem('unreachable', source?.lead ?? scene, message, source ? 'clue' : 'needs');
}

export function* placeProblems(value: Case): Generator<Problem> {
  yield* nameProblems(value.places);
  for (const place of value.places) yield* partProblems(value, place);
  for (const scene of value.scenes) {
    yield* unknownPlaces(value, scene, 'places', scene.places);
    yield* evidenceProblems(value, scene, 'needs', scene.needs);
    if (scene.places.length === 0 && scene.needs.length > 0)
      yield problem('unreachable', scene, t('this scene waits for clues, but has no places'), 'needs');
  }
  if (value.places.length === 0) return;

  const searches = [...investigations(value)];
  const reported = new Set<Item>();
  for (const [scene, { end }] of searches) {
    for (const item of itemsNamed(value, lacking(value, end.items, scene.needs))) {
      reported.add(item);
      yield unreachable(value, scene, end, item);
    }
  }
  const made = new Set(searches.flatMap(([, { end }]) => end.moves.map(({ lead }) => lead)));
  for (const place of value.places) {
    const last = searches.findLast(([scene]) => placesOf(value, scene).includes(place))?.[1];
    if (!last)
      yield problem('never-found', place, t('no scene lists {place} in its places', { place: place.name }));
    for (const move of movesIn(place)) {
      const [clue] = itemsNamed(value, [move.lead.clue]);
      if (!last || !clue || reported.has(clue) || made.has(move.lead)) continue;
      const cause = obstacle(value, last.end, move);
      yield problem(
        'never-found',
        move.lead,
        t('"{name}" cannot be reached: {cause}', { name: clue.name, cause }),
        'clue',
      );
    }
  }
}
