import { type FileHandle, open } from 'node:fs/promises';
import sharp from 'sharp';
import type { Pixels } from '../../gfx/texture.js';
import type { AnimationFormat, Patch } from './animation-formats.js';
import type { FrameSink } from './frame-sink.js';

/** GIF counts in hundredths of a second, and this rate divides them evenly. */
const FRAMES_PER_SECOND = 25;

/** The smallest rectangle that holds every change. Its corner is on even pixels, as WebP requires. */
function changedPatch(before: Pixels | undefined, { width, height, data }: Pixels): Patch {
  if (!before) return { left: 0, top: 0, width, height };
  const old = new Uint32Array(before.data.buffer, before.data.byteOffset, width * height);
  const now = new Uint32Array(data.buffer, data.byteOffset, width * height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (old[at] === now[at]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  if (right === 0) return { left: 0, top: 0, width: 1, height: 1 };
  [left, top] = [left & ~1, top & ~1];
  return { left, top, width: right - left, height: bottom - top };
}

/** Encodes each change as a still and appends it, so memory does not grow with the length of the animation. */
export class AnimationSink implements FrameSink {
  readonly framesPerSecond = FRAMES_PER_SECOND;
  /** A frame is written once the next one tells how long it lasts. */
  #held: { number: number; pixels: Pixels; patch: Patch; still: Buffer } | undefined;

  private constructor(
    private readonly file: FileHandle,
    private readonly format: AnimationFormat,
  ) {}

  static async create(path: string, format: AnimationFormat): Promise<AnimationSink> {
    return new AnimationSink(await open(path, 'wx'), format);
  }

  async frame(number: number, pixels: Pixels): Promise<void> {
    const { width, height, data } = pixels;
    if (!this.#held) await this.file.writeFile(this.format.opening(pixels));
    await this.#release(number);
    const patch = changedPatch(this.#held?.pixels, pixels);
    const picture = sharp(data, { raw: { width, height, channels: 4 } });
    const still = await this.format.encode(picture.extract(patch).removeAlpha()).toBuffer();
    this.#held = { number, pixels, patch, still };
  }

  async finish(count: number): Promise<void> {
    await this.#release(count);
    await this.format.finish(this.file);
  }

  close(): Promise<void> {
    return this.file.close();
  }

  async #release(until: number): Promise<void> {
    if (!this.#held) return;
    const { number, patch, still } = this.#held;
    const { longestFrameMs } = this.format;
    for (let ms = ((until - number) * 1000) / FRAMES_PER_SECOND; ms > 0; ms -= longestFrameMs) {
      await this.file.writeFile(this.format.frame(still, patch, Math.min(ms, longestFrameMs)));
    }
  }
}
