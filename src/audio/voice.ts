import type { Feed } from './feed.js';
import { toFrames } from './pcm.js';
import type { Timeline } from './timeline.js';

/** Even a plain stop fades this long, since a cut clicks. */
const SHORTEST_FADE_MS = 4;
/** A fade-out falls evenly in decibels, to this share of full level, and lands on silence. */
const FADE_FLOOR = 0.01;

/** A sound that has been scheduled. */
export interface Playing {
  /** Fades out from that time. A sound due at or after it is never heard. */
  stop(at: number, fadeMs?: number): void;
  /** It has played to its end, been stopped, or turned out missing, broken or too late. */
  readonly finished: boolean;
}

export interface Level {
  at(frame: number): number;
}

export interface VoiceOptions {
  readonly frame: number;
  readonly level: Level;
  readonly fadeInMs: number;
}

/** One sound in the mix: a feed, once it has loaded, under its fades and its bus's level. */
export class Voice implements Playing {
  readonly #timeline: Timeline;
  readonly #options: VoiceOptions;
  readonly #disposed = new AbortController();
  readonly #loaded: Promise<void>;
  readonly #fades: { readonly from: number; readonly length: number }[] = [];
  #feed: Feed | undefined;
  #silentFrom = Infinity;

  /** `load` must not reject. Its signal aborts when the voice is done with. */
  constructor(
    timeline: Timeline,
    options: VoiceOptions,
    load: (signal: AbortSignal) => Promise<Feed | undefined>,
  ) {
    this.#timeline = timeline;
    this.#options = options;
    this.#loaded = load(this.#disposed.signal).then((feed) => {
      if (!feed) this.dispose();
      if (!feed || this.finished) return;
      this.#feed = feed;
      if (feed.start !== Infinity) timeline.changed(feed.start);
    });
  }

  get finished(): boolean {
    return this.#disposed.signal.aborted || (this.#feed?.complete === true && this.#feed.start === Infinity);
  }

  /** The frame after the last that it is known to sound on. */
  get end(): number {
    const feed = this.#feed;
    return feed && feed.start < this.#silentFrom ? Math.min(feed.end, this.#silentFrom) : -Infinity;
  }

  stop(at: number, fadeMs = 0): void {
    const frame = this.#timeline.frameAt(at);
    if (this.finished || frame >= this.#silentFrom) return;
    const from = this.#timeline.reachable(frame);
    const start = this.#feed?.start ?? this.#options.frame;
    const length = toFrames(Math.max(fadeMs, SHORTEST_FADE_MS));
    const wasAudible = this.end > from;
    this.#fades.push({ from, length });
    this.#silentFrom = Math.min(this.#silentFrom, from + length);
    // Nothing of it can be heard any more, so stop its download now.
    const hasNothingYet = !this.#feed || start === Infinity;
    if (hasNothingYet ? from > frame || from <= this.#options.frame : from <= start) this.dispose();
    if (wasAudible) this.#timeline.changed(Math.max(from, start));
  }

  /** Adds its sound to `out`, which begins at frame `from`. `scratch` is as long as `out`. */
  mixInto(out: Float32Array, from: number, scratch: Float32Array): void {
    const feed = this.#feed;
    if (!feed) return;
    const first = Math.max(from, feed.start);
    const last = Math.min(from + out.length / 2, this.end);
    if (last <= first) return;
    feed.read(scratch.fill(0), from);
    const fadeIn = toFrames(this.#options.fadeInMs);
    for (let frame = first, at = (first - from) * 2; frame < last; frame++, at += 2) {
      let gain = this.#options.level.at(frame);
      if (frame - feed.start < fadeIn) gain *= (frame - feed.start) / fadeIn;
      for (const fade of this.#fades) {
        if (frame > fade.from)
          gain *= (FADE_FLOOR ** ((frame - fade.from) / fade.length) - FADE_FLOOR) / (1 - FADE_FLOOR);
      }
      out[at] = (out[at] ?? 0) + (scratch[at] ?? 0) * gain;
      out[at + 1] = (out[at + 1] ?? 0) + (scratch[at + 1] ?? 0) * gain;
    }
  }

  async fill(frame: number): Promise<void> {
    if (this.finished || this.#options.frame >= frame) return;
    await this.#loaded;
    await this.#feed?.fill?.(Math.min(frame, this.#silentFrom));
  }

  release(frame: number): void {
    const feed = this.#feed;
    if (frame >= this.#silentFrom || (feed?.complete && frame >= feed.end)) this.dispose();
    else feed?.release?.(frame);
  }

  dispose(): void {
    this.#feed = undefined;
    this.#disposed.abort();
  }
}
