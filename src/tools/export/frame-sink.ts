import type { Pixels } from '../../gfx/texture.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Where the frames of a moving picture go. Frames that repeat the one before are not handed over. */
export interface FrameSink {
  readonly framesPerSecond: number;
  /** Numbers count from 0, and the pixels are opaque. */
  frame(number: number, pixels: Pixels): Promise<void>;
  /** The next stretch of sound, as 48 kHz stereo. A sink without this is silent. */
  sound?(samples: Float32Array): Promise<void>;
  /** The last frame lasts until `count` frames have passed. */
  finish(count: number): Promise<void>;
  /** Lets go of everything, finished or not. */
  close(): Promise<void>;
}
