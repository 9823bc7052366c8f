/** What everyone in a room can see. The server's state and each client's mirror have this one shape. */
import type { FurnitureKind } from './catalogue.js';
import type { Decor } from './decor.js';
import type { Point } from './geometry.js';

export const TICK_MS = 500;
/** Heights are whole numbers of quarter units. */
export const QUARTERS = 4;
export const MAX_SIDE = 64;
export const MAX_ITEMS = 1500;
export const MAX_HEIGHT = 48 * QUARTERS;
export const MAX_BOTS = 25;
export const MAX_PETS = 25;
export const MAX_PLAYERS = 500;

export const UNIT_KINDS = ['player', 'bot', 'pet'] as const;
export const POSTURES = ['stand', 'sit', 'lie'] as const;
export const SPECIES = ['horse', 'dog', 'cat'] as const;
export const GAMES = ['jury', 'points'] as const;
export const JURY_TEAMS = ['guilty', 'not guilty'] as const;
export type Posture = (typeof POSTURES)[number];
export type Species = (typeof SPECIES)[number];
export type GameName = (typeof GAMES)[number];
export type Vote = (typeof JURY_TEAMS)[number];

/** Players count up from 1, bots down from -1 and pets down from -2^40. No unit has key 0. */
export const NOBODY = 0;
export const playerKey = (player: number): number => player + 1;
export const playerOf = (key: number): number => key - 1;
export const botKey = (serial: number): number => -1 - serial;
export const petKey = (serial: number): number => -(2 ** 40) - serial;

export const ticksIn = (seconds: number): number => Math.ceil((seconds * 1000) / TICK_MS);

export interface Pose extends Point {
  z: number;
  facing: number;
  posture: Posture;
}

export interface Traits {
  name: string;
  /** An AO2 character folder, or a pet's species. */
  figure: string;
  /** What the unit carries, or ''. */
  hand: string;
  team: string;
  /** The key of the pet this unit rides. */
  mount: number;
  /** The key of a pet's owner, while the owner is here. */
  owner: number;
  saddle: boolean;
  publicRide: boolean;
}

export interface Unit extends Pose, Traits {
  key: number;
  kind: (typeof UNIT_KINDS)[number];
}

export interface Item extends Point {
  id: number;
  kind: FurnitureKind;
  z: number;
  facing: number;
  state: number;
  /** Names the item to wired rules, and pairs teleports. */
  label: string;
  /** What a tray or an urn hands out, a team plate's team, or the area a teleport leads to. */
  value: string;
  /** A picture in `evidence/`, drawn in place of its kind's. */
  picture?: string | undefined;
}

export interface Door extends Point {
  area: string;
}

export interface Spot extends Point {
  side: string;
  facing: number;
}

export interface GameState {
  name: GameName;
  startTick: number;
  endTick: number;
  teams: { name: string; score: number }[];
  /** The winning team, or '' for a draw. Null while the game runs. */
  winner: string | null;
}

export interface RoomState extends Decor {
  name: string;
  heightmap: string[];
  /** The top of each tile's stack, row by row; -1 for void. */
  heights: number[];
  doors: Door[];
  spots: Spot[];
  units: Unit[];
  items: Item[];
  game: GameState | null;
}
