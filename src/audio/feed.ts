import { copyOverlap } from './pcm.js';

/** Samples laid out on the mixer's frames. Reading changes nothing, so any frame not yet played can be mixed again. */
export interface Feed {
  /** The first frame with sound. */
  readonly start: number;
  /** The frame after the last that is known so far. */
  readonly end: number;
  /** Nothing will be added after `end`. */
  readonly complete: boolean;
  /** Overwrites the parts of `out`, which begins at frame `from`, where the feed has sound. */
  read(out: Float32Array, from: number): void;
  /** Frames before this one will not be read again. */
  release?(frame: number): void;
  /** Resolves once every frame before this one is known. */
  fill?(frame: number): Promise<void>;
}

/** A sound held whole. */
export function clipFeed(samples: Float32Array, start: number, loop: boolean): Feed {
  const length = samples.length / 2;
  const end = loop ? Infinity : start + length;
  return {
    start,
    end,
    complete: true,
    read(out, from) {
      const last = Math.min(end, from + out.length / 2);
      const rounds = Math.max(0, Math.floor((from - start) / length));
      for (let at = start + rounds * length; at < last; at += length) copyOverlap(samples, at, out, from);
    },
  };
}
