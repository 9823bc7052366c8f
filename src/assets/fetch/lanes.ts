import type { Demand } from '../asset-types.js';

const SLOTS = 32;
/** The rest stay free for a message's sprites and char.ini, so that it never waits behind a grid of icons. */
const SPECULATIVE_SLOTS = 24;
/** A request that shares an HTTP/2 session takes this much of a slot. */
const MULTIPLEXED = 1 / 4;
const SPECULATIVE_QUEUE = 256;

export class CancelledError extends Error {}

/** The demand for work that several askers share. */
export function strongest(demands: readonly Demand[]): ReturnType<Demand> {
  if (demands.some((demand) => demand() === 'live')) return 'live';
  return demands.some((demand) => demand() === 'speculative') ? 'speculative' : 'cancelled';
}

interface Waiter {
  readonly demand: Demand;
  readonly weight: number;
  readonly start: () => void;
  readonly cancel: (error: CancelledError) => void;
}

/** Shares the request slots. Live work goes first and is never shed; speculation sheds its oldest. */
export class Lanes {
  #waiting: Waiter[] = [];
  #load = 0;
  active = 0;
  shed = 0;

  async run<T>(demand: Demand, job: () => Promise<T>, multiplexed = false): Promise<T> {
    const weight = multiplexed ? MULTIPLEXED : 1;
    await new Promise<void>((start, cancel) => {
      this.#waiting.push({ demand, weight, start, cancel });
      this.review();
    });
    try {
      return await job();
    } finally {
      this.active--;
      this.#load -= weight;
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
    while (lane[0] && this.#load + lane[0].weight <= slots) {
      this.active++;
      this.#load += lane[0].weight;
      lane.shift()?.start();
    }
  }
}
