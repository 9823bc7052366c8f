import { joinPcm } from '../pcm.js';
import type { Block } from './block.js';
import type { Plan } from './messages.js';

/** A loop no longer than this is kept decoded, so that it is not read again for every round. */
const SHORT_LOOP_SECONDS = 8;

/** Positions in the file, in its own frames. */
interface Marks {
  readonly offset: number;
  readonly start: number;
  readonly end: number;
}

function marksAt(rate: number, { offsetMs, loop }: Plan): Marks {
  const scale = loop?.unit === 'seconds' ? rate : 1;
  const start = Math.max(0, Math.round((loop?.start ?? 0) * scale));
  const end = Math.round((loop?.end ?? Infinity) * scale);
  return { offset: Math.round((offsetMs * rate) / 1000), start, end: end > start ? end : Infinity };
}

/** Gives frames `from` to `to` of a file, and returns where it stopped. */
async function* span(
  file: AsyncIterable<Block>,
  range: (rate: number) => readonly [from: number, to: number],
): AsyncGenerator<Block, { reached: number; rate: number }> {
  let reached = 0;
  let firstRate = 0;
  for await (const { samples, rate } of file) {
    firstRate ||= rate;
    const [from, to] = range(firstRate);
    const part = samples.subarray(Math.max(0, from - reached) * 2, (to - reached) * 2);
    if (part.length > 0) yield { samples: part, rate };
    reached = Math.min(to, reached + samples.length / 2);
    if (reached === to) break;
  }
  return { reached, rate: firstRate };
}

async function* repeatFromMemory(round: AsyncIterable<Block>, rate: number, skip: number): AsyncGenerator<Block> {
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
export async function* arrange(openFile: () => AsyncIterable<Block>, plan: Plan): AsyncGenerator<Block> {
  const { reached: end, rate } = yield* span(openFile(), (fileRate) => {
    const marks = marksAt(fileRate, plan);
    return [marks.offset, marks.end];
  });
  if (end === 0) throw new Error('The file has no sound in it');
  if (!plan.loop) return;

  const marks = marksAt(rate, plan);
  const start = marks.start < end ? marks.start : 0;
  const skip = Math.max(0, marks.offset - end) % (end - start);
  const round = (from: number): ReturnType<typeof span> => span(openFile(), () => [from, end]);
  if (end - start <= SHORT_LOOP_SECONDS * rate) {
    yield* repeatFromMemory(round(start), rate, skip);
    return;
  }
  for (let from = start + skip; ; from = start) {
    if ((yield* round(from)).reached <= start) return;
  }
}
