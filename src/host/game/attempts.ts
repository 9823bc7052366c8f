import { LRUCache } from 'lru-cache';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import { Allowance } from '../transport/allowance.js';
import type { Player } from './player.js';

/** Guesses at a password. They are counted by address, so reconnecting buys no more of them. */
export class Attempts {
  readonly #left = new LRUCache<string, Allowance>({ max: 10_000 });

  /** Refuses if none is left. Gives the function to call if the guess was right, which then costs nothing. */
  spend({ connection: { address } }: Player): () => void {
    const allowance = this.#left.get(address) ?? new Allowance(LIMITS.loginAttempts, LIMITS.loginRetryMs);
    this.#left.set(address, allowance);
    if (!allowance.take()) refuse('Too many attempts. Try again in a minute.');
    return () => allowance.giveBack();
  }
}
