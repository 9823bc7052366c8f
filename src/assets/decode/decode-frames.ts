import { parseContainer } from './container.js';
import type { DecodePool } from './decode-pool.js';
import { FrameReader, type Patch } from './frame-reader.js';
import type { Size } from './image-types.js';
import { pixelsIn } from './rects.js';

/** Brings a canvas of premultiplied RGBA to a patch's frame. */
export function applyPatch(canvas: Uint8Array, width: number, { first, rect, pixels }: Patch): void {
  if (first) canvas.fill(0);
  const rowBytes = rect.w * 4;
  for (let row = 0; row < rect.h; row++) {
    canvas.set(pixels.subarray(row * rowBytes, (row + 1) * rowBytes), ((rect.y + row) * width + rect.x) * 4);
  }
}

/** Every frame of a picture, whole, as premultiplied RGBA. The array is reused from one frame to the next. */
export async function* decodeFrames(
  pool: DecodePool,
  bytes: Uint8Array,
  shrunkTo?: Size,
): AsyncGenerator<Uint8Array> {
  const container = parseContainer(bytes);
  const size = shrunkTo ?? { width: container.width, height: container.height };
  const reader = new FrameReader(pool, bytes, container, size);
  const canvas = new Uint8Array(pixelsIn(size) * 4);
  try {
    for (let next = 0; next < container.frames.length;) {
      const batch = await reader.read(next, Infinity, () => false);
      for (const patch of batch.patches) {
        applyPatch(canvas, size.width, patch);
        yield canvas;
      }
      next += batch.patches.length;
      batch.release();
    }
  } finally {
    reader.close();
  }
}
