import { fileURLToPath } from 'node:url';
import { GlobalFonts } from '@napi-rs/canvas';
import { INK } from '../draw/palette.js';

for (const style of ['normal', 'italic']) {
  const file = import.meta.resolve(`@fontsource/fraunces/files/fraunces-latin-900-${style}.woff2`);
  GlobalFonts.registerFromPath(fileURLToPath(file), `Fraunces ${style}`);
}

/** Outlined display text centred on the origin, shrunk if need be to fit `width`. */
export function lettering(pen, text, { size, width, colour, style = 'normal', edge = INK }) {
  const { context } = pen;
  context.font = `${size}px "Fraunces ${style}"`;
  context.textAlign = 'center';
  pen.at({ scale: Math.min(1, width / context.measureText(text).width) }, () => {
    const baseline = size * 0.33;
    context.strokeStyle = edge;
    context.lineWidth = size * 0.11;
    for (const drop of [0, 0.03, 0.06]) context.strokeText(text, (size * drop) / 2, baseline + size * drop);
    context.fillStyle = colour;
    context.fillText(text, 0, baseline);
  });
}
