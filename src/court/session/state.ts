import type { ClientPacket } from '../../protocol/client-packets.js';
import { ALL_FEATURES, featuresOf, type Features } from '../../protocol/features.js';
import type { Dialect } from '../../protocol/dialects/dialect.js';
import { dialectOf } from '../../protocol/dialects/list.js';
import type { AuthState, CharacterSlot, JudgeControls } from '../../protocol/server-packets.js';
import { type CaseRole, FULL_BAR, type PenaltyBar, SPECTATOR } from '../../protocol/shared-packets.js';
import type { Area } from './areas.js';
import type { EvidenceChange, ListedEvidence } from './evidence.js';
import type { Hub } from './hubs.js';
import type { Player } from './players.js';
import { IDLE_TIMERS, type Timer } from './timers.js';

export interface ServerInfo {
  readonly software: string;
  readonly version: string;
  readonly players: number;
  readonly maxPlayers: number;
  readonly description: string;
  /** The http(s) address of its content, ending in a slash. */
  readonly assetUrl: string | null;
}

/** Why the server sent the player away. `flooded` is for sending or connecting too fast, and is no ban. */
export interface Farewell {
  readonly kind: 'kicked' | 'banned' | 'refused' | 'flooded';
  readonly reason: string;
}

export interface SessionState {
  readonly phase: 'greeting' | 'loading' | 'joined';
  readonly hardwareId: string;
  readonly server: ServerInfo;
  readonly features: Features;
  readonly dialect: Dialect;
  readonly playerId: number;
  readonly characters: readonly CharacterSlot[];
  readonly taken: readonly boolean[];
  /** The player's slot, SPECTATOR, or null while they have yet to choose. */
  readonly charId: number | null;
  readonly areas: readonly Area[];
  /** The current area's place in `areas`. */
  readonly area: number;
  /** As last listed, on a server that has hubs. */
  readonly hubs: readonly Hub[];
  /** A move that the server has not answered. */
  readonly pendingMove: { readonly name: string; readonly at: number } | null;
  readonly arrivedAt: number;
  readonly music: readonly string[];
  /** What is playing on the music channel, or ''. */
  readonly track: string;
  readonly evidence: readonly ListedEvidence[];
  /** Whether a list has come yet: the first is no news. */
  readonly evidenceListed: boolean;
  /** On KFO-Server, which of its two lists `evidence` is. */
  readonly evidenceSource: 'area' | 'inventory' | null;
  readonly penalties: Readonly<Record<PenaltyBar, number>>;
  readonly timers: readonly Timer[];
  readonly players: ReadonlyMap<number, Player>;
  /** Who stands with whom in this area, by character id, entered under both. */
  readonly pairs: ReadonlyMap<number, number>;
  readonly auth: AuthState;
  readonly judgeControls: JudgeControls;
  /** The side that the server last had the player on, or ''. */
  readonly side: string;
  /** The sides that the server offers; empty leaves the menu to the background. */
  readonly sides: readonly string[];
  readonly background: string;
  readonly muted: boolean;
  readonly subtheme: string;
  /** What the servers' rules against repeats compare with. */
  readonly lastLine: { readonly charId: number; readonly text: string } | null;
  readonly lastOwnText: string;
  readonly lastOocText: string;
  readonly pingSentAt: number | null;
  readonly pingMs: number;
  readonly farewell: Farewell | null;
}

export type SessionEvent =
  | { type: 'joined' }
  /** The player was given a character, asked for or not, or has to choose again (null). */
  | { type: 'character'; charId: number | null }
  | { type: 'area'; name: string }
  | { type: 'side'; side: string }
  | { type: 'assetUrl'; url: string | null }
  | { type: 'evidence'; changes: readonly EvidenceChange[] }
  | { type: 'auth'; state: AuthState }
  | { type: 'subtheme'; subtheme: string; reload: boolean }
  | { type: 'modCall'; text: string }
  | { type: 'caseAlert'; text: string; roles: readonly CaseRole[] }
  | { type: 'popup'; text: string }
  | { type: 'floor'; payload: string };

/** What one packet does: the fields that it changes, the replies to send and the events to announce. */
export interface Outcome {
  readonly change?: Partial<SessionState>;
  readonly send?: readonly ClientPacket[];
  readonly events?: readonly SessionEvent[];
}

export function newSession(hardwareId: string): SessionState {
  return {
    phase: 'greeting',
    hardwareId,
    server: { software: '', version: '', players: 0, maxPlayers: 0, description: '', assetUrl: null },
    features: featuresOf([]),
    dialect: dialectOf(''),
    playerId: -1,
    characters: [],
    taken: [],
    charId: null,
    areas: [],
    area: 0,
    hubs: [],
    pendingMove: null,
    arrivedAt: -Infinity,
    music: [],
    track: '',
    evidence: [],
    evidenceListed: false,
    evidenceSource: null,
    penalties: { defense: FULL_BAR, prosecution: FULL_BAR },
    timers: IDLE_TIMERS,
    players: new Map(),
    pairs: new Map(),
    auth: 'logged-out',
    judgeControls: 'by-side',
    side: '',
    sides: [],
    background: '',
    muted: false,
    subtheme: '',
    lastLine: null,
    lastOwnText: '',
    lastOocText: '',
    pingSentAt: null,
    pingMs: 0,
    farewell: null,
  };
}

/** Where a demo starts: it holds no handshake, and its viewer is a spectator. */
export function replaySession(): SessionState {
  return { ...newSession(''), phase: 'joined', features: ALL_FEATURES, charId: SPECTATOR };
}
