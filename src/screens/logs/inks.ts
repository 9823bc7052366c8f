import { BLACK, mix, WHITE, type Color } from '../../gfx/color.js';
import type { Palette } from '../../ui/theme.js';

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

function luminance(color: Color): number {
  const linear = (shift: number): number => {
    const level = ((color >>> shift) & 0xff) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(24) + 0.7152 * linear(16) + 0.0722 * linear(8);
}

/** As WCAG defines it, from 1 to 21. */
export function contrast(a: Color, b: Color): number {
  const [first, second] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(first, second) / Math.min(first, second);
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
