import * as v from 'valibot';
import { CASE_REQUESTS } from './case-messages.js';
import { FURNITURE_KINDS } from './catalogue.js';
import { type GameName, GAMES, MAX_HEIGHT, MAX_SIDE, SPECIES, type Vote } from './model.js';
import { integer, oneOf, readJson, variant, word } from './schema.js';
import type { Goal } from './walking.js';

export const PET_ORDERS = ['follow', 'come', 'stay', 'sit', 'speak', 'free'] as const;
export const PET_SETTINGS = ['saddle', 'unsaddle', 'share', 'unshare', 'dismiss'] as const;
export type PetOrder = (typeof PET_ORDERS)[number] | (typeof PET_SETTINGS)[number];

export const coordinate = integer(0, MAX_SIDE - 1);
export const id = integer(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
export const eighths = integer(0, 7);
export const isQuarterTurn = v.check(
  (facing: number) => facing % 2 === 0,
  'furniture faces north, east, south or west',
);
export const quarterTurns = v.pipe(eighths, isQuarterTurn);

const placement = {
  x: coordinate,
  y: coordinate,
  facing: quarterTurns,
  z: v.optional(integer(0, MAX_HEIGHT)),
};

const floorCommand = variant({
  watch: {},
  unwatch: {},
  walk: { x: coordinate, y: coordinate },
  step: { facing: eighths },
  use: { item: id },
  drop: {},
  place: { kind: oneOf(FURNITURE_KINDS), ...placement },
  move: { item: id, ...placement },
  rotate: { item: id },
  pickup: { item: id },
  adopt: { species: oneOf(SPECIES), name: word(24) },
  order: { pet: id, order: oneOf([...PET_ORDERS, ...PET_SETTINGS]) },
  ride: { pet: id },
  dismount: {},
  play: { game: oneOf(GAMES) },
  ...CASE_REQUESTS,
});

/** What a client may ask for. */
export type FloorCommand = v.InferOutput<typeof floorCommand>;

export function parseFloorCommand(json: string): FloorCommand {
  return readJson(floorCommand, json);
}

export interface Profile {
  name: string;
  /** An AO2 character folder. An occupant without one is a spectator. */
  figure: string;
  canEdit: boolean;
  side?: string;
}

export interface Arrival extends Profile {
  player: number;
  /** Who owns the pets this player adopts. It lasts between visits, and is never sent to clients. */
  identity: string;
  /** The area just left. */
  from?: string;
  /** The label of the teleport to arrive on. */
  pad?: string;
}

/** What the server may ask for. */
export type RoomCommand =
  | ({ type: 'enter' } & Arrival)
  | ({ type: 'update'; player: number } & Partial<Profile>)
  | { type: 'leave'; player: number }
  | { type: 'say'; player: number; text: string }
  | { type: 'vote'; player: number; vote: Vote }
  | { type: 'floor'; player: number; command: FloorCommand }
  | { type: 'addBot'; name: string; figure: string; side?: string }
  | ({ type: 'approach'; player: number } & Goal)
  | { type: 'operate'; player: number; item: number }
  | { type: 'hand'; player: number; hand: string }
  | { type: 'open'; item: number }
  /** With `to`, only those players see the bubble. */
  | { type: 'botSay'; name: string; text: string; to?: readonly number[] }
  | { type: 'startGame'; game: GameName; seconds?: number };
