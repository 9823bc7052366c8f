import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Ffmpeg, FfmpegFailedError, FfmpegMissingError, words } from '../../ffmpeg/ffmpeg.js';
import { boxes } from './avif.js';
import { parseContainer } from './container.js';
import { type Container, ImageError, MAX_AREA } from './image-types.js';

const TIMEOUT_MS = 120_000;
/** Just under the limit for a picture, since ffmpeg finishes the frame it is on. */
const MAX_OUTPUT_BYTES = 120 * 2 ** 20;

export class NoFfmpegError extends ImageError {
  constructor() {
    super('Animated AVIF needs ffmpeg. Install it, put it on the PATH, and retry the missing assets.');
  }
}

/** Newer ffmpeg lists the cover picture as a stream too, with an id that may equal a track's. */
function withoutCover(bytes: Uint8Array): Buffer {
  const file = Buffer.from(bytes);
  for (const meta of boxes(file, 'meta')) file.write('free', meta.byteOffset - file.byteOffset - 4, 'latin1');
  return file;
}

/** Has ffmpeg rewrite an AVIF sequence as an APNG, which then plays like any other. */
export async function convertSequence(
  bytes: Uint8Array,
  original: Container,
): Promise<{ bytes: Uint8Array; container: Container }> {
  const { colourTrack = 1, alphaTrack } = original.sequence ?? {};
  const colour = `[0:i:${colourTrack}]format=rgba`;
  const graph =
    alphaTrack === undefined
      ? colour
      : `${colour}[c];[0:i:${alphaTrack}]extractplanes=y,format=gray[a];[c][a]alphamerge`;
  const folder = await mkdtemp(join(tmpdir(), 'assize-avif-'));
  try {
    await writeFile(join(folder, 'in.avif'), withoutCover(bytes));
    const args = words(
      `-f mov -codec_whitelist libdav1d,libaom-av1,av1 -max_pixels ${MAX_AREA} -i in.avif`,
      `-filter_complex ${graph} -fps_mode passthrough -frames:v ${original.frames.length}`,
      `-pix_fmt rgba -compression_level 1 -fs ${MAX_OUTPUT_BYTES} -f apng out.png`,
    );
    await new Ffmpeg(args, { cwd: folder, timeoutMs: TIMEOUT_MS }).finish();
    const converted = await readFile(join(folder, 'out.png'));
    const container = parseContainer(converted);
    const { width, height, frames } = container;
    if (width !== original.width || height !== original.height || frames.length !== original.frames.length) {
      throw new ImageError('the animated AVIF is damaged, or too long to convert');
    }
    return { bytes: converted, container };
  } catch (error) {
    if (error instanceof FfmpegMissingError) throw new NoFfmpegError();
    if (error instanceof FfmpegFailedError)
      throw new ImageError(`ffmpeg could not read the AVIF: ${error.firstComplaint}`);
    throw error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
