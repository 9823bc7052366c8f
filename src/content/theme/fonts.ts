import { parseFlag } from '../ini.js';
import { type Rgb, parseRgb } from '../text-colors.js';
import type { IniChain } from '../theme-chain.js';
import { integers, withoutNote } from './design.js';

/** Qt's points at 96 dots to the inch. */
export const PIXELS_PER_POINT = 4 / 3;
const MOST_POINTS = 200;
const MOST_OUTLINE = 16;

/** One widget's entries in courtroom_fonts.ini. Lengths are in the theme's own pixels. */
export interface ThemeFont {
  readonly size: number | undefined;
  readonly family: string;
  readonly bold: boolean;
  readonly color: Rgb | undefined;
  readonly outline: { readonly width: number; readonly color: Rgb } | undefined;
}

export function readFont(fonts: IniChain, widget: string): ThemeFont {
  const get = (suffix: string): string | undefined => fonts.get(widget + suffix);
  const points = Math.min(MOST_POINTS, integers(get(''))[0] ?? 0);
  const width = Math.min(MOST_OUTLINE, integers(get('_outline_width') ?? '1')[0] ?? 0);
  const outlined = parseFlag(get('_outlined')) && width > 0;
  return {
    size: points > 0 ? Math.round(points * PIXELS_PER_POINT) : undefined,
    family: withoutNote(get('_font') ?? 'Arial'),
    bold: parseFlag(get('_bold')),
    color: parseRgb(get('_color')),
    outline: outlined ? { width, color: parseRgb(get('_outline_color')) ?? 0 } : undefined,
  };
}
