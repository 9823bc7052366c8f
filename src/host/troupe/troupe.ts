import { type Case, lastCue, type Line } from '../../case/case.js';
import type { Floors } from '../floor/floors.js';
import type { Area } from '../game/area.js';
import type { Court } from '../game/court.js';
import { CaseRecord } from './case-record.js';
import type { Company } from './company.js';
import { Performance } from './performance.js';
import type { Progress } from './progress.js';
import { openStage, type Stage } from './stage.js';

/** The parts of one area's case that its trial and its investigations share. */
export class Troupe {
  readonly record: CaseRecord;
  /** What the whole area hears. */
  readonly performance: Performance;
  readonly #stage: Stage;

  constructor(
    readonly court: Court,
    readonly area: Area,
    readonly value: Case,
    readonly company: Company,
    readonly floors: Floors,
    readonly progress: Progress,
  ) {
    this.record = new CaseRecord(area, value, company);
    this.#stage = openStage(area, this.record);
    this.performance = new Performance(this, this.#stage);
  }

  /** Sets the court as it stands once these lines have been played. */
  setScene(played: readonly Line[]): void {
    this.record.reset(played);
    this.#stage.set(lastCue(played, 'background') || this.value.background, lastCue(played, 'music'));
  }
}
