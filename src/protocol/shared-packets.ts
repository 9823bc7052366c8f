/** Packets that read the same in both directions, and the values that both directions use. */
import type { Fields, FieldValue } from './frame.js';

export interface Evidence {
  readonly name: string;
  readonly description: string;
  /** A file in `evidence/`, with its extension. */
  readonly image: string;
}

/** The character id of a player who only watches. */
export const SPECTATOR = -1;

/** A penalty bar runs from 0 to this. */
export const FULL_BAR = 10;
export const PENALTY_BARS = ['defense', 'prosecution'] as const;
export type PenaltyBar = (typeof PENALTY_BARS)[number];

export const CASE_ROLES = ['defense', 'prosecution', 'judge', 'jury', 'stenographer'] as const;
export type CaseRole = (typeof CASE_ROLES)[number];

/** Bits of an MC packet's `effects`. */
export const MUSIC_EFFECT = { fadeIn: 1, fadeOut: 2, syncPosition: 4, noRepeat: 8 } as const;

/** The track that stops the music. */
export const STOP_TRACK = '~stop.mp3';

/** An entry of the music list with neither an extension nor a folder heads the tracks after it. */
export function isHeading(entry: string): boolean {
  return !/[./]/.test(entry);
}

/** Whether playing this entry silences its channel. */
export function stopsMusic(entry: string): boolean {
  return entry === STOP_TRACK || isHeading(entry);
}

/** The RT packets of the stock banners. */
export const BANNERS = {
  testimony: { name: 'testimony1', variant: 0 },
  'end-testimony': { name: 'testimony1', variant: 1 },
  'cross-examination': { name: 'testimony2', variant: 0 },
  'not-guilty': { name: 'judgeruling', variant: 0 },
  guilty: { name: 'judgeruling', variant: 1 },
} as const;

export type SharedPacket =
  | { type: 'HP'; bar: PenaltyBar; value: number }
  /** A banner: `testimony1`, `testimony2`, `judgeruling` or a custom name. */
  | { type: 'RT'; name: string; variant: number }
  | { type: 'CASEA'; text: string; roles: readonly CaseRole[] }
  /** JSON text, which this layer does not read. */
  | { type: 'FLOOR'; payload: string };

export function readRoles(fields: Fields, first: number): CaseRole[] {
  return CASE_ROLES.filter((_, index) => fields.flag(first + index));
}

export function writeRoles(roles: readonly CaseRole[]): boolean[] {
  return CASE_ROLES.map((role) => roles.includes(role));
}

export const SHARED_DECODERS = {
  HP: (f: Fields) => ({ bar: f.choice(0, PENALTY_BARS, 1), value: f.integer(1) }),
  RT: (f: Fields) => ({ name: f.text(0), variant: f.integer(1, 0) }),
  CASEA: (f: Fields) => ({ text: f.text(0), roles: readRoles(f, 1) }),
  FLOOR: (f: Fields) => ({ payload: f.text(0) }),
};

export function writeShared(packet: SharedPacket): FieldValue[] {
  switch (packet.type) {
    case 'HP':
      return [PENALTY_BARS.indexOf(packet.bar) + 1, packet.value];
    case 'RT':
      return packet.variant === 0 && packet.name !== 'judgeruling'
        ? [packet.name]
        : [packet.name, packet.variant];
    case 'CASEA':
      return [packet.text, ...writeRoles(packet.roles)];
    case 'FLOOR':
      return [packet.payload];
  }
}
