import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Pixels } from './texture.js';

export type Canvas2d = SKRSContext2D;

/** The sizes of the canvases that are kept. A canvas is copied whole each time that it is read, so small is quick. */
const SIZES = [
  [128, 32],
  [256, 64],
  [512, 96],
] as const;
const kept: Canvas2d[] = [];

function canvasFor(width: number, height: number): Canvas2d {
  const index = SIZES.findIndex(([w, h]) => width <= w && height <= h);
  const size = SIZES[index];
  if (!size) return createCanvas(width, height).getContext('2d');
  return (kept[index] ??= createCanvas(size[0], size[1]).getContext('2d'));
}

/** Draws with the 2D canvas API, and gives the result as pixels for a texture. */
export function rasterize(width: number, height: number, draw: (canvas: Canvas2d) => void): Pixels {
  const canvas = canvasFor(width, height);
  canvas.save();
  canvas.clearRect(0, 0, width, height);
  draw(canvas);
  canvas.restore();
  const { data } = canvas.getImageData(0, 0, width, height);
  premultiply(data);
  return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.byteLength) };
}

function premultiply(data: Uint8ClampedArray): void {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = (data[at + 3] ?? 0) / 255;
    if (alpha === 1) continue;
    data[at] = (data[at] ?? 0) * alpha;
    data[at + 1] = (data[at + 1] ?? 0) * alpha;
    data[at + 2] = (data[at + 2] ?? 0) * alpha;
  }
}
