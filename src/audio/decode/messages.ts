import type { Pcm } from '../pcm.js';
import type { Loop, LoopPoints } from '../source.js';

export interface Plan {
  /** How much of the playing time, loops included, to leave out. */
  readonly offsetMs: number;
  readonly loop?: Loop | undefined;
}

/** A plan, made definite for one file. */
export interface Cuts {
  readonly offsetMs: number;
  readonly points: LoopPoints | undefined;
}

/**
 * Each sound being decoded has a port of its own, and closing it ends the job. The worker speaks first and
 * waits for each answer: the next chunk, or null at the end, for `read`; the cuts for `cuts`;
 * null, once more sound is wanted, for `pcm`.
 */
export type WorkerMessage =
  | { readonly type: 'read'; readonly fromStart: boolean }
  | { readonly type: 'cuts'; readonly sampleRate: number }
  | { readonly type: 'pcm'; readonly samples: Pcm }
  | { readonly type: 'end' }
  | { readonly type: 'error'; readonly message: string };

export type Answer = Uint8Array | Cuts | null;
