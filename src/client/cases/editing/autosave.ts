import type { Case } from '../../../case/case.js';
import { allLines, findLine } from '../../../case/edit.js';
import { Alarm, type Clock } from '../../../common/clock.js';
import { messageOf } from '../../../common/errors.js';
import { type CaseFile, OutsideEdit } from '../case-file.js';
import type { CaseEditor } from './case-editor.js';

/** A save waits for a pause in the typing, but not for ever. */
const PAUSE_MS = 500;
const LONGEST_WAIT_MS = 5000;
const RETRY_MS = 10_000;

export interface SaveListener {
  changed(): void;
  /** Another program's edit was taken in, as a step that can be undone. */
  reloaded(): void;
}

/** Keeps a case's file and its editor the same, whichever of them changes. */
export class Autosave {
  /** Why it cannot be saved, or ''. */
  trouble = '';
  readonly #alarm: Alarm;
  #waitingSince: number | undefined;
  /** The last version that came from here, or that was taken in. */
  #known: Case;
  #closed = false;

  constructor(
    readonly file: CaseFile,
    private readonly editor: CaseEditor,
    clock: Clock,
    private readonly listener: SaveListener,
  ) {
    this.#known = file.value;
    this.#alarm = new Alarm(clock, () => void this.flush());
    editor.events.on('changed', () => {
      this.#waitingSince ??= clock.now();
      this.#alarm.setAt(Math.min(clock.now() + PAUSE_MS, this.#waitingSince + LONGEST_WAIT_MS));
    });
    file.watch(() => void this.#attempt(() => this.#reload()));
  }

  get saved(): boolean {
    return this.editor.value === this.file.value;
  }

  /** Saves now. `overwrite` replaces whatever another program wrote. */
  flush(overwrite = false): Promise<void> {
    this.#alarm.clear();
    this.#waitingSince = undefined;
    return this.#attempt(() =>
      this.trouble && this.saved && !overwrite ? this.#reload() : this.#save(overwrite),
    );
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.flush();
    this.#alarm.clear();
    await this.file.close();
  }

  async #save(overwrite: boolean): Promise<void> {
    try {
      await this.file.save(this.editor.value, { overwrite });
      this.#known = this.file.value;
    } catch (error) {
      if (!(error instanceof OutsideEdit)) throw error;
      await this.#reload();
    }
  }

  async #reload(): Promise<void> {
    const { editor, file } = this;
    const value = await file.reload();
    if (value === this.#known) return;
    this.#known = value;
    // A line that was typed here has a new id once it is read, so the author keeps their place by its number.
    const index = allLines(editor.value).findIndex(({ line }) => line.id === editor.at);
    editor.apply({ value, at: findLine(value, editor.at) ? editor.at : allLines(value)[index]?.line.id });
    this.listener.reloaded();
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.trouble = '';
    } catch (error) {
      this.trouble = messageOf(error);
      if (!this.#closed) this.#alarm.setIn(RETRY_MS);
    }
    this.listener.changed();
  }
}
