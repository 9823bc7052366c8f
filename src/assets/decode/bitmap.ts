// Premultiplied RGBA, one little-endian word a pixel. Two channels are multiplied at once, under this mask.
import { NO_RECT, type Rect } from '../../common/rect.js';
import type { Size } from './image-types.js';

const PAIR = 0x00ff00ff;
/** Added to a pair before it is divided, to round it. */
const HALF = 0x00800080;

export interface Bitmap extends Size {
  readonly pixels: Int32Array;
}

/** Multiplies all four channels by `factor / 255`, rounding to nearest. */
function scale(pixel: number, factor: number): number {
  const even = (Math.imul(pixel & PAIR, factor) + HALF) | 0;
  const odd = (Math.imul((pixel >>> 8) & PAIR, factor) + HALF) | 0;
  return (((even + ((even >>> 8) & PAIR)) >>> 8) & PAIR) | ((odd + ((odd >>> 8) & PAIR)) & ~PAIR);
}

export function premultiply(pixels: Int32Array): void {
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] ?? 0;
    const alpha = pixel >>> 24;
    if (alpha !== 255) pixels[at] = alpha === 0 ? 0 : scale(pixel | 0xff000000, alpha);
  }
}

/** Replaces a rectangle with tightly packed pixels. */
export function put({ pixels, width }: Bitmap, rect: Rect, source: Int32Array): void {
  for (let row = 0; row < rect.h; row++) {
    pixels.set(source.subarray(row * rect.w, (row + 1) * rect.w), (rect.y + row) * width + rect.x);
  }
}

export function blend({ pixels, width }: Bitmap, rect: Rect, source: Int32Array): void {
  for (let row = 0, from = 0; row < rect.h; row++) {
    const start = (rect.y + row) * width + rect.x;
    for (let at = start; at < start + rect.w; at++) {
      const pixel = source[from++] ?? 0;
      const alpha = pixel >>> 24;
      if (alpha === 255) pixels[at] = pixel;
      else if (alpha !== 0) pixels[at] = pixel + scale(pixels[at] ?? 0, 255 - alpha);
    }
  }
}

export function fill({ pixels, width }: Bitmap, rect: Rect, pixel: number): void {
  for (let y = rect.y; y < rect.y + rect.h; y++) {
    pixels.fill(pixel, y * width + rect.x, y * width + rect.x + rect.w);
  }
}

/** Packs a rectangle tightly into `target`. */
export function take({ pixels, width }: Bitmap, rect: Rect, target: Int32Array): Int32Array {
  for (let row = 0; row < rect.h; row++) {
    const start = (rect.y + row) * width + rect.x;
    target.set(pixels.subarray(start, start + rect.w), row * rect.w);
  }
  return target;
}

/** The part of `rect` where packed pixels differ from a bitmap or, with no bitmap, from transparency. */
export function changedRect(before: Bitmap | undefined, rect: Rect, after: Int32Array): Rect {
  let [left, right, top, bottom] = [rect.w, 0, -1, 0];
  const old = before?.pixels ?? new Int32Array(rect.w);
  for (let row = 0; row < rect.h; row++) {
    const from = row * rect.w;
    const at = before ? (rect.y + row) * before.width + rect.x : 0;
    let first = 0;
    while (first < rect.w && after[from + first] === old[at + first]) first++;
    if (first === rect.w) continue;
    let last = rect.w;
    while (last > right && after[from + last - 1] === old[at + last - 1]) last--;
    left = Math.min(left, first);
    right = last;
    if (top < 0) top = row;
    bottom = row + 1;
  }
  return top < 0 ? NO_RECT : { x: rect.x + left, y: rect.y + top, w: right - left, h: bottom - top };
}

/** For each output pixel of one axis: its first source pixel, and `span` weights that add up to 256. */
interface Taps {
  readonly first: Int32Array;
  readonly weights: Int32Array;
  readonly span: number;
}

function taps(from: number, to: number, start: number, count: number): Taps {
  const ratio = from / to;
  const span = Math.min(from, Number.isInteger(ratio) ? ratio : Math.ceil(ratio) + 1);
  const first = new Int32Array(count);
  const weights = new Int32Array(count * span);
  for (let index = 0; index < count; index++) {
    const edge = (start + index) * ratio;
    const origin = Math.min(Math.floor(edge), from - span);
    const covered = (position: number): number =>
      Math.round(256 * Math.min(1, Math.max(0, (position - edge) / ratio)));
    first[index] = origin;
    for (let tap = 0; tap < span; tap++)
      weights[index * span + tap] = covered(origin + tap + 1) - covered(origin + tap);
  }
  return { first, weights, span };
}

/** Adds a share of some pixels to running sums, which hold two channels each. */
function addRow(even: Int32Array, odd: Int32Array, row: Int32Array, weight: number): void {
  for (let x = 0, { length } = row; x < length; x++) {
    const pixel = row[x] ?? 0;
    if (pixel === 0) continue;
    even[x] = (even[x] ?? 0) + Math.imul(pixel & PAIR, weight);
    odd[x] = (odd[x] ?? 0) + Math.imul((pixel >>> 8) & PAIR, weight);
  }
}

/** Narrows a row of sums to a row of pixels. */
function mixAcross(even: Int32Array, odd: Int32Array, { first, weights, span }: Taps, row: Int32Array): void {
  const left = first[0] ?? 0;
  for (let x = 0, tap = 0, { length } = row; x < length; x++) {
    let evenSum = HALF;
    let oddSum = HALF;
    for (let at = (first[x] ?? 0) - left, end = at + span; at < end; at++) {
      const weight = weights[tap++] ?? 0;
      evenSum = (evenSum + Math.imul(((even[at] ?? 0) >>> 8) & PAIR, weight)) | 0;
      oddSum = (oddSum + Math.imul(((odd[at] ?? 0) >>> 8) & PAIR, weight)) | 0;
    }
    row[x] = ((evenSum >>> 8) & PAIR) | (oddSum & ~PAIR);
  }
}

/**
 * Packs one rectangle of the bitmap, as shrunk to `size`, into `target`. Area averaging makes each output
 * pixel depend on its own source pixels alone, so a changed rectangle joins its surroundings without a seam.
 */
export function shrink(source: Bitmap, size: Size, rect: Rect, target: Int32Array): Int32Array {
  if (size.width === source.width && size.height === source.height) return take(source, rect, target);
  const across = taps(source.width, size.width, rect.x, rect.w);
  const down = taps(source.height, size.height, rect.y, rect.h);
  const left = across.first[0] ?? 0;
  const width = (across.first.at(-1) ?? 0) + across.span - left;
  const [even, odd] = [new Int32Array(width), new Int32Array(width)];
  for (let y = 0; y < rect.h; y++) {
    even.fill(HALF);
    odd.fill(HALF);
    for (let tap = 0; tap < down.span; tap++) {
      const weight = down.weights[y * down.span + tap] ?? 0;
      const start = ((down.first[y] ?? 0) + tap) * source.width + left;
      if (weight > 0) addRow(even, odd, source.pixels.subarray(start, start + width), weight);
    }
    mixAcross(even, odd, across, target.subarray(y * rect.w, (y + 1) * rect.w));
  }
  return target;
}
