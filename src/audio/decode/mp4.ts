import { Ffmpeg, FfmpegMissingError, words } from '../../ffmpeg/ffmpeg.js';
import type { Block } from './block.js';
import { ByteReader } from './byte-reader.js';
import { decodeWav } from './wav.js';

const MOST_BYTES = 256 * 2 ** 20;

/** The index may be at the file's end, so ffmpeg must be able to seek. It can open nothing but its input. */
const FFMPEG_ARGS = words(
  '-protocol_whitelist cache,pipe -read_ahead_limit -1 -f mov -i cache:pipe:0',
  '-vn -c:a pcm_s16le -f wav pipe:1',
);

/** MP4 and M4A, through the system's ffmpeg. They begin once the whole file has arrived. */
export async function* decodeMp4(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Block> {
  const file: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MOST_BYTES) throw new Error('The MP4 file is larger than 256 MiB');
    file.push(chunk);
  }
  const ffmpeg = new Ffmpeg(FFMPEG_ARGS);
  // A file that is damaged part of the way through still plays up to there.
  const failure = ffmpeg.finish(Buffer.concat(file.splice(0))).catch((error: unknown) => error);
  try {
    const wav = new ByteReader(ffmpeg.output[Symbol.asyncIterator]());
    if ((await wav.peek(1)).length > 0) yield* decodeWav(wav);
    else if ((await failure) instanceof FfmpegMissingError)
      throw new Error('MP4 and M4A sound needs ffmpeg. Install it, and put it on the PATH');
    else throw new Error('The MP4 file has no sound that ffmpeg can read');
  } finally {
    await ffmpeg.stop();
  }
}
