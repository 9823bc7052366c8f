import type { IcMessage } from '../../protocol/ic-message.js';
import type { Cue } from './cue.js';

/** Every message received gives exactly one of these, in order of arrival but for the muted. */
export interface StageEvent {
  /** It took the stage, went straight to the log, or was dropped because its speaker is muted. */
  readonly type: 'started' | 'skipped' | 'muted';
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
