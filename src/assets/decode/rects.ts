import type { Rect } from '../../common/rect.js';
import type { Size } from './image-types.js';

export function pixelsIn({ width, height }: Size): number {
  return width * height;
}

export function wholeOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, w: width, h: height };
}

/** The pixels of a resized canvas that a rectangle of the original touches. */
export function scaleRect(rect: Rect, from: Size, to: Size): Rect {
  const x = Math.floor((rect.x * to.width) / from.width);
  const y = Math.floor((rect.y * to.height) / from.height);
  const right = Math.ceil(((rect.x + rect.w) * to.width) / from.width);
  const bottom = Math.ceil(((rect.y + rect.h) * to.height) / from.height);
  return { x, y, w: right - x, h: bottom - y };
}

/** Shrinks to fit a box, keeping the shape. It never enlarges. */
export function fitWithin({ width, height }: Size, boxWidth: number, boxHeight: number): Size {
  const scale = Math.min(1, boxWidth / width, boxHeight / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
