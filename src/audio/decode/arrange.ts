import { joinPcm } from '../pcm.js';
import type { Block, Wanted } from './block.js';
import type { Cuts } from './messages.js';

/** A loop no longer than this is kept decoded, so that it is not read again for every round. */
const SHORT_LOOP_SECONDS = 8;

/** Cuts, in frames at a file's own rate. */
interface Frames {
  readonly offset: number;
  readonly loops: boolean;
  readonly loopStart: number;
  readonly loopEnd: number;
}

function inFrames({ offsetMs, points }: Cuts, rate: number): Frames {
  const frameAt = (seconds: number): number => Math.max(0, Math.round(seconds * rate));
  const [loopStart, end] = [frameAt(points?.start ?? 0), frameAt(points?.end ?? Infinity)];
  return {
    offset: frameAt(offsetMs / 1000),
    loops: points !== undefined,
    loopStart,
    loopEnd: end > loopStart ? end : Infinity,
  };
}

/** Gives frames `from` to `to` of a file, and returns the frame where it stopped. */
async function* span(file: AsyncIterable<Block>, from: number, to: number): AsyncGenerator<Block, number> {
  let reached = 0;
  for await (const { samples, rate, skipped = 0 } of file) {
    reached += skipped;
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
  openFile: (wanted: Wanted) => AsyncGenerator<Block>,
  cutsFor: (sampleRate: number) => Promise<Cuts>,
): AsyncGenerator<Block> {
  let cuts: Promise<Frames> | undefined;
  const cutsAt = (rate: number): Promise<Frames> => (cuts ??= cutsFor(rate).then((it) => inFrames(it, rate)));
  const file = openFile(async (rate) => {
    const { offset, loopEnd } = await cutsAt(rate);
    return Math.min(offset, loopEnd);
  });
  try {
    const first = await file.next();
    if (first.done) throw new Error('The file has no sound in it');
    const { rate } = first.value;
    const { offset, loopStart, loopEnd, loops } = await cutsAt(rate);
    const end = yield* span(resume(first.value, file), offset, loopEnd);
    if (!loops) return;

    await file.return(undefined);
    const start = loopStart < end ? loopStart : 0;
    const skip = Math.max(0, offset - end) % (end - start);
    const round = (from: number): AsyncGenerator<Block, number> =>
      span(
        openFile(() => from),
        from,
        end,
      );
    if (end - start <= SHORT_LOOP_SECONDS * rate) {
      yield* repeatFromMemory(round(start), rate, skip);
      return;
    }
    for (let from = start + skip; (yield* round(from)) > start;) from = start;
  } finally {
    await file.return(undefined);
  }
}
