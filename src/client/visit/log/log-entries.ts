import type { Proceeding } from './proceedings.js';

/** `records` is the court's own entry, which has no speaker. */
export type IcAction = 'says' | 'shouts' | 'presents' | 'plays' | 'stops-music' | 'records';

export interface IcEntry {
  /** Wall-clock time, in ms since 1970. */
  readonly at: number;
  readonly action: IcAction;
  /** May be corrected while the entry is queued. */
  showname: string;
  /** The speaker's character folder. */
  readonly character: string;
  readonly charId: number;
  readonly own: boolean;
  /** The words with their markup, the shout's words, the evidence's name, the track or the proceeding in English. */
  text: string;
  readonly proceeding?: Proceeding;
  readonly color: number;
  /** Received, but not yet reached by the stage: shown faint. */
  queued: boolean;
}

export interface OocEntry {
  readonly at: number;
  readonly name: string;
  readonly text: string;
  readonly fromServer: boolean;
}
