import type { Rect, Size } from './image-types.js';

export const EMPTY: Rect = { x: 0, y: 0, width: 0, height: 0 };

export function area({ width, height }: Size): number {
  return width * height;
}

export function union(a: Rect, b: Rect): Rect {
  const [first, second] = [area(a) > 0 ? a : b, area(b) > 0 ? b : a];
  const x = Math.min(first.x, second.x);
  const y = Math.min(first.y, second.y);
  const right = Math.max(first.x + first.width, second.x + second.width);
  const bottom = Math.max(first.y + first.height, second.y + second.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** The pixels of a resized canvas that a rectangle of the original touches. */
export function scaleRect(rect: Rect, from: Size, to: Size): Rect {
  const x = Math.floor((rect.x * to.width) / from.width);
  const y = Math.floor((rect.y * to.height) / from.height);
  const right = Math.ceil(((rect.x + rect.width) * to.width) / from.width);
  const bottom = Math.ceil(((rect.y + rect.height) * to.height) / from.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Shrinks to fit a box, keeping the shape. It never enlarges. */
export function fitWithin({ width, height }: Size, boxWidth: number, boxHeight: number): Size {
  const scale = Math.min(1, boxWidth / width, boxHeight / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
