import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import sharp from 'sharp';
import { areaOf, type Rect } from '../../common/rect.js';
import { type Bitmap, blend, changedRect, fill, premultiply, put, shrink, take } from './bitmap.js';
import type { DecodeTask, Step } from './decode-task.js';
import { gifStill } from './gif.js';
import { type ImageFormat, MAX_AREA, type Size, asBuffer } from './image-types.js';
import { pngStill } from './png.js';
import { wholeOf, pixelsIn } from './rects.js';
import { webpStill } from './webp.js';

sharp.cache(false);
sharp.concurrency(1);

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as (options?: { type: 'minor' }) => void;
const FULL_COLLECTION_EVERY = 8;
let garbageBytes = 0;
let collections = 0;

/**
 * Left alone, V8 lets 64 MiB of dead frames gather, and the allocator then keeps that memory for good. Shared
 * buffers that outlived a task's minor collections take a full one.
 */
function discardAfterUse({ length }: Buffer): void {
  garbageBytes += length;
  if (garbageBytes < 2 ** 20) return;
  garbageBytes = 0;
  const full = ++collections % FULL_COLLECTION_EVERY === 0;
  setImmediate(() => (full ? collect() : collect({ type: 'minor' })));
}

const TO_STILL: Partial<Record<ImageFormat, typeof pngStill>> = {
  png: pngStill,
  gif: gifStill,
  webp: webpStill,
};

function bitmapOn(buffer: SharedArrayBuffer, size: Size): Bitmap {
  return { width: size.width, height: size.height, pixels: new Int32Array(buffer, 0, pixelsIn(size)) };
}

async function straightPixels({ format, header }: DecodeTask, { frame, data }: Step): Promise<Int32Array> {
  const file = (header && TO_STILL[format]?.(asBuffer(header), frame, asBuffer(data))) ?? data;
  const image = sharp(file, { failOn: 'error', limitInputPixels: MAX_AREA, ignoreIcc: true });
  // An AVIF may be cropped to less than its stated size.
  if (format === 'avif') image.resize(frame.w, frame.h, { fit: 'fill' });
  const raw = await image.toColourspace('srgb').ensureAlpha().raw().toBuffer();
  if (raw.length !== areaOf(frame) * 4) throw new Error('a frame is not of its stated size');
  discardAfterUse(raw);
  return new Int32Array(raw.buffer, raw.byteOffset, areaOf(frame));
}

async function decode(task: DecodeTask, step: Step): Promise<Int32Array> {
  const pixels = await straightPixels(task, step);
  premultiply(pixels);
  return pixels;
}

/** Leaves what changed within `dirty` packed at the start of `output`. */
function emit(canvas: Bitmap, size: Size, shown: Bitmap | undefined, dirty: Rect, output: Int32Array): Rect {
  shrink(canvas, size, dirty, output);
  const changed = changedRect(shown, dirty, output);
  for (let row = 0; row < changed.h; row++) {
    const start = (changed.y - dirty.y + row) * dirty.w + changed.x - dirty.x;
    if (start !== row * changed.w) output.copyWithin(row * changed.w, start, start + changed.w);
  }
  if (shown) put(shown, changed, output);
  return changed;
}

async function compose(task: DecodeTask, canvas: Bitmap, shown: Bitmap): Promise<Rect[]> {
  if (task.clearCanvas) canvas.pixels.fill(0);
  if (task.clearShown) shown.pixels.fill(0);
  const changes: Rect[] = [];
  let output = new Int32Array(task.output);
  for (const step of task.steps) {
    const { frame, dirty } = step;
    const pixels = await decode(task, step);
    const under =
      frame.dispose === 'restore' ? take(canvas, frame, new Int32Array(areaOf(frame))) : undefined;
    (frame.blend ? blend : put)(canvas, frame, pixels);
    if (dirty) {
      const changed = emit(canvas, task.size, shown, dirty, output);
      changes.push(changed);
      output = output.subarray(areaOf(changed));
    }
    if (under) put(canvas, frame, under);
    if (frame.dispose === 'clear') fill(canvas, frame, frame.background ?? 0);
  }
  return changes;
}

/** The first picture through libvips pays for setting it up. */
async function warmUp(): Promise<Rect[]> {
  const dot = await sharp(new Uint8Array(3), { raw: { width: 1, height: 1, channels: 3 } })
    .png()
    .toBuffer();
  await sharp(dot).toColourspace('srgb').ensureAlpha().raw().toBuffer();
  return [];
}

/** Gives the changed rectangle of each step that asked for one. With no task it only warms up. */
export default async function run(task: DecodeTask | null): Promise<Rect[]> {
  const step = task?.steps[0];
  if (!task || !step) return warmUp();
  const { state, source, size } = task;
  if (state) return compose(task, bitmapOn(state.canvas, source), bitmapOn(state.shown, size));
  if (!step.dirty) {
    await straightPixels(task, step);
    return [];
  }
  const canvas = { ...source, pixels: await decode(task, step) };
  return [emit(canvas, size, undefined, wholeOf(size), new Int32Array(task.output))];
}
