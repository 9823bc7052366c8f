import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';

const PIECE_BYTES = 512 * 1024;

/** A file's text from its end to its start, in pieces of whole lines. No file stays open between them. */
export async function* piecesFromEnd(path: string): AsyncGenerator<string> {
  let cut = Buffer.alloc(0);
  for (let end = (await stat(path)).size; end > 0; end -= PIECE_BYTES) {
    const start = Math.max(0, end - PIECE_BYTES);
    const read = createReadStream(path, { start, end: end - 1, highWaterMark: PIECE_BYTES });
    const bytes = Buffer.concat([...((await read.toArray()) as Buffer[]), cut]);
    const whole = start === 0 ? 0 : bytes.indexOf('\n') + 1 || bytes.length;
    cut = bytes.subarray(0, whole);
    yield bytes.toString('utf8', whole);
  }
}
