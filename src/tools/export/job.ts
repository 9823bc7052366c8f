import type { Library } from '../../assets/library.js';
import type { Survey } from '../../client/replay/survey.js';
import type { Chapter } from './chapters.js';

/** What every kind of export works from. */
export interface Job {
  readonly title: string;
  readonly survey: Survey;
  readonly library: Library;
  /** In the demo's milliseconds. The survey has reached `to`. */
  readonly from: number;
  readonly to: number;
  /** Each runs until the next. */
  readonly chapters: readonly Chapter[];
  readonly warn: (warning: string) => void;
  /** Reports the fraction that is done. Throws if the export has been cancelled. */
  readonly progress: (fraction: number) => void;
}
