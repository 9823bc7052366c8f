/** Interleaved stereo at the file's own rate. */
export interface Block {
  readonly samples: Float32Array;
  readonly rate: number;
  /** Frames before these that were passed over undecoded. */
  readonly skipped?: number;
}

/** The first frame of a file that its reader has a use for, given the file's rate. */
export type Wanted = (rate: number) => number | Promise<number>;

const MIN_RATE = 1000;
const MAX_RATE = 384_000;

/** Mono goes to both sides. Channels past the second are folded into both at half level. */
export function stereoBlock(channels: readonly Float32Array[], frames: number, rate: number): Block {
  if (!(rate >= MIN_RATE && rate <= MAX_RATE)) throw new Error(`Unsupported sample rate: ${String(rate)} Hz`);
  const [left = [], right = left, ...others] = channels;
  const samples = new Float32Array(frames * 2);
  for (let frame = 0; frame < frames; frame++) {
    let shared = 0;
    for (const channel of others) shared += (channel[frame] ?? 0) / 2;
    samples[frame * 2] = (left[frame] ?? 0) + shared;
    samples[frame * 2 + 1] = (right[frame] ?? 0) + shared;
  }
  return { samples, rate };
}
