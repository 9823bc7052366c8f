import type { CharacterSlot } from '../../protocol/server-packets.js';
import type { Evidence, PenaltyBar } from '../../protocol/shared-packets.js';
import type { Act } from './act.js';
import type { Cast } from './cast.js';
import type { MusicCue } from './cue.js';
import type { Line } from './line.js';
import type { Place } from './props.js';
import type { Banner, Splash } from './splash.js';

/** A message that has left the queue, and has yet to change the scene. */
export interface Entrance {
  readonly line: Line;
  readonly step: 'shout' | 'scene';
  /** The step is due at this time, if its assets are there. */
  readonly at: number;
  /** When it gives up on them; null until it is found to be waiting. */
  readonly deadline: number | null;
  /** Whether its start has been announced. */
  readonly started: boolean;
}

/** A shake, flash or effect that a change of penalty set off. */
export interface Jolt {
  readonly name: string;
  readonly at: number;
}

/** All that the stage remembers. Only the queue is changed in place, so a copy is cheap. */
export interface StageState {
  readonly queue: Line[];
  characters: readonly CharacterSlot[];
  evidence: readonly Evidence[];
  penalties: Readonly<Partial<Record<PenaltyBar, number>>>;
  music: readonly MusicCue[];
  /** The area's, which `place` follows at the next message. */
  background: string;
  place: Place;
  /** When the scenery's animation began. */
  placeSince: number;
  entrance: Entrance | null;
  /** When a waiting shout cuts the current message off. */
  yieldsAt: number;
  act: Act | null;
  /** While `act` is narration, the earlier messages that still show or sound, newest first. */
  beneath: readonly Act[];
  cast: Cast | null;
  /** Set from a shout's start until the scene changes. */
  shout: Splash | null;
  pendingBanner: Banner | null;
  banner: Splash | null;
  badgeSince: number | null;
  jolt: Jolt | null;
}

export function emptyStage(): StageState {
  return {
    queue: [],
    characters: [],
    evidence: [],
    penalties: {},
    music: [],
    background: '',
    place: { background: '', side: 'wit' },
    placeSince: 0,
    entrance: null,
    yieldsAt: Infinity,
    act: null,
    beneath: [],
    cast: null,
    shout: null,
    pendingBanner: null,
    banner: null,
    badgeSince: null,
    jolt: null,
  };
}
