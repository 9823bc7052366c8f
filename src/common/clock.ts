export type Cancel = () => void;

/** Time and timers, injected so that tests and demos can run on their own. */
export interface Clock {
  /** Monotonic, in ms. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.ceil(ms));
    return () => clearTimeout(timer);
  },
};

/** One timer that can be moved. Set to Infinity, it holds no timer at all. */
export class Alarm {
  #due = Infinity;
  #cancel: Cancel | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly ring: () => void,
  ) {}

  setAt(due: number): void {
    if (due === this.#due) return;
    this.#cancel?.();
    this.#due = due;
    if (due === Infinity) return;
    this.#cancel = this.clock.after(Math.max(0, due - this.clock.now()), () => {
      this.#due = Infinity;
      this.ring();
    });
  }

  setIn(ms: number): void {
    this.setAt(this.clock.now() + ms);
  }

  clear(): void {
    this.setAt(Infinity);
  }
}
