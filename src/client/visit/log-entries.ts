export type IcAction = 'says' | 'shouts' | 'presents' | 'plays' | 'stops-music';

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
  /** The words with their markup, the shout's words, the evidence's name or the track. */
  readonly text: string;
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
