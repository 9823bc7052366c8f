import { parseContainer } from '#assize/assets/decode/container';
import { FrameReader, applyPatch } from '#assize/assets/decode/frame-reader';
import { pixelsIn } from '#assize/assets/decode/rects';

/** Every frame of a picture, whole, as premultiplied RGBA. The array is reused from one frame to the next. */
export async function* decodeFrames(pool, bytes, shrunkTo) {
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
