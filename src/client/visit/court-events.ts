import type { SessionEvent } from '../../court/session/state.js';
import type { Cue } from '../../court/stage/cue.js';
import type { StageEvent } from '../../court/stage/output.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import type { LinkStatus } from './link/link.js';
import type { IcEntry, OocEntry } from './log/log-entries.js';
import type { Notice } from './notice.js';

type SessionEvents = { [Event in SessionEvent as Event['type']]: [Event] };

/** Everything that a court announces, by name, with its listener's arguments. */
export interface CourtEvents extends SessionEvents {
  /** Something that a screen may show is different. */
  changed: [];
  /** A packet and its own text, once the session has taken it in. */
  packet: [ServerPacket, string];
  skipped: [{ reason: string; raw: string }];
  /** Sounds to play, up to a few frames ahead of their times. */
  cues: [readonly Cue[]];
  /** A message has taken the stage, or been passed over. */
  staged: [StageEvent];
  icEntry: [IcEntry];
  oocEntry: [OocEntry];
  callword: [{ word: string; speaker: string; text: string }];
  notice: [Notice];
  link: [LinkStatus];
  /** The fate of an IC line of the player's. */
  delivery: [{ text: string; delivered: boolean }];
}
