/** Plays an investigation through on paper. Nothing is ever used up, so no order of play can shut a clue away. */
import type { Goal } from '../room/walking.js';
import type { Case, Id, Item, Scene } from './case.js';
import { folded, itemNamed, placeNamed } from './names.js';
import { beside, onto, reachIn } from './on-foot.js';
import {
  type CasePlace,
  isGate,
  type Lead,
  type Thing,
  thingsOf,
  type Topic,
  type Witness,
} from './places.js';

/** One thing that a player can do. */
export type Move =
  | { readonly kind: 'search'; readonly place: CasePlace; readonly lead: Thing }
  | {
      readonly kind: 'talk' | 'show';
      readonly place: CasePlace;
      readonly lead: Topic;
      readonly witness: Witness;
    };

export interface Means {
  readonly items: ReadonlySet<Item>;
  /** What is or can be in hand, in lower case. */
  readonly hands: ReadonlySet<string>;
  readonly opened: ReadonlySet<Id>;
  readonly visited: ReadonlySet<CasePlace>;
}

export interface Exploration extends Means {
  /** All that could be done, in an order that works. */
  readonly moves: readonly Move[];
  /** Those of them that yielded something new. */
  readonly fruitful: readonly Move[];
}

export const itemsNamed = (value: Case, names: readonly string[]): Item[] => [
  ...new Set(names.flatMap((name) => itemNamed(value, name) ?? [])),
];

export const placesOf = (value: Case, scene: Scene): CasePlace[] => [
  ...new Set(scene.places.flatMap((name) => placeNamed(value, name) ?? [])),
];

/** The first place, and those that no door leads to. They are open to everyone from the start. */
export function freePlaces(value: Case, scene: Scene): CasePlace[] {
  const places = placesOf(value, scene);
  const behindDoors = places.flatMap(({ doors }) => doors.map(({ to }) => placeNamed(value, to)));
  return places.filter((place, at) => at === 0 || !behindDoors.includes(place));
}

export function movesIn(place: CasePlace): Move[] {
  return [
    ...thingsOf(place).map((lead): Move => ({ kind: 'search', place, lead })),
    ...place.witnesses.flatMap((witness) => [
      ...witness.topics.map((lead): Move => ({ kind: 'talk', place, lead, witness })),
      ...witness.answers.map((lead): Move => ({ kind: 'show', place, lead, witness })),
    ]),
  ];
}

/** Its clue, and whatever its lines bring out. */
export const yieldOf = (value: Case, { clue, lines }: Lead): Item[] =>
  itemsNamed(value, [...lines.flatMap(({ enters, shows }) => [enters, shows]), clue]);

export const needsOf = ({ kind, lead }: Move): readonly string[] =>
  kind === 'show' ? [lead.name, ...lead.needs] : lead.needs;

/** The names that are not among `items`. */
export const lacking = (value: Case, items: ReadonlySet<Item>, names: readonly string[]): string[] =>
  names.filter((name) => {
    const item = itemNamed(value, name);
    return !item || !items.has(item);
  });

export const isReady = (value: Case, { items, hands }: Pick<Means, 'items' | 'hands'>, move: Move): boolean =>
  lacking(value, items, needsOf(move)).length === 0 &&
  (move.lead.holding === '' || hands.has(folded(move.lead.holding)));

export const goalOf = (move: Move): Goal => beside(move.kind === 'search' ? move.lead : move.witness);

const matters = ({ lead }: Move): boolean =>
  lead.clue !== '' || lead.gives !== '' || lead.lines.length > 0 || isGate(lead);

export function explore(
  value: Case,
  scene: Scene,
  start: Partial<Means>,
  skips: (move: Move) => boolean = () => false,
): Exploration {
  const open = placesOf(value, scene);
  const means = {
    items: new Set(start.items),
    hands: new Set(start.hands),
    opened: new Set(start.opened),
    visited: new Set([...(start.visited ?? []), ...freePlaces(value, scene)]),
  };
  const { items, hands, opened, visited } = means;
  const worth = (): number => items.size + hands.size + opened.size + visited.size;
  const moves: Move[] = [];
  const fruitful: Move[] = [];
  const left = new Map(
    open.map((place) => [place, new Set(movesIn(place).filter((move) => matters(move) && !skips(move)))]),
  );

  function comb(place: CasePlace): void {
    const reach = reachIn(value, place, means);
    for (const hand of reach.hands) hands.add(hand);
    for (const move of left.get(place) ?? []) {
      if (!isReady(value, means, move) || !reach.reaches(goalOf(move), move.lead.holding)) continue;
      const before = worth();
      for (const item of yieldOf(value, move.lead)) items.add(item);
      if (move.lead.gives !== '') hands.add(folded(move.lead.gives));
      if (isGate(move.lead)) opened.add(move.lead.id);
      left.get(place)?.delete(move);
      moves.push(move);
      if (worth() > before) fruitful.push(move);
    }
    for (const door of place.doors) {
      const beyond = open.find((other) => other === placeNamed(value, door.to));
      if (beyond && lacking(value, items, door.needs).length === 0 && reach.reaches(onto(door)))
        visited.add(beyond);
    }
  }

  function untilDry(round: () => void): void {
    let before;
    do {
      before = worth();
      round();
    } while (worth() > before);
  }
  untilDry(() => visited.forEach((place) => untilDry(() => comb(place))));
  return { ...means, moves, fruitful };
}

const fallsShort = (value: Case, scene: Scene, { items }: Means): boolean =>
  lacking(value, items, scene.needs).length > 0;

/** The clues that nobody can end the scene without: those that it waits for, and all that they take. */
export function assuredIn(value: Case, scene: Scene, had: ReadonlySet<Item>): Item[] {
  const needed = itemsNamed(value, scene.needs);
  const isUnavoidable = (item: Item): boolean =>
    fallsShort(
      value,
      scene,
      explore(value, scene, { items: had }, ({ lead }) => yieldOf(value, lead).includes(item)),
    );
  const found = [...explore(value, scene, { items: had }).items].filter((item) => !had.has(item));
  return found.filter((item) => needed.includes(item) || isUnavoidable(item));
}

/** What can be done now that brings the scene's end nearer. */
export function nextMove(value: Case, scene: Scene, start: Means): Move | undefined {
  const { fruitful } = explore(value, scene, start);
  if (!fallsShort(value, scene, start)) return fruitful[0];
  // Dropping each move that the others can do without leaves a way with nothing to spare.
  const way = new Set(fruitful.map(({ lead }) => lead));
  for (const { lead } of fruitful) {
    way.delete(lead);
    if (
      fallsShort(
        value,
        scene,
        explore(value, scene, start, (move) => !way.has(move.lead)),
      )
    )
      way.add(lead);
  }
  return fruitful.find(({ lead }) => way.has(lead));
}
