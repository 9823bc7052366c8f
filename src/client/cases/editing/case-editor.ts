import type { Case, Id, Statement } from '../../../case/case.js';
import { changeLine, findLine, linesAt, type PlacedLine } from '../../../case/edit.js';
import type { Clock } from '../../../common/clock.js';
import { Emitter } from '../../../common/emitter.js';
import type { Edited, Span } from './line-edits.js';

const UNDO_STEPS = 1000;
/** Typing that pauses for longer begins a new step. */
const TYPING_GAP_MS = 1000;

/** A case that is being written: what it holds, where the author is in it, and the way back. */
export class CaseEditor {
  readonly events = new Emitter<{ changed: [] }>();
  #now: Edited;
  /** The line at which a selection of several began. */
  #anchor: Id | undefined;
  readonly #undo: Edited[] = [];
  #redo: Edited[] = [];
  #typingIn: string | undefined;
  #typed: { readonly field: string; readonly time: number } | undefined;

  constructor(
    start: Edited,
    private readonly clock: Clock,
  ) {
    this.#now = start;
  }

  get value(): Case {
    return this.#now.value;
  }

  /** The line, scene, role, item or page that is being worked on. */
  get at(): Id {
    return this.#now.at;
  }

  get line(): PlacedLine | undefined {
    return findLine(this.value, this.at);
  }

  /** The selected lines, which are all in one list. */
  get span(): Span | undefined {
    const { line, value } = this;
    if (!line) return undefined;
    const { place, index } = line;
    const all = linesAt(value, place);
    const anchor = this.#anchor === undefined ? -1 : all.findIndex(({ id }) => id === this.#anchor);
    const ends = [index, anchor < 0 ? index : anchor];
    const start = Math.min(...ends);
    return { place, start, lines: all.slice(start, Math.max(...ends) + 1) };
  }

  get canUndo(): boolean {
    return this.#undo.length > 0;
  }

  get canRedo(): boolean {
    return this.#redo.length > 0;
  }

  /** `extend` selects the lines from here to there. */
  go(at: Id, extend = false): void {
    this.#anchor = extend ? (this.#anchor ?? this.at) : undefined;
    this.#now = { value: this.value, at };
    this.#typed = undefined;
  }

  /** One step that can be undone. */
  apply({ value, at = this.at }: { value: Case; at?: Id }): void {
    if (value === this.value) return;
    const [field, time] = [this.#typingIn, this.clock.now()];
    const continues = this.#typed && this.#typed.field === field && time - this.#typed.time < TYPING_GAP_MS;
    if (!continues) this.#undo.push(this.#now);
    if (this.#undo.length > UNDO_STEPS) this.#undo.shift();
    this.#typed = field === undefined ? undefined : { field, time };
    this.#redo = [];
    this.#become({ value, at });
  }

  change(change: Partial<Case>, at?: Id): void {
    this.apply({ value: { ...this.value, ...change }, at });
  }

  changeLine(id: Id, change: Partial<Statement>): void {
    this.apply({ value: changeLine(this.value, id, change) });
  }

  /** What `edit` applies joins the last step, if that was made in the same field a moment ago. */
  typing(field: string, edit: () => void): void {
    this.#typingIn = field;
    try {
      edit();
    } finally {
      this.#typingIn = undefined;
    }
  }

  undo(): void {
    this.#travel(this.#undo, this.#redo);
  }

  redo(): void {
    this.#travel(this.#redo, this.#undo);
  }

  #travel(from: Edited[], to: Edited[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.#now);
    this.#typed = undefined;
    this.#become(step);
  }

  #become(next: Edited): void {
    if (next.at !== this.at) this.#anchor = undefined;
    this.#now = next;
    this.events.emit('changed');
  }
}
