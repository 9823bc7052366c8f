/** A Clock whose time moves only by `advance`. */
export class FakeClock {
  #now = 0;
  #timers = new Set();

  now() {
    return this.#now;
  }

  after(ms, action) {
    const timer = { due: this.#now + ms, action };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  get timerCount() {
    return this.#timers.size;
  }

  advance(ms) {
    const end = this.#now + ms;
    for (;;) {
      const [next] = [...this.#timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (!next) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.due);
      next.action();
    }
    this.#now = end;
  }

  /** Moves time on while no timer runs, as in a stalled process. */
  stall(ms) {
    this.#now += ms;
  }
}
