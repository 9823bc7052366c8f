/** How each family of servers behaves with its default settings. */
import { escapeField } from './frame.js';

export type Family = 'akashi' | 'tsuserver3' | 'kfo' | 'assize' | 'unknown';

/** At most `count` packets in any `ms`. */
export interface Rate {
  readonly count: number;
  readonly ms: number;
}

/** `packet` covers everything sent; the others cover one kind each. */
export type RateKind = 'packet' | 'ic' | 'ooc' | 'music' | 'banner' | 'penalty' | 'evidence' | 'modCall';

export interface Quirks {
  readonly family: Family;
  /** Whether lengths are of the escaped text. */
  readonly countsEscaped: boolean;
  /** Python counts code points; Qt and JavaScript count UTF-16 units. */
  readonly countsCodePoints: boolean;
  readonly icLimit: number;
  readonly oocLimit: number;
  readonly shownameLimit: number;
  readonly oocNameLimit: number;
  /** The largest frame that the server takes, in UTF-8 bytes. */
  readonly frameLimit: number;
  readonly lastColor: number;
  /** After anyone's message, an area takes no other for `base + min(most, perCharacter * length)` ms. */
  readonly icGap: { readonly base: number; readonly perCharacter: number; readonly most: number };
  readonly rates: Readonly<Partial<Record<RateKind, Rate>>>;
  /** Which earlier line a message may not repeat: the player's own last, or the area's last if it is theirs. */
  readonly refusesRepeatOf: 'own' | 'area' | null;
  /** Whether IC text may not open with a link or with `((`. */
  readonly refusesOocInIc: boolean;
  readonly allowsNarrator: boolean;
  /** Whether tracks and areas are listed, and must be asked for, with `&` unescaped. */
  readonly rawAmpersandInLists: boolean;
  /** Whether a message's side becomes the player's, for pairing and evidence, without `/pos`. */
  readonly messageSetsSide: boolean;
  /** Whether the password follows a bare `/login` as a line of its own. */
  readonly twoStepLogin: boolean;
  /** Whether kicks and bans go by the MA packet rather than by commands. */
  readonly takesModAction: boolean;
}

const TSUSERVER3: Quirks = {
  family: 'tsuserver3',
  countsEscaped: true,
  countsCodePoints: true,
  icLimit: 256,
  oocLimit: 256,
  shownameLimit: 15,
  oocNameLimit: 30,
  frameLimit: 8192,
  lastColor: 8,
  icGap: { base: 100, perCharacter: 60, most: 2900 },
  rates: {
    music: { count: 3, ms: 20_000 },
    banner: { count: 5, ms: 10_000 },
    modCall: { count: 1, ms: 30_000 },
  },
  refusesRepeatOf: 'area',
  refusesOocInIc: false,
  allowsNarrator: false,
  rawAmpersandInLists: true,
  messageSetsSide: false,
  twoStepLogin: false,
  takesModAction: false,
};

const KFO: Quirks = {
  ...TSUSERVER3,
  family: 'kfo',
  shownameLimit: 20,
  lastColor: 11,
  icGap: { base: 200, perCharacter: 0, most: 0 },
  rates: { ...TSUSERVER3.rates, ooc: { count: 5, ms: 5000 } },
  refusesOocInIc: true,
  allowsNarrator: true,
  rawAmpersandInLists: false,
  messageSetsSide: true,
};

const AKASHI: Quirks = {
  family: 'akashi',
  countsEscaped: false,
  countsCodePoints: false,
  icLimit: 256,
  oocLimit: 256,
  shownameLimit: 30,
  oocNameLimit: 30,
  frameLimit: 16_384,
  lastColor: 11,
  icGap: { base: 250, perCharacter: 0, most: 0 },
  // Banners must be more than five whole clock seconds apart.
  rates: { packet: { count: 8, ms: 1000 }, banner: { count: 1, ms: 6000 } },
  refusesRepeatOf: 'own',
  refusesOocInIc: false,
  allowsNarrator: true,
  rawAmpersandInLists: false,
  messageSetsSide: true,
  twoStepLogin: true,
  takesModAction: true,
};

const FOUR_A_SECOND: Rate = { count: 4, ms: 1000 };

const ASSIZE: Quirks = {
  ...AKASHI,
  family: 'assize',
  icLimit: 512,
  oocLimit: 1024,
  frameLimit: 32_768,
  icGap: { base: 0, perCharacter: 0, most: 0 },
  rates: {
    packet: { count: 30, ms: 1000 },
    ic: FOUR_A_SECOND,
    ooc: FOUR_A_SECOND,
    music: FOUR_A_SECOND,
    banner: { count: 2, ms: 1000 },
    penalty: { count: 2, ms: 1000 },
    evidence: FOUR_A_SECOND,
    modCall: { count: 1, ms: 30_000 },
  },
  refusesRepeatOf: null,
  twoStepLogin: false,
};

/** The strictest pace of any family, without guessing at what the server would refuse. */
const UNKNOWN: Quirks = {
  ...KFO,
  family: 'unknown',
  shownameLimit: 30,
  icGap: AKASHI.icGap,
  rates: { ...KFO.rates, ...AKASHI.rates },
  refusesRepeatOf: null,
  refusesOocInIc: false,
};

/** The software name in our own host's ID packet. */
export const ASSIZE_SOFTWARE = 'Assize';

/** The quirks of the server that gave this software name in its ID packet. */
export function quirksOf(software: string): Quirks {
  if (software === ASSIZE_SOFTWARE) return ASSIZE;
  if (/akashi/i.test(software)) return AKASHI;
  if (/kfo/i.test(software)) return KFO;
  return /tsuserver/i.test(software) ? TSUSERVER3 : UNKNOWN;
}

/** The length of some text, as the server counts it against its limits. */
export function countedLength(text: string, quirks: Quirks): number {
  const counted = quirks.countsEscaped ? escapeField(text) : text;
  return quirks.countsCodePoints ? Array.from(counted).length : counted.length;
}

/** How long, in ms, the area refuses IC messages after one with this text. */
export function icGapAfter(text: string, quirks: Quirks): number {
  const { base, perCharacter, most } = quirks.icGap;
  return base + Math.min(most, perCharacter * countedLength(text, quirks));
}
