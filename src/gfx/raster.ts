import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { ATLAS_MAX_HEIGHT, ATLAS_MAX_WIDTH } from './atlas.js';
import type { Pixels } from './texture.js';

export type Canvas2d = SKRSContext2D;

const scratch = createCanvas(ATLAS_MAX_WIDTH, ATLAS_MAX_HEIGHT).getContext('2d');

/** Draws with the 2D canvas API, and gives the result as pixels for a texture. */
export function rasterize(width: number, height: number, draw: (canvas: Canvas2d) => void): Pixels {
  const fits = width <= ATLAS_MAX_WIDTH && height <= ATLAS_MAX_HEIGHT;
  const canvas = fits ? scratch : createCanvas(width, height).getContext('2d');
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
