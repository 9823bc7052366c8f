import type { Demand } from '../asset-types.js';

const SLOTS = 16;
/** The rest stay free for a message's two sprites and char.ini, so that it never waits behind a grid of icons. */
const SPECULATIVE_SLOTS = 13;
const SPECULATIVE_QUEUE = 256;

export class CancelledError extends Error {}

interface Waiter {
  readonly demand: Demand;
  readonly start: () => void;
  readonly cancel: (error: CancelledError) => void;
}

/** Shares the request slots. Live work goes first and is never shed; speculation sheds its oldest. */
export class Lanes {
  #waiting: Waiter[] = [];
  active = 0;
  shed = 0;

  async run<T>(demand: Demand, job: () => Promise<T>): Promise<T> {
    await new Promise<void>((start, cancel) => {
      this.#waiting.push({ demand, start, cancel });
      this.review();
    });
    try {
      return await job();
    } finally {
      this.active--;
      this.review();
    }
  }

  queued(lane: ReturnType<Demand>): number {
    return this.#waiting.filter(({ demand }) => demand() === lane).length;
  }

  /** Call after any demand has changed. */
  review(): void {
    const lanes = { live: [] as Waiter[], speculative: [] as Waiter[], cancelled: [] as Waiter[] };
    for (const waiter of this.#waiting) lanes[waiter.demand()].push(waiter);
    this.#start(lanes.live, SLOTS);
    this.#start(lanes.speculative, SPECULATIVE_SLOTS);
    const shed = lanes.speculative.splice(0, lanes.speculative.length - SPECULATIVE_QUEUE);
    this.shed += shed.length;
    this.#waiting = [...lanes.live, ...lanes.speculative];
    for (const { cancel } of [...lanes.cancelled, ...shed]) cancel(new CancelledError());
  }

  #start(lane: Waiter[], slots: number): void {
    for (const { start } of lane.splice(0, slots - this.active)) {
      this.active++;
      start();
    }
  }
}
