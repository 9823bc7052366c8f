import type { Style } from '../../../../content/theme/style-sheet.js';
import { BLACK, CLEAR, fade } from '../../../../gfx/color.js';
import type { Font } from '../../../../gfx/text/word.js';
import { isLight } from '../../../../ui/color.js';
import { palettes, type Theme } from '../../../../ui/theme.js';

/** A list's corners may be rounder than would suit its rows. */
const MOST_RADIUS = 4;

/** Dresses Assize's controls as one of a theme's widgets. Their menus get a panel that its text shows up on. */
export function kitTheme(style: Style, font: Font, scale: number): Theme {
  const { color: text = BLACK, background = CLEAR, borderColor = text, borderWidth = 0, radius = 0 } = style;
  const base = isLight(text) ? palettes.dark : palettes.light;
  const strong = { ...font, bold: true };
  return {
    radius: Math.min(radius, MOST_RADIUS) * scale,
    font: { small: font, smallStrong: strong, body: font, strong, title: strong, display: strong },
    color: {
      ...base,
      text,
      // Only the theme's own text colour is known to show on its art.
      info: text,
      muted: fade(text, 0.8),
      faint: fade(text, 0.6),
      field: background,
      raised: background === CLEAR ? base.raised : background,
      border: borderWidth > 0 ? borderColor : CLEAR,
      selection: style.selection === undefined ? base.selection : fade(style.selection, 0.6),
    },
  };
}
