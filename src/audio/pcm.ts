/** Everything is mixed as interleaved stereo floats at this rate. A frame is one sample of each channel. */
export const SAMPLE_RATE = 48_000;

export const toFrames = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000);

export type Pcm = Float32Array<ArrayBuffer>;

export function joinPcm(parts: readonly Float32Array[]): Pcm {
  const joined = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

/** Samples that were held for seconds would otherwise wait for a full collection. Their new owner dies young. */
export function free({ buffer }: Pcm): void {
  structuredClone(buffer, { transfer: [buffer] });
}

/** Copies the part of `samples`, which begins at frame `start`, that falls in `out`, which begins at `from`. */
export function copyOverlap(samples: Float32Array, start: number, out: Float32Array, from: number): void {
  const first = Math.max(start, from);
  const last = Math.min(start + samples.length / 2, from + out.length / 2);
  if (last > first) out.set(samples.subarray((first - start) * 2, (last - start) * 2), (first - from) * 2);
}
