import type { Area } from '../game/area.js';

/** An investigation's countdown, which every client shows as the area's first timer. */
export class TimeLimit {
  /** On the clock of `performance.now`. */
  endsAt: number | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly area: Area,
    private readonly expire: () => void,
  ) {}

  get msLeft(): number | null {
    return this.endsAt === undefined ? null : Math.max(0, Math.round(this.endsAt - performance.now()));
  }

  /** Null lifts it. */
  set(ms: number | null): void {
    const [shown] = this.area.timers;
    if (!shown || (ms === null && this.endsAt === undefined)) return;
    clearTimeout(this.#timer);
    if (ms === null) {
      this.endsAt = undefined;
      shown.hide();
    } else {
      this.endsAt = performance.now() + ms;
      this.#timer = setTimeout(this.expire, ms);
      shown.run(ms);
    }
    this.area.send(...shown.packets());
  }
}
