import { SAMPLE_RATE, joinPcm } from '../pcm.js';
import type { Block } from './block.js';

/** 640 phases are exact for 44.1 kHz and its halves, and for 32 kHz within a 1,920th of a sample. */
const PHASES = 640;
const ZERO_CROSSINGS = 12;

/** A Blackman-windowed sinc for each phase, scaled so that a constant passes unchanged. */
function filterBank(taps: number, cutoff: number): Float32Array {
  const bank = new Float32Array(PHASES * taps);
  for (let phase = 0; phase < PHASES; phase++) {
    const row = Array.from({ length: taps }, (_, tap) => {
      const x = Math.PI * (tap - taps / 2 + 1 - phase / PHASES);
      const window = 0.42 + 0.5 * Math.cos((2 * x) / taps) + 0.08 * Math.cos((4 * x) / taps);
      return window * (x === 0 ? cutoff : Math.sin(x * cutoff) / x);
    });
    const sum = row.reduce((a, b) => a + b);
    bank.set(
      row.map((weight) => weight / sum),
      phase * taps,
    );
  }
  return bank;
}

class Resampler {
  readonly #rate: number;
  readonly #taps: number;
  readonly #bank: Float32Array;
  #held: Float32Array;
  /** Where the next output frame falls in `held`, in 48,000ths of an input frame so that nothing drifts. */
  #position = 0;

  constructor(rate: number) {
    const cutoff = Math.min(1, SAMPLE_RATE / rate);
    this.#rate = rate;
    this.#taps = 2 * Math.ceil(ZERO_CROSSINGS / cutoff);
    this.#bank = filterBank(this.#taps, cutoff * 0.95);
    this.#held = new Float32Array(this.#taps - 2);
  }

  push(samples: Float32Array): Float32Array {
    const input = joinPcm([this.#held, samples]);
    const taps = this.#taps;
    const bank = this.#bank;
    const limit = (input.length / 2 - taps + 1) * SAMPLE_RATE;
    const out = new Float32Array(2 * Math.max(0, Math.ceil((limit - this.#position) / this.#rate)));
    let position = this.#position;
    for (let at = 0; at < out.length; at += 2, position += this.#rate) {
      const first = Math.floor(position / SAMPLE_RATE) * 2;
      const row = Math.floor(((position % SAMPLE_RATE) * PHASES) / SAMPLE_RATE) * taps;
      let left = 0;
      let right = 0;
      for (let tap = 0; tap < taps; tap++) {
        const weight = bank[row + tap] ?? 0;
        left += weight * (input[first + tap * 2] ?? 0);
        right += weight * (input[first + tap * 2 + 1] ?? 0);
      }
      out[at] = left;
      out[at + 1] = right;
    }
    this.#held = input.slice(Math.floor(position / SAMPLE_RATE) * 2);
    this.#position = position % SAMPLE_RATE;
    return out;
  }

  flush(): Float32Array {
    return this.push(new Float32Array(this.#taps));
  }
}

/** Brings blocks to the mixer's rate, with no seam between them. */
export async function* resample(blocks: AsyncIterable<Block>): AsyncGenerator<Float32Array> {
  let rate = SAMPLE_RATE;
  let resampler: Resampler | undefined;
  for await (const block of blocks) {
    if (block.rate !== rate) {
      if (resampler) yield resampler.flush();
      rate = block.rate;
      resampler = rate === SAMPLE_RATE ? undefined : new Resampler(rate);
    }
    yield resampler ? resampler.push(block.samples) : block.samples;
  }
  if (resampler) yield resampler.flush();
}
