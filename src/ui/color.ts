import type { Color } from '../gfx/color.js';

/** From 0xRRGGBB, as content gives its colours. */
export function opaque(rgb: number): Color {
  return ((rgb << 8) | 0xff) >>> 0;
}

export function isLight(color: Color): boolean {
  return 0.299 * (color >>> 24) + 0.587 * ((color >>> 16) & 0xff) + 0.114 * ((color >>> 8) & 0xff) > 140;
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
