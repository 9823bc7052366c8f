import type { RoomEvent } from './events.js';
import type { Item, Unit } from './model.js';

/** Something with a part in the tick. Features own no timers. */
export interface Feature {
  readonly name: string;
  cycle?(): void;
  /** Whether `cycle` has nothing to do until the next command. Without this, it always has. */
  isAtRest?(): boolean;
  close?(): void;
}

/** What features tell each other. For a ridden pet, `unit` is the rider. */
interface Signals {
  entered: [unit: Unit];
  leaving: [unit: Unit];
  walkedOn: [unit: Unit, item: Item];
  walkedOff: [unit: Unit, item: Item];
  /** A player's own walk has reached its end. */
  arrived: [unit: Unit];
  said: [unit: Unit, text: string];
  switched: [item: Item];
  gameStarted: [];
  gameEnded: [];
  scored: [unit: Unit, before: number, after: number];
}

type Listeners = { [S in keyof Signals]?: ((...details: Signals[S]) => void)[] };

/** The room's clock, with everything that runs on it. One callback that throws never stops the next. */
export class Loop {
  tick = 0;
  #events: RoomEvent[] = [];
  readonly #features: Feature[] = [];
  readonly #listeners: Listeners = {};
  readonly #tasks = new Map<string | symbol, { due: number; run: () => void }>();

  get isAtRest(): boolean {
    return (
      this.#tasks.size === 0 && this.#features.every((feature) => feature.isAtRest?.() ?? !feature.cycle)
    );
  }

  register(feature: Feature): void {
    this.#features.push(feature);
  }

  on<S extends keyof Signals>(signal: S, listener: (...details: Signals[S]) => void): void {
    const listeners: ((...details: Signals[S]) => void)[] = (this.#listeners[signal] ??= []);
    listeners.push(listener);
  }

  signal<S extends keyof Signals>(signal: S, ...details: Signals[S]): void {
    for (const listener of this.#listeners[signal] ?? []) this.guard(signal, () => listener(...details));
  }

  /** Runs `run` in a later tick. It replaces any waiting task that has the same key. */
  after(ticks: number, run: () => void, key: string | symbol = Symbol()): void {
    this.#tasks.set(key, { due: this.tick + Math.max(1, ticks), run });
  }

  report(event: RoomEvent): void {
    this.#events.push(event);
  }

  takeEvents(): RoomEvent[] {
    const events = this.#events;
    this.#events = [];
    return events;
  }

  guard(source: string, run: () => void): void {
    try {
      run();
    } catch (error) {
      this.report({ type: 'error', source, error });
    }
  }

  cycle(): void {
    for (const [key, task] of this.#tasks) {
      if (task.due > this.tick) continue;
      this.#tasks.delete(key);
      this.guard('task', task.run);
    }
    for (const feature of this.#features) this.guard(feature.name, () => feature.cycle?.());
  }

  close(): void {
    this.#tasks.clear();
    for (const feature of this.#features) this.guard(feature.name, () => feature.close?.());
  }
}
