import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { SAMPLE_RATE } from '../../audio/pcm.js';
import { Ffmpeg, words } from '../../ffmpeg/ffmpeg.js';
import type { Pixels } from '../../gfx/texture.js';
import type { FrameSink, Size } from './frame-sink.js';

const FRAMES_PER_SECOND = 30;

const CODECS = {
  mp4: {
    video: '-c:v libx264 -preset superfast -crf 20 -g 300',
    sound: '-c:a aac -aac_coder fast -b:a 160k',
    joined: '-movflags +faststart',
  },
  webm: {
    video: '-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 30 -b:v 0 -g 300',
    sound: '-c:a libopus -b:a 128k',
    joined: '-cues_to_front 1',
  },
};

/** Colours are converted once for each changed frame, and only then repeated up to a steady rate. */
const FILTERS = `scale=out_color_matrix=bt709:flags=fast_bilinear,format=yuv420p,fps=${FRAMES_PER_SECOND}`;
const COLOUR_TAGS = '-colorspace bt709 -color_primaries bt709 -color_trc bt709';

/** IVF is the smallest container that gives each frame a time, so unchanged frames need not be sent. */
function ivfHeader({ width, height }: Size): Buffer {
  const header = Buffer.alloc(32);
  header.write('DKIF');
  header.writeUInt16LE(header.length, 6);
  header.write('RGBA', 8);
  header.writeUInt16LE(width, 12);
  header.writeUInt16LE(height, 14);
  header.writeUInt32LE(FRAMES_PER_SECOND, 16);
  header.writeUInt32LE(1, 20);
  return header;
}

/** Picture and sound are encoded apart, so that neither pipe can block the other, and joined at the end. */
export class VideoSink implements FrameSink {
  readonly framesPerSecond = FRAMES_PER_SECOND;
  readonly #video: Ffmpeg;
  readonly #sound: Ffmpeg;
  readonly #joining: string[];
  readonly #chapterFile: string;
  #joiner: Ffmpeg | undefined;
  #last: { number: number; pixels: Pixels } | undefined;

  /** `chapters` is the text of an ffmpeg metadata file. */
  constructor(
    path: string,
    format: keyof typeof CODECS,
    private readonly chapters: string,
  ) {
    const codecs = CODECS[format];
    const [video, sound] = [join(dirname(path), `video.${format}`), join(dirname(path), `sound.${format}`)];
    const source = '-f ivf -c:v rawvideo -probesize 32 -i pipe:0';
    this.#video = new Ffmpeg([...words(`${source} -vf ${FILTERS} ${codecs.video} ${COLOUR_TAGS}`), video]);
    this.#sound = new Ffmpeg([
      ...words(`-f f32le -ar ${SAMPLE_RATE} -ac 2 -i pipe:0 ${codecs.sound}`),
      sound,
    ]);
    this.#chapterFile = join(dirname(path), 'chapters.txt');
    this.#joining = [
      '-i',
      video,
      '-i',
      sound,
      '-i',
      this.#chapterFile,
      ...words(`-map_chapters 2 -c copy ${codecs.joined} -f ${format}`),
      path,
    ];
  }

  async frame(number: number, pixels: Pixels): Promise<void> {
    const header = Buffer.alloc(12);
    header.writeUInt32LE(pixels.data.length);
    header.writeUInt32LE(number, 4);
    await this.#video.write(this.#last ? header : Buffer.concat([ivfHeader(pixels), header]));
    await this.#video.write(pixels.data);
    this.#last = { number, pixels };
  }

  sound(samples: Float32Array): Promise<void> {
    return this.#sound.write(new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength));
  }

  async finish(count: number): Promise<void> {
    if (this.#last && this.#last.number < count - 1) await this.frame(count - 1, this.#last.pixels);
    await Promise.all([
      this.#video.finish(),
      this.#sound.finish(),
      writeFile(this.#chapterFile, this.chapters),
    ]);
    this.#joiner = new Ffmpeg(this.#joining);
    await this.#joiner.finish();
  }

  async close(): Promise<void> {
    await Promise.all([this.#video.stop(), this.#sound.stop(), this.#joiner?.stop()]);
  }
}
