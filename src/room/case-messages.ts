/** The floor's messages and requests for playing a case: its investigations, and the choices of its trial. */
import * as v from 'valibot';
import { MAX_BOTS, MAX_ITEMS, MAX_PLAYERS, MAX_SIDE } from './model.js';
import { flag, integer, list, oneOf, openTable, text, type Variant, word } from './schema.js';

/** `choose` takes these. `continue` answers a line that waits. */
export const STEPS = ['back', 'next', 'continue'] as const;
/** `press` and `present` are made with an IC line that has a shout. */
const CHOICES = [...STEPS, 'press', 'present'] as const;
export type Step = (typeof STEPS)[number];
export type Choice = (typeof CHOICES)[number];

export const MAX_LIMIT_SECONDS = 86_400;
/** The longest name, and the longest description or hint. */
export const MAX_LABEL = 200;
export const MAX_PROSE = 4000;
const MAX_THINGS = MAX_ITEMS + MAX_SIDE * MAX_SIDE;
const MAX_LEADS = 1000;

const name = text(MAX_LABEL);
const prose = text(MAX_PROSE);
const count = integer(0, Number.MAX_SAFE_INTEGER);
const coordinate = integer(0, MAX_SIDE - 1);

const finds = list(openTable({ clue: name, by: name, place: name, source: name }), MAX_LEADS);

const investigation = openTable({
  title: name,
  place: name,
  description: prose,
  /** '' until the player has joined one. */
  side: name,
  /** Null with no time limit. */
  msLeft: v.nullable(count),
  /** How many clues the scene waits for, and how many of those the player lacks. */
  needed: count,
  missing: count,
  /** `item` is the piece's id in the room, or 0 for a tile. */
  things: list(
    openTable({ id: count, name, x: coordinate, y: coordinate, item: count, searched: flag }),
    MAX_THINGS,
  ),
  /** Each is the name of a bot in the room. */
  witnesses: list(name, MAX_BOTS),
  /** The places that `go` can be asked for. */
  exits: list(name, MAX_LEADS),
  finds,
});

const standing = openTable({
  side: name,
  players: list(name, MAX_PLAYERS),
  missing: count,
  finds,
  /** Finds that this CM may not see. */
  withheld: count,
});

export const CASE_MESSAGES = {
  /** All that this player may know, whenever it changes. Null once it is over. */
  investigation: { state: v.nullable(investigation) },
  /** What a search showed. `closeUp` is a picture in `evidence/`, and `clue` names what is new, if anything. */
  result: { name, text: prose, closeUp: name, clue: name },
  topics: { witness: name, topics: list(openTable({ name, heard: flag }), MAX_LEADS) },
  hint: { text: prose },
  /** For CMs. It is empty for someone who has stopped being one. */
  overview: { sides: list(standing, MAX_PLAYERS) },
  /** Empty while the cast is speaking. `statement` counts from 1, and is 0 outside a cross-examination. */
  choices: { choices: list(oneOf(CHOICES), CHOICES.length), statement: count, statements: count },
};

export const CASE_REQUESTS = {
  search: { thing: count },
  /** Without a topic, it greets the witness and asks for `topics`. */
  talk: { witness: word(MAX_LABEL), topic: v.optional(word(MAX_LABEL)) },
  show: { witness: word(MAX_LABEL), evidence: word(MAX_LABEL) },
  go: { place: word(MAX_LABEL) },
  /** Without a side, it asks for one. With one it is a CM's, and without text it is the case's own. */
  hint: { side: v.optional(word(MAX_LABEL)), text: v.optional(word(MAX_PROSE)) },
  /** Without a clue, it gives the next that the side needs. */
  grant: { side: word(MAX_LABEL), clue: v.optional(word(MAX_LABEL)) },
  /** 0 lifts the limit. */
  limit: { seconds: integer(0, MAX_LIMIT_SECONDS) },
  proceed: {},
  choose: { choice: oneOf(STEPS) },
};

export type CaseMessage = Variant<typeof CASE_MESSAGES>;
export type CaseRequest = Variant<typeof CASE_REQUESTS>;
export type InvestigationState = v.InferOutput<typeof investigation>;
export type Standing = v.InferOutput<typeof standing>;
export type Find = v.InferOutput<typeof finds>[number];

export const isCaseRequest = (request: { type: string }): request is CaseRequest =>
  Object.hasOwn(CASE_REQUESTS, request.type);
