/** What the server sends to those who watch the floor. */
import * as v from 'valibot';
import { CASE_MESSAGES, type CaseMessage } from './case-messages.js';
import { FURNITURE_KINDS } from './catalogue.js';
import { coordinate, eighths, id, quarterTurns } from './commands.js';
import { decorKeys } from './decor.js';
import {
  GAMES,
  MAX_BOTS,
  MAX_HEIGHT,
  MAX_ITEMS,
  MAX_PETS,
  MAX_PLAYERS,
  MAX_SIDE,
  POSTURES,
  UNIT_KINDS,
  type GameState,
  type Item,
  type RoomState,
  type Unit,
} from './model.js';
import { flag, integer, list, oneOf, openTable, readJson, text, variant } from './schema.js';

export const FLOOR_VERSION = 1;
export const MAX_NAME = 200;
export const MAX_SPEECH = 256;
/** Numbers for each unit in `Delta.moves`: key, x, y, z, facing and an index into POSTURES. */
export const MOVE_FIELDS = 6;

/** What one tick changed. Parts with nothing to say are left out. */
export interface Delta {
  type: 'delta';
  tick: number;
  gone?: number[];
  /** Units that are new, or changed in more than their pose. */
  units?: Unit[];
  moves?: number[];
  removed?: number[];
  items?: Item[];
  /** Pairs of a tile's index and its new height. */
  heights?: number[];
  game?: GameState | null;
  speech?: { key: number; text: string }[];
}

export type FloorMessage =
  | { type: 'snapshot'; version: number; tick: number; you: number; canEdit: boolean; room: RoomState }
  | Delta
  | { type: 'rights'; canEdit: boolean }
  | { type: 'notice'; text: string }
  | { type: 'refused'; reason: string }
  | CaseMessage;

const MAX_UNITS = MAX_PLAYERS + MAX_BOTS + MAX_PETS;
const TILES = MAX_SIDE * MAX_SIDE;
const name = text(MAX_NAME);
const place = { x: coordinate, y: coordinate };
const z = integer(0, 2 * MAX_HEIGHT);

const units = list(
  openTable({
    key: id,
    kind: oneOf(UNIT_KINDS),
    ...place,
    z,
    facing: eighths,
    posture: oneOf(POSTURES),
    name,
    figure: name,
    hand: name,
    team: name,
    mount: id,
    owner: id,
    saddle: flag,
    publicRide: flag,
  }),
  MAX_UNITS,
);

const items = list(
  openTable({
    id,
    kind: oneOf(FURNITURE_KINDS),
    ...place,
    z,
    facing: quarterTurns,
    state: integer(0, 6),
    label: name,
    value: name,
    picture: v.optional(name),
  }),
  MAX_ITEMS,
);

const game = v.nullable(
  openTable({
    name: oneOf(GAMES),
    startTick: id,
    endTick: id,
    teams: list(openTable({ name, score: id }), 4),
    winner: v.nullable(name),
  }),
);

const message = variant(
  {
    snapshot: {
      version: integer(FLOOR_VERSION, FLOOR_VERSION),
      tick: id,
      you: id,
      canEdit: flag,
      room: openTable({
        name,
        heightmap: list(text(MAX_SIDE), MAX_SIDE),
        ...decorKeys(MAX_SIDE),
        heights: list(integer(-1, MAX_HEIGHT), TILES),
        doors: list(openTable({ ...place, area: name }), 64),
        spots: list(openTable({ side: name, ...place, facing: eighths }), 256),
        units,
        items,
        game,
      }),
    },
    delta: {
      tick: id,
      gone: list(id, TILES),
      units,
      moves: list(id, MAX_UNITS * MOVE_FIELDS),
      removed: list(id, 4 * MAX_ITEMS),
      items,
      heights: list(id, 2 * TILES),
      game: v.optional(game),
      speech: list(openTable({ key: id, text: text(MAX_SPEECH) }), TILES),
    },
    rights: { canEdit: flag },
    notice: { text: text(1024) },
    refused: { reason: text(1024) },
    ...CASE_MESSAGES,
  },
  openTable,
);

export function parseFloorMessage(json: string): FloorMessage {
  return readJson(message, json);
}
