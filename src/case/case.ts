/** A case as immutable values. An edit makes new ones and shares the rest, so undo is keeping the old `Case`. */
import type { ShoutKind } from '../protocol/ic-message.js';
import type { BANNERS, Evidence } from '../protocol/shared-packets.js';
import type { CasePlace } from './places.js';
import type { Sourced } from './toml/record.js';

/** Stays with a thing through every edit. Reading a file again gives the same id to whatever is unchanged. */
export type Id = string;

export interface Part extends Sourced {
  readonly id: Id;
}

export type Banner = keyof typeof BANNERS;

/** What happens as a line begins, in this order. Here and below, '' is none. */
interface StageCues {
  readonly background: string;
  readonly music: string;
  readonly banner: Banner | '';
  /** The name of an item that now joins the record. */
  readonly enters: string;
}

/** One step of a case. With neither `who` nor `says` it is only its cues, and with `says` alone it is narration. */
export interface Line extends Part, StageCues {
  /** The name of a role. */
  readonly who: string;
  readonly says: string;
  /** A sprite's name, an emote's label or its number. '' is `normal`, or else the first. */
  readonly emote: string;
  /** Speaks with no sprite. */
  readonly narrator: boolean;
  /** '' is the role's. */
  readonly side: string;
  readonly showname: string;
  readonly color: number;
  readonly shout: ShoutKind | '';
  /** A named custom shout's file, with its extension. */
  readonly shoutFile: string;
  /** The name of the item that the speaker holds up. */
  readonly shows: string;
  /** Null plays the preanimation if the char.ini asks for it. */
  readonly pre: boolean | null;
  readonly immediate: boolean;
  readonly flip: boolean;
  readonly additive: boolean;
  readonly screenshake: boolean;
  readonly realization: boolean;
  readonly slide: boolean;
  /** Null is the emote's own, and '' is silence. */
  readonly sfx: string | null;
  readonly effect: string;
  readonly effectSound: string;
  /** '' is the emote's own. */
  readonly blips: string;
  /** Null is the emote's own. */
  readonly desk: number | null;
  readonly x: number;
  readonly y: number;
  /** The role who stands with the speaker. */
  readonly with: string;
  readonly withEmote: string;
  readonly withX: number;
  readonly withY: number;
  readonly withFlip: boolean;
  /** Whether the speaker stands behind that role. */
  readonly behind: boolean;
  /** A line of help for everyone, in OOC. */
  readonly tip: string;
  /** Holds a scripted trial until a player says something. */
  readonly waits: boolean;
  /** For whoever runs the case. It is never sent or filmed. */
  readonly note: string;
}

export interface Statement extends Line {
  /** What the counsel says in pressing it, when the counsel is played from the script. */
  readonly question: string;
  /** What pressing brings out. */
  readonly pressed: readonly Line[];
  /** The name of the item that ends the testimony when presented here. */
  readonly answer: string;
  /** What the counsel says in presenting that. */
  readonly objection: string;
}

/** Lines, then an investigation if it has places, and then a testimony if it has statements. */
export interface Scene extends Part {
  readonly title: string;
  readonly note: string;
  /** Whether the statements are first heard through, between banners. */
  readonly testimony: boolean;
  readonly lines: readonly Line[];
  /** The names of the places that are open. Everyone starts in the first. */
  readonly places: readonly string[];
  /** The names of the clues that end the investigation. */
  readonly needs: readonly string[];
  /** Its time limit, or 0. */
  readonly minutes: number;
  /** Heard between the testimony and its cross-examination. */
  readonly briefing: readonly Line[];
  /** Heard each time the counsel runs past the last statement. */
  readonly hint: readonly Line[];
  readonly statements: readonly Statement[];
}

export interface Role extends Part {
  /** What lines call it, and what the chatbox does if it is not the character's folder. */
  readonly name: string;
  /** The character's folder. '' is the role's name. */
  readonly character: string;
  /** '' is the character's own. */
  readonly side: string;
  /** For this role's player alone. */
  readonly brief: string;
}

export interface Item extends Part, Evidence {
  /** Stays out of the record until a line `enters` it. */
  readonly later: boolean;
  /** Null if it is public. Otherwise the roles that see it before it is presented, who may be none. */
  readonly secret: readonly string[] | null;
}

export interface Case extends Sourced {
  /** The version of the file's format. */
  readonly format: number;
  readonly title: string;
  readonly author: string;
  /** For everyone. */
  readonly summary: string;
  /** For whoever runs the case. */
  readonly notes: string;
  /** Where it opens. */
  readonly background: string;
  /** The role that cross-examines. With none, that is whoever plays a character outside the cast. */
  readonly counsel: string;
  /** The percentage of the usual reading time that each line gets. */
  readonly pace: number;
  /** The cost of wrong evidence, out of ten. */
  readonly penalty: number;
  readonly cast: readonly Role[];
  /** For an objection without evidence, which costs nothing. */
  readonly emptyHanded: readonly Line[];
  readonly wrong: readonly Line[];
  readonly won: readonly Line[];
  readonly lost: readonly Line[];
  readonly evidence: readonly Item[];
  readonly places: readonly CasePlace[];
  readonly scenes: readonly Scene[];
}

export const BLANK_LINE: Line = {
  id: '',
  background: '',
  music: '',
  banner: '',
  enters: '',
  who: '',
  says: '',
  emote: '',
  narrator: false,
  side: '',
  showname: '',
  color: 0,
  shout: '',
  shoutFile: '',
  shows: '',
  pre: null,
  immediate: false,
  flip: false,
  additive: false,
  screenshake: false,
  realization: false,
  slide: true,
  sfx: null,
  effect: '',
  effectSound: '',
  blips: '',
  desk: null,
  x: 0,
  y: 0,
  with: '',
  withEmote: '',
  withX: 0,
  withY: 0,
  withFlip: false,
  behind: false,
  tip: '',
  waits: false,
  note: '',
};
export const BLANK_STATEMENT: Statement = {
  ...BLANK_LINE,
  question: '',
  pressed: [],
  answer: '',
  objection: '',
};
export const BLANK_SCENE: Scene = {
  id: '',
  title: '',
  note: '',
  testimony: true,
  lines: [],
  places: [],
  needs: [],
  minutes: 0,
  briefing: [],
  hint: [],
  statements: [],
};
export const BLANK_ROLE: Role = { id: '', name: '', character: '', side: '', brief: '' };
export const BLANK_ITEM: Item = { id: '', name: '', description: '', image: '', later: false, secret: null };
export const BLANK_CASE: Case = {
  format: 0,
  title: '',
  author: '',
  summary: '',
  notes: '',
  background: '',
  counsel: '',
  pace: 100,
  penalty: 3,
  cast: [],
  emptyHanded: [],
  wrong: [],
  won: [],
  lost: [],
  evidence: [],
  places: [],
  scenes: [],
};

export const FORMAT = 1;

let idsMade = 0;

/** An id that no reading of a file gives. */
export const freshId = (): Id => `+${++idsMade}`;

/** Each of these also copies: `newLine(line)` is the same line under a new id. */
export const newLine = (set: Partial<Line> = {}): Line => ({ ...BLANK_LINE, ...set, id: freshId() });
export const newRole = (set: Partial<Role> = {}): Role => ({ ...BLANK_ROLE, ...set, id: freshId() });
export const newItem = (set: Partial<Item> = {}): Item => ({ ...BLANK_ITEM, ...set, id: freshId() });

export function newStatement(set: Partial<Statement> = {}): Statement {
  return { ...BLANK_STATEMENT, ...set, id: freshId(), pressed: set.pressed?.map(newLine) ?? [] };
}

export function newScene(set: Partial<Scene> = {}): Scene {
  const scene = { ...BLANK_SCENE, ...set };
  return {
    ...scene,
    id: freshId(),
    lines: scene.lines.map(newLine),
    briefing: scene.briefing.map(newLine),
    hint: scene.hint.map(newLine),
    statements: scene.statements.map(newStatement),
  };
}

export const newCase = (set: Partial<Case> = {}): Case => ({
  ...BLANK_CASE,
  format: FORMAT,
  scenes: [newScene()],
  ...set,
});

export const isStatement = (line: Line): line is Statement => 'pressed' in line;

/** Whether the line puts a message on the stage. */
export const isSpoken = ({ who, says }: Line): boolean => who !== '' || says !== '';

/** The background or the music as these lines leave it, or ''. */
export function lastCue(lines: readonly Line[], cue: 'background' | 'music'): string {
  return lines.findLast((line) => line[cue] !== '')?.[cue] ?? '';
}

/** The line of the file where a thing stood when it was read, or 0. */
export const fileLineOf = ({ source }: Sourced): number => source?.line ?? 0;
