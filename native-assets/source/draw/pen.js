import { createCanvas } from '@napi-rs/canvas';
import { INK, RIM, SHADE } from './palette.js';
import { box, brush, moved, oval, path, radians } from './shapes.js';

export const WIDTH = 960;
export const HEIGHT = 720;

/** Draws in the house style: ink outlines, light from the upper left, one shadow tone and a warm rim. */
class Pen {
  constructor(context) {
    this.context = context;
    context.lineJoin = 'round';
    context.lineCap = 'round';
  }

  fill(shape, colour) {
    this.context.fillStyle = colour;
    this.context.fill(path(shape), 'evenodd');
  }

  line(shape, width = 4, colour = INK) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(path(shape));
  }

  mark(curve, width = 4, colour = INK) {
    this.fill(brush(curve, width), colour);
  }

  flat(shape, colour, width = 3, ink = INK) {
    this.fill(shape, colour);
    this.line(shape, width, ink);
  }

  /** A solid: its colour, any markings drawn by `inside`, then shadow, rim light and outline. */
  form(shape, colour, { depth = 14, outline = 4, inside } = {}) {
    this.line(moved(shape, outline / 5, outline / 4), outline * 1.7);
    this.fill(shape, colour);
    this.within(shape, () => {
      inside?.();
      const { a, b, c, d } = this.context.getTransform();
      const scale = Math.hypot(a, b);
      // The light stays put on screen however the shape is turned or mirrored.
      const local = (x, y) => [(a * x + b * y) / scale, (c * x + d * y) / scale];
      this.#crescent(shape, local(-depth * 1.25, -depth * 0.7), SHADE);
      if (depth >= 8) this.#crescent(shape, local(-4, 2), RIM);
    });
  }

  #crescent(shape, [x, y], colour) {
    const outside = box(-4000, -4000, 8000, 8000);
    outside.addPath(moved(shape, x, y));
    this.fill(outside, colour);
  }

  within(shape, draw) {
    this.context.save();
    this.context.clip(path(shape), 'evenodd');
    draw();
    this.context.restore();
  }

  at({ x = 0, y = 0, turn = 0, scale = 1, flip = 1, alpha = 1 }, draw) {
    this.context.save();
    this.context.translate(x, y);
    this.context.scale(scale * flip, scale);
    this.context.rotate(radians(turn));
    this.context.globalAlpha *= alpha;
    draw();
    this.context.restore();
  }

  /** Draws a right-hand part, and again as its mirror image. */
  both(draw) {
    for (const flip of [-1, 1]) this.at({ flip }, () => draw(flip));
  }

  ramp([x1, y1, x2, y2], ...colours) {
    const gradient = this.context.createLinearGradient(x1, y1, x2, y2);
    colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
    return gradient;
  }

  /** A soft light; `colour` is #rrggbbaa. */
  glow(x, y, radius, colour) {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
    this.fill(oval(x, y, radius), gradient);
  }
}

export function picture(draw, width = WIDTH, height = HEIGHT) {
  const canvas = createCanvas(width, height);
  draw(new Pen(canvas.getContext('2d')));
  return canvas;
}
