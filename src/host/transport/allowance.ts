/** A token bucket. It refills when asked, so it needs no timer. */
export class Allowance {
  #left: number;
  #askedAt = performance.now();

  constructor(
    private readonly burst: number,
    private readonly refillMs: number,
  ) {
    this.#left = burst;
  }

  static perSecond(rate: number): Allowance {
    return new Allowance(rate * 2, 1000 / rate);
  }

  giveBack(): void {
    this.#left += 1;
  }

  take(): boolean {
    const now = performance.now();
    this.#left = Math.min(this.burst, this.#left + (now - this.#askedAt) / this.refillMs);
    this.#askedAt = now;
    if (this.#left < 1) return false;
    this.#left -= 1;
    return true;
  }
}
