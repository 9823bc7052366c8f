/** Making and changing the parts of places. Each `new…` also copies, under a new id. */
import { type Case, freshId, newLine } from './case.js';
import { placeNamed } from './names.js';
import {
  BLANK_DOOR,
  BLANK_PIECE,
  BLANK_PLACE,
  BLANK_THING,
  BLANK_TOPIC,
  BLANK_WITNESS,
  type CasePlace,
  type Door,
  type Lead,
  type Piece,
  type Thing,
  type Topic,
  type Witness,
} from './places.js';

const fresh = <T extends Lead | Witness>(part: T): T => ({
  ...part,
  id: freshId(),
  lines: part.lines.map(newLine),
});

export const newTile = (set: Partial<Thing> = {}): Thing => fresh({ ...BLANK_THING, ...set });
export const newPiece = (set: Partial<Piece> = {}): Piece => fresh({ ...BLANK_PIECE, ...set });
export const newTopic = (set: Partial<Topic> = {}): Topic => fresh({ ...BLANK_TOPIC, ...set });
export const newDoor = (set: Partial<Door> = {}): Door => ({ ...BLANK_DOOR, ...set, id: freshId() });

export function newWitness(set: Partial<Witness> = {}): Witness {
  const { shrug, topics, answers, ...rest } = fresh({ ...BLANK_WITNESS, ...set });
  return { ...rest, shrug: shrug.map(newLine), topics: topics.map(newTopic), answers: answers.map(newTopic) };
}

export function newPlace(set: Partial<CasePlace> = {}): CasePlace {
  const place = { ...BLANK_PLACE, ...set };
  return {
    ...place,
    id: freshId(),
    furniture: place.furniture.map(newPiece),
    tiles: place.tiles.map(newTile),
    doors: place.doors.map(newDoor),
    witnesses: place.witnesses.map(newWitness),
  };
}

/** `change` returns a part itself to leave it be. */
interface Changes {
  readonly lead?: <T extends Lead>(lead: T, isAnswer: boolean) => T;
  readonly witness?: (witness: Witness) => Witness;
  readonly door?: (door: Door) => Door;
}

/** `whole` itself if no entry of these lists has changed. */
function withLists<T extends object>(whole: T, lists: { [K in keyof T]?: T[K] & readonly unknown[] }): T {
  const unchanged = Object.entries(lists).every(([key, list]) =>
    (list as unknown[]).every((entry, at) => entry === (whole[key as keyof T] as unknown[])[at]),
  );
  return unchanged ? whole : { ...whole, ...lists };
}

const same = <T>(part: T): T => part;

export function mapPlaces(value: Case, changes: Changes): Case {
  const { lead = same, witness = same, door = same } = changes;
  const each = <T extends Lead>(leads: readonly T[], isAnswer = false): T[] =>
    leads.map((one) => lead(one, isAnswer));
  const places = value.places.map((place) =>
    withLists(place, {
      furniture: each(place.furniture),
      tiles: each(place.tiles),
      doors: place.doors.map(door),
      witnesses: place.witnesses.map((one) =>
        witness(withLists(one, { topics: each(one.topics), answers: each(one.answers, true) })),
      ),
    }),
  );
  return withLists(value, { places });
}

/** Renames a place wherever it is named. */
export function renamePlace(value: Case, place: CasePlace, name: string): Case {
  const rename = (old: string): string => (placeNamed(value, old)?.id === place.id ? name : old);
  const { places } = mapPlaces(value, { door: (door) => ({ ...door, to: rename(door.to) }) });
  return {
    ...value,
    places: places.map((one) => (one.id === place.id ? { ...one, name } : one)),
    scenes: value.scenes.map((scene) => ({ ...scene, places: scene.places.map(rename) })),
  };
}
