import type { IcMessage } from '../../protocol/ic-message.js';
import type { Cue } from './cue.js';

/** Every message received gives exactly one of these, in order of arrival. */
export interface StageEvent {
  /** It took the stage, or went straight to the log. */
  readonly type: 'started' | 'skipped';
  readonly at: number;
  /** The very object that was received. */
  readonly message: IcMessage;
  readonly showname: string;
}

export interface StageOutput {
  readonly cues: readonly Cue[];
  readonly events: readonly StageEvent[];
  /** When to advance again, unless a packet or an asset comes first. Infinity when nothing is due. */
  readonly nextAt: number;
}
