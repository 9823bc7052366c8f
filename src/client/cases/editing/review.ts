import type { Library } from '../../../assets/library.js';
import type { Case, Id } from '../../../case/case.js';
import type { Problem } from '../../../case/checks.js';
import { Alarm, type Clock } from '../../../common/clock.js';
import type { Dialect } from '../../../protocol/dialects/dialect.js';
import { checkWithArt } from '../check-case.js';

const PAUSE_MS = 800;

/** The problems of a case that is being written. They are looked for once the typing pauses. */
export class Review {
  problems: readonly Problem[] = [];
  readonly #byId = new Map<Id, Problem[]>();
  #wanted: { readonly value: Case; readonly dialect: Dialect | undefined } | undefined;
  readonly #alarm: Alarm;

  constructor(
    private readonly library: Library,
    clock: Clock,
    private readonly listener: { changed(): void; fault(error: unknown): void },
  ) {
    this.#alarm = new Alarm(clock, () => void this.#check().catch((error: unknown) => listener.fault(error)));
  }

  about(id: Id): readonly Problem[] {
    return this.#byId.get(id) ?? [];
  }

  request(value: Case, dialect: Dialect | undefined): void {
    this.#wanted = { value, dialect };
    this.#alarm.setIn(PAUSE_MS);
  }

  close(): void {
    this.#wanted = undefined;
    this.#alarm.clear();
  }

  async #check(): Promise<void> {
    const wanted = this.#wanted;
    if (!wanted) return;
    const problems = await checkWithArt(this.library, wanted.value, wanted.dialect);
    if (wanted !== this.#wanted) return;
    this.problems = problems;
    this.#byId.clear();
    for (const problem of problems) this.#byId.set(problem.id, [...this.about(problem.id), problem]);
    this.listener.changed();
  }
}
