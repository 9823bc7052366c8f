import { Alarm, type Clock } from '../common/clock.js';
import type { EventWait } from '../platform/event-wait.js';

export type Presence = 'focused' | 'background' | 'hidden';

/** Frames a second, at most. */
export interface RateCaps {
  /** Just after input. */
  readonly active: number;
  readonly idle: number;
  readonly background: number;
}

export interface LoopHost {
  /** Delivers the window's events. */
  poll(): void;
  /** Where there is one, a quiet window sleeps on it and is not polled. */
  readonly waitForEvents?: EventWait;
  /** One budget's worth of uploads and clean-up. Returns whether more is waiting. */
  pump(): boolean;
  /** Returns when the next frame is wanted. `timed` means that only animations have changed since the last one. */
  draw(now: number, timed: boolean): number;
  presence(): Presence;
  caps(): RateCaps;
}

const ACTIVE_FOR_MS = 1000;
const QUIET_AFTER_MS = 4000;
/** What SDL learns by other ways than its connection, such as of a new sound device, waits no longer than this. */
const LONGEST_WAIT_MS = 5000;
const PUMP_EVERY_MS = 8;
/** Slow frames back to back would give each step of a download one turn a frame, so a rest follows each. */
const REST = { shareOfFrame: 0.25, longestMs: 20 };

/** The gap between polls widens as the last input recedes. */
function pollGap(quietFor: number, presence: Presence): number {
  if (quietFor < ACTIVE_FOR_MS) return 4;
  if (quietFor < QUIET_AFTER_MS) return 16;
  return { focused: 45, background: 50, hidden: 200 }[presence];
}

/**
 * Sleeps until the next poll, the next budget of work or the earliest frame request. Only drawing depends on
 * the state of the window: sessions, senders, logs and sound have timers of their own.
 */
export class FrameLoop {
  readonly #alarm: Alarm;
  #wanted = -Infinity;
  #lastFrame = -Infinity;
  #restUntil = -Infinity;
  #lastInput: number;
  #nextPoll = -Infinity;
  #nextPump = Infinity;
  #lastPump = -Infinity;
  #running = false;
  #endWait: (() => void) | undefined;
  #woken = true;

  constructor(
    private readonly clock: Clock,
    private readonly host: LoopHost,
  ) {
    this.#alarm = new Alarm(clock, () => this.#turn());
    this.#lastInput = clock.now();
  }

  start(): void {
    this.#running = true;
    this.#schedule();
  }

  stop(): void {
    this.#running = false;
    this.#alarm.clear();
    this.#endWait?.();
  }

  /** Something that is on screen has changed, or there is work for `pump`. */
  readonly wake = (): void => {
    this.#woken = true;
    this.repaint();
  };

  /** Only what an animation paints has changed. */
  readonly repaint = (): void => {
    const now = this.clock.now();
    this.#wanted = Math.min(this.#wanted, now);
    this.#nextPump = Math.min(this.#nextPump, now);
    this.#schedule();
  };

  /** For `draw` to return when it held its frame back, which then does not count against the cap. */
  postpone(until: number): number {
    this.#lastFrame = -Infinity;
    return until;
  }

  noteInput(): void {
    this.#lastInput = this.clock.now();
    this.wake();
  }

  #turn(): void {
    // A fault in one pass must not be the window's last.
    try {
      this.#pass();
    } finally {
      this.#schedule();
    }
  }

  #pass(): void {
    const { clock, host } = this;
    host.poll();
    if (!this.#running) return;
    const now = clock.now();
    this.#nextPoll = this.#sleepOnEvents(now)
      ? Infinity
      : now + pollGap(now - this.#lastInput, host.presence());
    const due = now >= this.#frameTime();
    if (due || now >= this.#pumpTime()) {
      this.#nextPump = Infinity;
      this.#lastPump = now;
      if (host.pump()) this.wake();
    }
    if (due) {
      this.#wanted = Infinity;
      this.#lastFrame = now;
      const timed = !this.#woken;
      this.#woken = false;
      const wanted = host.draw(now, timed);
      this.#wanted = Math.min(this.#wanted, wanted);
      const end = clock.now();
      this.#restUntil = end + Math.min(REST.longestMs, (end - now) * REST.shareOfFrame);
      // Events that SDL read along with a reply to the drawing would not wake the sleeper.
      if (this.#endWait) host.poll();
    }
  }

  #sleepOnEvents(now: number): boolean {
    const { waitForEvents } = this.host;
    if (!waitForEvents || now - this.#lastInput < QUIET_AFTER_MS) return false;
    this.#endWait ??= waitForEvents(LONGEST_WAIT_MS, () => {
      this.#endWait = undefined;
      this.#nextPoll = -Infinity;
      if (this.#running) this.#turn();
    });
    return true;
  }

  #pumpTime(): number {
    return Math.max(this.#nextPump, this.#lastPump + PUMP_EVERY_MS);
  }

  /** The cap counts from the last frame, so no flood of requests can get under it. */
  #frameTime(): number {
    if (this.#wanted === Infinity) return Infinity;
    const presence = this.host.presence();
    if (presence === 'hidden') return Infinity;
    const caps = this.host.caps();
    const active = this.clock.now() - this.#lastInput < ACTIVE_FOR_MS;
    const cap = active ? caps.active : presence === 'focused' ? caps.idle : caps.background;
    return Math.max(this.#wanted, this.#restUntil, this.#lastFrame + 1000 / cap);
  }

  #schedule(): void {
    if (this.#running) this.#alarm.setAt(Math.min(this.#nextPoll, this.#pumpTime(), this.#frameTime()));
  }
}
