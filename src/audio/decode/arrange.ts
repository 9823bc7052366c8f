import { joinPcm } from '../pcm.js';
import type { Block } from './block.js';
import type { Cuts } from './messages.js';

/** A loop no longer than this is kept decoded, so that it is not read again for every round. */
const SHORT_LOOP_SECONDS = 8;

/** Gives frames `from` to `to` of a file, and returns the frame where it stopped. */
async function* span(file: AsyncIterable<Block>, from: number, to: number): AsyncGenerator<Block, number> {
  let reached = 0;
  for await (const { samples, rate } of file) {
    const part = samples.subarray(Math.max(0, from - reached) * 2, (to - reached) * 2);
    if (part.length > 0) yield { samples: part, rate };
    reached += samples.length / 2;
    if (reached >= to) return to;
  }
  return reached;
}

async function* resume(first: Block, file: AsyncGenerator<Block>): AsyncGenerator<Block> {
  yield first;
  yield* file;
}

async function* repeatFromMemory(
  round: AsyncIterable<Block>,
  rate: number,
  skip: number,
): AsyncGenerator<Block> {
  const parts: Float32Array[] = [];
  for await (const block of round) parts.push(block.samples);
  const samples = joinPcm(parts);
  if (samples.length === 0) return;
  yield { samples: samples.subarray(skip * 2), rate };
  for (;;) yield { samples, rate };
}

/**
 * Plays a file from an offset and round its loop. Cuts are made at the file's own rate, before resampling,
 * so the seam is exact.
 */
export async function* arrange(
  openFile: () => AsyncGenerator<Block>,
  cutsFor: (sampleRate: number) => Promise<Cuts>,
): AsyncGenerator<Block> {
  const file = openFile();
  try {
    const first = await file.next();
    if (first.done) throw new Error('The file has no sound in it');
    const { rate } = first.value;
    const frameAt = (seconds: number): number => Math.max(0, Math.round(seconds * rate));
    const { offsetMs, points } = await cutsFor(rate);
    const offset = frameAt(offsetMs / 1000);
    const loopStart = frameAt(points?.start ?? 0);
    const loopEnd = frameAt(points?.end ?? Infinity);
    const end = yield* span(resume(first.value, file), offset, loopEnd > loopStart ? loopEnd : Infinity);
    if (!points) return;

    await file.return(undefined);
    const start = loopStart < end ? loopStart : 0;
    const skip = Math.max(0, offset - end) % (end - start);
    if (end - start <= SHORT_LOOP_SECONDS * rate) {
      yield* repeatFromMemory(span(openFile(), start, end), rate, skip);
      return;
    }
    for (let from = start + skip; (yield* span(openFile(), from, end)) > start;) from = start;
  } finally {
    await file.return(undefined);
  }
}
