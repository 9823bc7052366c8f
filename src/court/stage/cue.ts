import type { AssetRef } from '../../content/asset-ref.js';

/** Replaces what a channel is playing. */
export interface MusicCue {
  readonly kind: 'music';
  readonly at: number;
  readonly channel: 'music' | 'ambience';
  /** Null stops the channel. */
  readonly track: AssetRef | null;
  /** The sidecar that may hold its loop points. */
  readonly loopPoints: AssetRef | null;
  readonly loop: boolean;
  readonly fadeIn: boolean;
  /** The old track fades out under the new one. */
  readonly fadeOut: boolean;
  /** When the track was at its beginning: before `at` if it takes over the old track's position. */
  readonly since: number;
}

/** Something for the speakers to do at a time, which may lie a little ahead. */
export type Cue =
  | MusicCue
  /** A `loop` is a sound effect that repeats until it is stopped. */
  | { readonly kind: 'blip' | 'sfx' | 'loop'; readonly at: number; readonly sound: AssetRef }
  /** This will be played soon, so it is worth decoding. */
  | { readonly kind: 'prepare'; readonly at: number; readonly sound: AssetRef }
  /** `stop-sfx` ends every effect cued before it, looping or not, even one that has yet to begin. */
  | { readonly kind: 'stop-loop' | 'stop-sfx'; readonly at: number };
