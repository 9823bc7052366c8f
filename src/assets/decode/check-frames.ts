import { convertSequence } from './avif-sequence.js';
import type { DecodePool } from './decode-pool.js';
import type { Container } from './image-types.js';

const NO_OUTPUT = new SharedArrayBuffer(0);

/** Rejects unless every frame decodes. Nothing is composed or shrunk, which is most of the work of showing it. */
export async function checkFrames(pool: DecodePool, bytes: Uint8Array, container: Container): Promise<void> {
  const file = container.sequence ? await convertSequence(bytes, container) : { bytes, container };
  const { format, header, frames, width, height } = file.container;
  const size = { width, height };
  for (const frame of frames) {
    await pool.run(
      () => false,
      () => ({
        ...{ format, header, source: size, size, state: undefined, clearCanvas: false, clearShown: false },
        steps: [
          { frame, data: new Uint8Array(file.bytes.subarray(frame.start, frame.end)), dirty: undefined },
        ],
        output: NO_OUTPUT,
      }),
    );
  }
}
