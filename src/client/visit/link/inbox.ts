import { Alarm, type Clock } from '../../../common/clock.js';
import { TERMINATOR } from '../../../protocol/frame.js';

/** Packets are acted on for this long at a stretch before the window has its turn. */
const SLICE_MS = 8;
/** A gap this long between frames means that the window has had one. */
const REST_MS = 2;
const PIECE_LENGTH = 2048;
const MOST_WAITING = 64 * 1024 * 1024;

/** What a server has sent, acted on in order and at once unless there is so much that the window would stall. */
export class Inbox {
  /** Frames, and what to do once those before it are done. Those before `#next` are spent. */
  #items: (string | (() => void))[] = [];
  #next = 0;
  #waiting = 0;
  #busySince = -Infinity;
  #busyUntil = -Infinity;
  readonly #resume: Alarm;

  /** `take` gets whole packets, a few at a time. */
  constructor(
    private readonly clock: Clock,
    private readonly take: (packets: string) => void,
  ) {
    this.#resume = new Alarm(clock, () => {
      this.#busySince = clock.now();
      this.#work();
    });
  }

  /** False if too much is waiting already. */
  add(frame: string): boolean {
    if (this.#waiting + frame.length > MOST_WAITING) return false;
    this.#waiting += frame.length;
    this.#push(frame);
    return true;
  }

  afterwards(action: () => void): void {
    this.#push(action);
  }

  clear(): void {
    this.#items = [];
    this.#next = this.#waiting = 0;
    this.#resume.clear();
  }

  #push(item: string | (() => void)): void {
    if (this.#items.push(item) > 1) return;
    const now = this.clock.now();
    if (now - this.#busyUntil >= REST_MS) this.#busySince = now;
    this.#work();
  }

  #work(): void {
    try {
      while (this.#next < this.#items.length && this.clock.now() - this.#busySince < SLICE_MS) this.#step();
    } finally {
      this.#busyUntil = this.clock.now();
      if (2 * this.#next >= this.#items.length)
        [this.#items, this.#next] = [this.#items.slice(this.#next), 0];
      if (this.#items.length > 0) this.#resume.setIn(0);
    }
  }

  #step(): void {
    const item = this.#items[this.#next] ?? '';
    if (typeof item !== 'string') {
      this.#next++;
      item();
      return;
    }
    const terminator = item.indexOf(TERMINATOR, PIECE_LENGTH);
    const end = terminator < 0 ? item.length : terminator + TERMINATOR.length;
    this.#items[this.#next] = item.slice(end);
    if (end === item.length) this.#next++;
    this.#waiting -= end;
    this.take(item.slice(0, end));
  }
}
