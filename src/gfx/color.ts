/** 0xRRGGBBAA, not premultiplied. */
export type Color = number;

export const WHITE: Color = 0xffffffff;
export const BLACK: Color = 0x000000ff;
export const CLEAR: Color = 0;

export function fade(color: Color, opacity: number): Color {
  return ((color & 0xffffff00) | Math.round((color & 0xff) * opacity)) >>> 0;
}

export function mix(from: Color, to: Color, amount: number): Color {
  let mixed = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const start = (from >>> shift) & 0xff;
    mixed |= Math.round(start + (((to >>> shift) & 0xff) - start) * amount) << shift;
  }
  return mixed >>> 0;
}

export function cssColor(color: Color): string {
  return `#${color.toString(16).padStart(8, '0')}`;
}

/** The four bytes GL reads from a little-endian word: red first, premultiplied. */
export function vertexColor(color: Color): number {
  const alpha = color & 0xff;
  const red = (((color >>> 24) & 0xff) * alpha) / 255;
  const green = (((color >>> 16) & 0xff) * alpha) / 255;
  const blue = (((color >>> 8) & 0xff) * alpha) / 255;
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}
