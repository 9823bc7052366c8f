import type { MessagePort } from 'node:worker_threads';
import type { Pcm } from '../pcm.js';
import type { LoopPoints } from '../source.js';

export interface Plan {
  /** How much of the playing time, loops included, to leave out. */
  readonly offsetMs: number;
  readonly loop?: LoopPoints | undefined;
}

/** Each sound being decoded has a port of its own. Closing it ends the job. */
export interface Job {
  readonly port: MessagePort;
  readonly plan: Plan;
}

/**
 * The worker speaks first and waits for each answer: the next chunk, or null at the end, for `read`;
 * null, once more sound is wanted, for `pcm`.
 */
export type WorkerMessage =
  | { readonly type: 'read'; readonly fromStart: boolean }
  | { readonly type: 'pcm'; readonly samples: Pcm }
  | { readonly type: 'end' }
  | { readonly type: 'error'; readonly message: string };

export type Answer = Uint8Array | null;
