import type { Rect } from '../../common/rect.js';

export type ImageFormat = 'png' | 'jpeg' | 'gif' | 'webp' | 'avif';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Frame extends Rect {
  /** Milliseconds, as the file gives them. */
  readonly delay: number;
  /** It is drawn over the canvas rather than replacing its rectangle. */
  readonly blend: boolean;
  /** What becomes of its rectangle before the next frame. */
  readonly dispose: 'keep' | 'clear' | 'restore';
  /** Where its data lies in the file. */
  readonly start: number;
  readonly end: number;
  /** A GIF frame's transparent colour. */
  readonly transparent?: number;
  /** The pixel that a GIF frame with no transparent colour is cleared to. */
  readonly background?: number;
}

/** A picture's structure, read without decoding a pixel. */
export interface Container extends Size {
  readonly format: ImageFormat;
  readonly frames: readonly Frame[];
  /** What each frame needs beside its own data to stand alone. Absent when the file is one still. */
  readonly header?: Uint8Array;
  /** An AVIF sequence, which ffmpeg must convert first. */
  readonly sequence?: { readonly colourTrack: number; readonly alphaTrack: number | undefined };
}

/** The bytes are not a picture we can show. */
export class ImageError extends Error {}

export const MAX_AREA = 8192 * 8192;
export const MAX_FRAMES = 10_000;

export function checkFrameCount(count: number): void {
  if (count > MAX_FRAMES) throw new ImageError('the picture has more than 10,000 frames');
}

export function wholeFrame({ width, height }: Size, end: number, delay = 0): Frame {
  return { x: 0, y: 0, w: width, h: height, delay, blend: false, dispose: 'keep', start: 0, end };
}

export function still(format: ImageFormat, size: Size, file: Uint8Array): Container {
  return { format, width: size.width, height: size.height, frames: [wholeFrame(size, file.length)] };
}

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
