/** 0 hidden, 1 shown, 2-5 change between the preanimation and the text. */
export const DESK_MODS = [0, 1, 2, 3, 4, 5] as const;
export type DeskMod = (typeof DESK_MODS)[number];

/** 0 plain, 1 preanimation, 5 zoom, 6 preanimation then zoom. */
export type EmoteMod = 0 | 1 | 5 | 6;

/** In the order of their numbers on the wire, from 1. */
export const SHOUTS = ['holdit', 'objection', 'takethat', 'custom'] as const;
export type ShoutKind = (typeof SHOUTS)[number];

export interface Shout {
  readonly kind: ShoutKind;
  /** A named custom shout's file in `custom_objections/`, with its extension; otherwise empty. */
  readonly file: string;
}

/** Percent of the viewport; y grows downwards. */
export interface Offset {
  readonly x: number;
  readonly y: number;
}

/** Whom the speaker asks to stand with. */
export interface PairRequest {
  readonly charId: number;
  /** True when the speaker stands behind the other character. */
  readonly speakerBehind: boolean;
}

/** Another character on stage, as the server resolved it from their latest message. */
export interface Companion extends PairRequest {
  readonly character: string;
  readonly emote: string;
  readonly offset: Offset;
  readonly flip: boolean;
}

export interface FrameMark {
  readonly frame: number;
  /** A sound's name, or `1` for a shake or a flash. */
  readonly value: string;
}

/** Marks on the frames of each of a message's three animations. */
export interface FrameMarks {
  readonly preanim: readonly FrameMark[];
  readonly talk: readonly FrameMark[];
  readonly idle: readonly FrameMark[];
}

export interface Effect {
  readonly name: string;
  /** The misc folder holding the effect; empty for the theme's. */
  readonly folder: string;
  readonly sound: string;
}

/** What both directions share. Text is unescaped, and "none" is always `''` or `null`. */
export interface IcLine {
  readonly deskMod: DeskMod;
  readonly preanim: string;
  /** The character's folder, which differs from the slot's in an iniswap. */
  readonly character: string;
  /** Empty for a narrator post. */
  readonly emote: string;
  readonly text: string;
  readonly side: string;
  readonly sfx: string;
  readonly emoteMod: EmoteMod;
  /** The sender's slot, or -1 for the server. */
  readonly charId: number;
  /** In units of 40 ms. */
  readonly sfxDelay: number;
  readonly shout: Shout | null;
  /** Position in the server's evidence list plus one; 0 for none. */
  readonly evidence: number;
  readonly flip: boolean;
  readonly realization: boolean;
  readonly color: number;
  readonly showname: string;
  readonly offset: Offset;
  readonly immediate: boolean;
  readonly loopSfx: boolean;
  readonly screenshake: boolean;
  readonly frameShakes: FrameMarks;
  readonly frameFlashes: FrameMarks;
  readonly frameSounds: FrameMarks;
  readonly additive: boolean;
  readonly effect: Effect | null;
  /** Empty leaves the choice to the character's char.ini. */
  readonly blips: string;
  readonly slide: boolean;
}

/** An in-character message as a client sends it. */
export interface IcRequest extends IcLine {
  readonly pair: PairRequest | null;
}

/** An in-character message as the server relays it. */
export interface IcMessage extends IcLine {
  readonly partner: Companion | null;
  /** KFO-Server's third character. */
  readonly third: Companion | null;
}

export const NO_OFFSET: Offset = { x: 0, y: 0 };

export const NO_FRAME_MARKS: FrameMarks = { preanim: [], talk: [], idle: [] };

/** A line with nothing set, to spread under the fields that matter. */
export const BLANK_LINE: IcLine = {
  deskMod: 1,
  preanim: '',
  character: '',
  emote: '',
  text: '',
  side: 'wit',
  sfx: '',
  emoteMod: 0,
  charId: -1,
  sfxDelay: 0,
  shout: null,
  evidence: 0,
  flip: false,
  realization: false,
  color: 0,
  showname: '',
  offset: NO_OFFSET,
  immediate: false,
  loopSfx: false,
  screenshake: false,
  frameShakes: NO_FRAME_MARKS,
  frameFlashes: NO_FRAME_MARKS,
  frameSounds: NO_FRAME_MARKS,
  additive: false,
  effect: null,
  blips: '',
  slide: false,
};

export const BLANK_MESSAGE: IcMessage = { ...BLANK_LINE, partner: null, third: null };

/** Whether the text waits for the preanimation to end. */
export function blocksOnPreanim({ emoteMod }: IcLine): boolean {
  return emoteMod === 1 || emoteMod === 6;
}
