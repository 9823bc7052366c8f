import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Block } from './block.js';
import { ByteReader } from './byte-reader.js';
import { decodeWav } from './wav.js';

const MOST_BYTES = 256 * 2 ** 20;

/** The index may be at the file's end, so ffmpeg must be able to seek. It can open nothing but its input. */
const FFMPEG_ARGS = [
  '-v quiet -protocol_whitelist cache,pipe -read_ahead_limit -1 -f mov -i cache:pipe:0',
  '-vn -c:a pcm_s16le -f wav pipe:1',
].flatMap((line) => line.split(' '));

/** MP4 and M4A, through the system's ffmpeg. They begin once the whole file has arrived. */
export async function* decodeMp4(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Block> {
  const file: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    if ((size += chunk.length) > MOST_BYTES) throw new Error('The MP4 file is larger than 256 MiB');
    file.push(chunk);
  }
  const ffmpeg = spawn('ffmpeg', FFMPEG_ARGS, { stdio: ['pipe', 'pipe', 'ignore'], windowsHide: true });
  try {
    await once(ffmpeg, 'spawn').catch(() => {
      throw new Error('MP4 and M4A sound needs ffmpeg. Install it, and put it on the PATH');
    });
    // It stops reading when it has the sound, or finds the file damaged.
    ffmpeg.stdin.on('error', () => undefined).end(Buffer.concat(file.splice(0)));
    const wav = new ByteReader(ffmpeg.stdout[Symbol.asyncIterator]());
    if ((await wav.peek(1)).length === 0) throw new Error('The MP4 file has no sound that ffmpeg can read');
    yield* decodeWav(wav);
  } finally {
    ffmpeg.kill('SIGKILL');
    ffmpeg.stdout.destroy();
  }
}
