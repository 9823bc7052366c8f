/** What a server sends. `type` is the header on the wire. */
import type { IcMessage } from './ic-message.js';
import type { Evidence, SharedPacket } from './shared-packets.js';

export const AREA_COLUMNS = ['players', 'status', 'manager', 'lock'] as const;
export const TIMER_ACTIONS = ['run', 'pause', 'show', 'hide'] as const;
export const PLAYER_FIELDS = ['name', 'character', 'showname', 'area'] as const;
export const JUDGE_CONTROLS = ['by-side', 'hidden', 'shown'] as const;
export const AUTH_STATES = ['logged-out', 'failed', 'logged-in'] as const;

export type JudgeControls = (typeof JUDGE_CONTROLS)[number];
export type AuthState = (typeof AUTH_STATES)[number];

export interface CharacterSlot {
  readonly name: string;
  readonly description: string;
}

export type ServerPacket =
  | SharedPacket
  | { type: 'decryptor' }
  | { type: 'ID'; playerId: number; software: string; version: string }
  | { type: 'PN'; players: number; maxPlayers: number; description: string }
  | { type: 'FL'; flags: readonly string[] }
  | { type: 'ASS'; url: string }
  | { type: 'SI'; characters: number; evidence: number; music: number }
  | { type: 'SC'; characters: readonly CharacterSlot[] }
  /** For clients to tell the two lists apart, `music` must open with exactly one category. */
  | { type: 'SM'; areas: readonly string[]; music: readonly string[] }
  | { type: 'FA'; areas: readonly string[] }
  | { type: 'FM'; music: readonly string[] }
  | { type: 'DONE' }
  | { type: 'CharsCheck'; taken: readonly boolean[] }
  | { type: 'PV'; playerId: number; charId: number }
  | { type: 'MS'; message: IcMessage }
  | { type: 'CT'; name: string; text: string; fromServer: boolean }
  /** Channel 0 is music and 1 ambience; `effects` holds MUSIC_EFFECT bits. */
  | {
      type: 'MC';
      track: string;
      charId: number;
      showname: string;
      loop: boolean;
      channel: number;
      effects: number;
    }
  /** With a `side`, even an empty one, the scene changes at once; with null, at the next message. */
  | { type: 'BN'; background: string; side: string | null }
  | { type: 'SP'; side: string }
  | { type: 'SD'; sides: readonly string[] }
  | { type: 'LE'; items: readonly Evidence[] }
  /** One value an area. */
  | { type: 'ARUP'; column: (typeof AREA_COLUMNS)[number]; values: readonly string[] }
  | { type: 'TI'; timer: number; action: (typeof TIMER_ACTIONS)[number]; ms: number }
  | { type: 'JD'; controls: JudgeControls }
  | { type: 'AUTH'; state: AuthState }
  /** A call for moderators. */
  | { type: 'ZZ'; text: string }
  | { type: 'PR'; playerId: number; present: boolean }
  | { type: 'PU'; playerId: number; field: (typeof PLAYER_FIELDS)[number]; value: string }
  /** Kicked, banned, refused entry, and a pop-up notice. */
  | { type: 'KK'; reason: string }
  | { type: 'KB'; reason: string }
  | { type: 'BD'; reason: string }
  | { type: 'BB'; text: string }
  | { type: 'CHECK' }
  | { type: 'ST'; subtheme: string; reload: boolean }
  /** Mutes and unmutes a character; -1 is everyone. */
  | { type: 'MU'; charId: number }
  | { type: 'UM'; charId: number };

export type ServerPacketOf<T extends ServerPacket['type']> = Extract<ServerPacket, { type: T }>;
