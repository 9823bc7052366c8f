/** The places of a case, where its clues are found. */
import { CATALOGUE, type FurnitureKind } from '../room/catalogue.js';
import type { Flooring, Patch, Walls } from '../room/decor.js';
import type { Compass, Point } from '../room/geometry.js';
import type { Line, Part } from './case.js';
import type { Sourced } from './toml/record.js';

/** Something to search or to ask about. Here and below, '' is none. */
export interface Lead extends Part {
  readonly name: string;
  /** The names of the evidence that must be had first. */
  readonly needs: readonly string[];
  /** What must be in hand. */
  readonly holding: string;
  /** The name of the item that it yields. That item stays out of the record until then. */
  readonly clue: string;
  /** What it puts in the hand. */
  readonly gives: string;
  /** For a side that is stuck, when this is what it should try next. */
  readonly hint: string;
  /** Played to the finder's side. */
  readonly lines: readonly Line[];
}

/** A tile to search. */
export interface Thing extends Lead, Readonly<Point> {
  readonly description: string;
  /** A picture in `evidence/`. */
  readonly closeUp: string;
  /** Read in place of the description and close-up until `needs` and `holding` are met. */
  readonly locked: string;
}

/** Furniture. With no name it goes by its kind. A gate with `needs` or `holding` opens when searched with them. */
export interface Piece extends Thing {
  readonly kind: FurnitureKind;
  readonly facing: Compass;
  /** A picture in `evidence/`, drawn in place of its kind's. */
  readonly picture: string;
  /** These three are as in a room file. */
  readonly state: number;
  readonly label: string;
  readonly value: string;
}

/** What a witness can be asked. As an answer, its name is that of the evidence that is shown. */
export interface Topic extends Lead {
  /** Everyone hears it, and not only the side that asked. */
  readonly aloud: boolean;
}

export interface Witness extends Part, Readonly<Point> {
  /** The name of a role. */
  readonly who: string;
  readonly facing: Compass;
  /** The greeting. */
  readonly lines: readonly Line[];
  /** For evidence that has no answer. */
  readonly shrug: readonly Line[];
  readonly topics: readonly Topic[];
  readonly answers: readonly Topic[];
}

export interface Door extends Part, Readonly<Point> {
  /** The name of a place. */
  readonly to: string;
  readonly needs: readonly string[];
  /** Read by those who lack what it needs. */
  readonly locked: string;
}

export interface PlacePatch extends Sourced, Readonly<Patch> {}

export interface CasePlace extends Part {
  readonly name: string;
  readonly description: string;
  readonly background: string;
  readonly music: string;
  /** A row of text for each row of tiles, as in a room file. */
  readonly heightmap: string;
  readonly flooring: Flooring;
  readonly walls: Walls;
  readonly patches: readonly PlacePatch[];
  /** Where players appear. */
  readonly x: number;
  readonly y: number;
  /** Stacked in this order. */
  readonly furniture: readonly Piece[];
  readonly tiles: readonly Thing[];
  readonly doors: readonly Door[];
  /** A room file's rules, as plain data. They are edited only in the file. */
  readonly wired: unknown;
  readonly witnesses: readonly Witness[];
}

const BLANK_LEAD: Lead = {
  id: '',
  name: '',
  needs: [],
  holding: '',
  clue: '',
  gives: '',
  hint: '',
  lines: [],
};
export const BLANK_THING: Thing = { ...BLANK_LEAD, x: 0, y: 0, description: '', closeUp: '', locked: '' };
export const BLANK_PIECE: Piece = {
  ...BLANK_THING,
  kind: 'crate',
  facing: 'south',
  picture: '',
  state: 0,
  label: '',
  value: '',
};
export const BLANK_TOPIC: Topic = { ...BLANK_LEAD, aloud: false };
export const BLANK_WITNESS: Witness = {
  id: '',
  who: '',
  x: 0,
  y: 0,
  facing: 'south',
  lines: [],
  shrug: [],
  topics: [],
  answers: [],
};
export const BLANK_DOOR: Door = { id: '', x: 0, y: 0, to: '', needs: [], locked: '' };
export const BLANK_PATCH: PlacePatch = { flooring: 'parquet', x: 0, y: 0, width: 1, depth: 1 };
export const BLANK_PLACE: CasePlace = {
  id: '',
  name: '',
  description: '',
  background: '',
  music: '',
  heightmap: Array.from({ length: 8 }, () => '00000000').join('\n'),
  flooring: 'parquet',
  walls: 'panelling',
  patches: [],
  x: 0,
  y: 0,
  furniture: [],
  tiles: [],
  doors: [],
  wired: undefined,
  witnesses: [],
};

export const isPiece = (lead: Lead): lead is Piece => 'kind' in lead;

/** Pieces and then tiles. On the wire, a thing's id is its place here plus one. */
export const thingsOf = ({ furniture, tiles }: CasePlace): Thing[] => [...furniture, ...tiles];

export const thingName = (thing: Thing): string =>
  thing.name || (isPiece(thing) ? thing.kind.replaceAll('_', ' ') : 'floor');

export const leadsOf = (place: CasePlace): Lead[] => [
  ...thingsOf(place),
  ...place.witnesses.flatMap(({ topics, answers }) => [...topics, ...answers]),
];

export const isGate = (lead: Lead): lead is Piece => isPiece(lead) && CATALOGUE[lead.kind].surface === 'gate';

/** Whether it is a gate that only a search opens. */
export const isBarred = (lead: Lead): boolean =>
  isGate(lead) && (lead.needs.length > 0 || lead.holding !== '');
