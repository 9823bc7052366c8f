import * as v from 'valibot';
import { FURNITURE_KINDS } from './catalogue.js';
import { coordinate, quarterTurns } from './commands.js';
import { MAX_HEIGHT, MAX_ITEMS, MAX_PETS, SPECIES } from './model.js';
import { flag, integer, list, oneOf, read, table, text } from './schema.js';

export const SAVE_VERSION = 1;

/** Which entry of the room's file a thing came from, or '' if a player added it. */
const origin = text(400);

const savedItem = table({
  origin,
  kind: oneOf(FURNITURE_KINDS),
  x: coordinate,
  y: coordinate,
  z: integer(0, MAX_HEIGHT),
  facing: quarterTurns,
  state: integer(0, 6),
  label: text(64),
  value: text(200),
  picture: v.optional(text(200)),
});

const savedPet = table({
  origin,
  name: text(64),
  species: oneOf(SPECIES),
  x: coordinate,
  y: coordinate,
  owner: text(1024),
  saddle: flag,
  publicRide: flag,
});

const savedRoom = table({
  version: integer(SAVE_VERSION, SAVE_VERSION),
  /** Entries of the room's file that players have picked up or dismissed. */
  removed: list(origin, MAX_ITEMS + MAX_PETS),
  items: list(savedItem, 4 * MAX_ITEMS),
  pets: list(savedPet, 4 * MAX_PETS),
});

export type SavedItem = v.InferOutput<typeof savedItem>;
export type SavedPet = v.InferOutput<typeof savedPet>;
export type SavedRoom = v.InferOutput<typeof savedRoom>;

export function parseSavedRoom(data: unknown): SavedRoom {
  return read(savedRoom, data);
}

/**
 * Joins what was saved with what the room's file lists now, so that neither players' changes nor edits
 * to the file are lost: entries new to the file appear, and those taken out of it go.
 */
export function reconcile<T extends { origin: string }>(listed: T[], saved: T[], removed: string[]): T[] {
  const inFile = new Set(listed.map((entry) => entry.origin));
  const accounted = new Set([...removed, ...saved.map((entry) => entry.origin)]);
  return [
    ...saved.filter((entry) => entry.origin === '' || inFile.has(entry.origin)),
    ...listed.filter((entry) => !accounted.has(entry.origin)),
  ];
}
