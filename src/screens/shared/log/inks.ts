import { BLACK, mix, WHITE, type Color } from '../../../gfx/color.js';
import { contrast } from '../../../ui/color.js';
import type { Palette } from '../../../ui/theme.js';

/** One of the theme's colours by name, or any other, which is made readable before it is drawn. */
export type Ink = keyof Palette | Color;

const LEAST_CONTRAST = 4.5;

const NAME_INKS = [
  0x7ab8f5ff, 0xf29ab5ff, 0x74d0a8ff, 0xc0a3f5ff, 0xf0a878ff, 0x6fd0dcff, 0xb9d073ff, 0x9daafaff, 0xe59be0ff,
];

/** The same colour for a name every time. */
export function nameInk(name: string): Ink {
  let hash = 0;
  for (let at = 0; at < name.length; at++) hash = (hash * 31 + name.charCodeAt(at)) >>> 0;
  return NAME_INKS[hash % NAME_INKS.length] ?? 'text';
}

/** A colour from outside the theme keeps its hue, and moves away from the panel's until it can be read. */
export function inkColor(ink: Ink, palette: Palette): Color {
  if (typeof ink === 'string') return palette[ink];
  const away = contrast(WHITE, palette.panel) > contrast(BLACK, palette.panel) ? WHITE : BLACK;
  for (let amount = 0; amount < 1; amount += 0.05) {
    const color = mix(ink, away, amount);
    if (contrast(color, palette.panel) >= LEAST_CONTRAST) return color;
  }
  return away;
}
