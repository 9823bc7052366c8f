import type { Feed } from './feed.js';
import { type Pcm, copyOverlap, free, toFrames } from './pcm.js';
import type { Timeline } from './timeline.js';

/** Decoding stays this far ahead, which is also the time a loop has to reopen its file and find its start. */
const AHEAD = toFrames(10_000);
/** Refills come in bursts of this size, so the worker sleeps in between. */
const BURST = toFrames(2000);
/** After running dry, wait this long before going on, or a slow source would stutter. */
const CUSHION = toFrames(750);

export interface StreamStart {
  readonly frame: number;
  /** Sound that is decoded late is left out rather than delayed, so the position stays right. */
  readonly keepTime: boolean;
}

/** A sound decoded a few seconds ahead of where it plays. */
export class StreamFeed implements Feed {
  start = Infinity;
  end: number;
  complete = false;
  readonly #source: AsyncIterator<Pcm>;
  readonly #timeline: Timeline;
  readonly #keepTime: boolean;
  readonly #onError: (error: unknown) => void;
  readonly #blocks: { readonly start: number; readonly samples: Pcm }[] = [];
  #wanted: number;
  #pulling: Promise<void> | undefined;

  constructor(
    source: AsyncIterator<Pcm>,
    start: StreamStart,
    timeline: Timeline,
    onError: (error: unknown) => void,
  ) {
    this.#source = source;
    this.#timeline = timeline;
    this.#keepTime = start.keepTime;
    this.#onError = onError;
    this.end = start.frame;
    this.#wanted = start.frame + AHEAD;
    this.#pull();
  }

  read(out: Float32Array, from: number): void {
    for (const { samples, start } of this.#blocks) copyOverlap(samples, start, out, from);
  }

  release(frame: number): void {
    const blocks = this.#blocks;
    while (blocks[0] && blocks[0].start + blocks[0].samples.length / 2 <= frame) {
      free(blocks[0].samples);
      blocks.shift();
    }
    if (this.end < frame + AHEAD - BURST) this.#want(frame + AHEAD);
  }

  async fill(frame: number): Promise<void> {
    this.#want(frame);
    while (this.end < frame && this.#pulling) await this.#pulling;
  }

  #want(frame: number): void {
    this.#wanted = Math.max(this.#wanted, frame);
    this.#pull();
  }

  #pull(): void {
    if (this.#pulling || this.complete || this.end >= this.#wanted) return;
    this.#pulling = this.#source
      .next()
      .then((next) => {
        if (next.done) this.complete = true;
        else this.#append(next.value);
      })
      .catch((error: unknown) => {
        this.complete = true;
        this.#onError(error);
      })
      .finally(() => {
        this.#pulling = undefined;
        this.#pull();
      });
  }

  #append(samples: Pcm): void {
    const length = samples.length / 2;
    const soonest = this.#timeline.reachable(this.end);
    let start = soonest;
    if (this.start !== Infinity) {
      if (soonest > this.end) start += CUSHION;
    } else if (this.#keepTime) {
      start = this.end;
    }
    this.end = start + length;
    if (this.start === Infinity) this.#wanted = Math.max(this.#wanted, soonest + AHEAD);
    if (this.end <= soonest) return;
    this.start = Math.min(this.start, soonest);
    this.#blocks.push({ start, samples });
    this.#timeline.changed(start);
  }
}
