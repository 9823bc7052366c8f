import type { Rect } from '../../common/rect.js';
import type { Frame, ImageFormat, Size } from './image-types.js';

export interface Step {
  readonly frame: Frame;
  readonly data: Uint8Array;
  /** The part of the shrunk canvas that may have changed. Absent for a frame that is only passed through. */
  readonly dirty: Rect | undefined;
}

/** Some consecutive frames of one picture. All state is in shared memory, so any worker can take it. */
export interface DecodeTask {
  readonly format: ImageFormat;
  readonly header: Uint8Array | undefined;
  readonly source: Size;
  readonly size: Size;
  /** The canvas, and its shrunk form as last handed over. A still needs neither, nor do frames that are only checked. */
  readonly state: { readonly canvas: SharedArrayBuffer; readonly shown: SharedArrayBuffer } | undefined;
  readonly clearCanvas: boolean;
  readonly clearShown: boolean;
  readonly steps: readonly Step[];
  /** Receives the changed rectangles' pixels, one after another. */
  readonly output: SharedArrayBuffer;
}
