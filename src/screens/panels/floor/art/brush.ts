/** The floor's colours, and the few strokes that all of its art is made from. */
import { Path2D } from '@napi-rs/canvas';
import { cssColor, mix, type Color } from '../../../../gfx/color.js';
import type { Canvas2d } from '../../../../gfx/raster.js';
import type { Point } from '../../../../common/rect.js';
import { HALF_HEIGHT, HALF_WIDTH } from '../projection.js';

export const PAINT = {
  oak: 0xc08d57ff,
  walnut: 0x8f5630ff,
  mahogany: 0x6e3a24ff,
  brass: 0xe0b254ff,
  green: 0x27705aff,
  navy: 0x2a3d6eff,
  wine: 0xa8343cff,
  cream: 0xf3e9d2ff,
  marble: 0xd9d2c3ff,
  iron: 0x414857ff,
  teal: 0x4fd6d0ff,
  ink: 0x1a1220ff,
  flame: 0xffd98aff,
  steel: 0x9aa5b4ff,
  enamel: 0xe8ecebff,
  glass: 0x9fd0e6ff,
  brick: 0xa3523cff,
  leaf: 0x3f9a5cff,
  amber: 0xf2c230ff,
} as const;

export type Fill = Canvas2d['fillStyle'];

/** Light is warm and shade is cool: above 0 towards lamplight, below 0 towards ink. */
export function tone(color: Color, light = 0, opacity = 1): string {
  const lit = mix(color, light > 0 ? 0xfff3d6ff : PAINT.ink, Math.abs(light));
  return cssColor(((lit & 0xffffff00) | Math.round(opacity * 255)) >>> 0);
}

export function blend(canvas: Canvas2d, from: Point, to: Point, ...stops: string[]): Fill {
  const gradient = canvas.createLinearGradient(from.x, from.y, to.x, to.y);
  stops.forEach((stop, index) => gradient.addColorStop(index / (stops.length - 1), stop));
  return gradient;
}

/** The shading of something round that spans `left` to `right`, lit from the left. */
export function curved(canvas: Canvas2d, left: number, right: number, color: Color): Fill {
  const stops = [-0.12, 0.2, -0.02, -0.26, -0.45].map((light) => tone(color, light));
  return blend(canvas, { x: left, y: 0 }, { x: right, y: 0 }, ...stops);
}

function finish(canvas: Canvas2d, fill: Fill, line: number | undefined): void {
  if (line === undefined) {
    canvas.fillStyle = fill;
    canvas.fill();
  } else {
    canvas.strokeStyle = fill;
    canvas.lineWidth = line;
    canvas.stroke();
  }
}

/** Each shape is filled or, given a line width, outlined. */
export function polygon(canvas: Canvas2d, points: readonly Point[], fill: Fill, line?: number): void {
  canvas.beginPath();
  for (const { x, y } of points) canvas.lineTo(x, y);
  if (line === undefined) canvas.closePath();
  finish(canvas, fill, line);
}

export function oval(
  canvas: Canvas2d,
  [x, y, rx, ry = rx]: [number, number, number, number?],
  fill: Fill,
  line?: number,
): void {
  canvas.beginPath();
  canvas.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  finish(canvas, fill, line);
}

export function slab(
  canvas: Canvas2d,
  [x, y, w, h, radius = 0]: [number, number, number, number, number?],
  fill: Fill,
  line?: number,
): void {
  canvas.beginPath();
  canvas.roundRect(x, y, w, h, radius);
  finish(canvas, fill, line);
}

/** `outline` is SVG path data. */
export function shape(canvas: Canvas2d, outline: string, fill: Fill, line?: number): void {
  const path = new Path2D(outline);
  if (line === undefined) {
    canvas.fillStyle = fill;
    canvas.fill(path);
  } else {
    canvas.strokeStyle = fill;
    canvas.lineWidth = line;
    canvas.stroke(path);
  }
}

/** A pool of light or shade that fades to nothing at its rim. */
export function haze(
  canvas: Canvas2d,
  [x, y, rx, ry = rx]: [number, number, number, number?],
  color: Color,
  opacity: number,
): void {
  within(canvas, [rx, 0, 0, ry, x, y], () => {
    const gradient = canvas.createRadialGradient(0, 0, 0, 0, 0, 1);
    [1, 0.85, 0.5, 0.16, 0].forEach((share, index) =>
      gradient.addColorStop(index / 4, tone(color, 0, opacity * share)),
    );
    oval(canvas, [0, 0, 1], gradient);
  });
}

export type Matrix = [number, number, number, number, number, number];

export function within(canvas: Canvas2d, matrix: Matrix, draw: () => void): void {
  canvas.save();
  canvas.transform(...matrix);
  draw();
  canvas.restore();
}

/** Draws flat on the tile at the origin, which then runs from 0 to 32 along x and y. */
export function onTile(canvas: Canvas2d, draw: () => void): void {
  const slope = HALF_HEIGHT / HALF_WIDTH;
  within(canvas, [1, slope, -1, slope, 0, -HALF_HEIGHT], draw);
}

/** The same number from 0 to 1 for the same seeds, to vary grain and book spines. */
export function noise(...seeds: number[]): number {
  const wave = Math.sin(seeds.reduce((sum, seed) => sum * 31.7 + seed * 12.9898, 1)) * 43758.5453;
  return wave - Math.floor(wave);
}

/** The scales of justice, 24 wide, standing on the origin. */
export const SCALES_EMBLEM =
  'M0 0V-22M-6 0H6M-10-19Q0-23 10-19M-10-19l-4 9h8zM10-19l-4 9h8zM-14-10q4 4 8 0M6-10q4 4 8 0';
