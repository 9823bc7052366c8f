import type { Color } from '../gfx/color.js';
import type { Font } from '../gfx/text/word.js';

export interface Palette {
  /** Surfaces, from back to front. */
  readonly window: Color;
  readonly panel: Color;
  readonly raised: Color;
  /** The inside of text fields and wells. */
  readonly field: Color;
  /** Translucent, to lay over whatever is hovered. */
  readonly hover: Color;
  /** Translucent, for the chosen row or the selected text. */
  readonly selection: Color;
  /** Translucent, to dim what is behind a dialog. */
  readonly veil: Color;
  readonly border: Color;
  readonly text: Color;
  readonly muted: Color;
  readonly faint: Color;
  readonly accent: Color;
  readonly onAccent: Color;
  readonly danger: Color;
  readonly success: Color;
  readonly info: Color;
}

export const palettes = {
  dark: {
    window: 0x0e1118ff,
    panel: 0x171b26ff,
    raised: 0x232938ff,
    field: 0x0f121aff,
    hover: 0xffffff10,
    selection: 0xe3b25c2e,
    veil: 0x05070bb8,
    border: 0x2b3243ff,
    text: 0xeceef4ff,
    muted: 0xa0a9bcff,
    faint: 0x747e94ff,
    accent: 0xe3b25cff,
    onAccent: 0x1d1504ff,
    danger: 0xf47b76ff,
    success: 0x62c893ff,
    info: 0x74b6f7ff,
  },
  light: {
    window: 0xece8e0ff,
    panel: 0xfbfaf7ff,
    raised: 0xf1ede5ff,
    field: 0xffffffff,
    hover: 0x2a200c12,
    selection: 0xb9801c33,
    veil: 0x2a251b70,
    border: 0xd6d0c3ff,
    text: 0x1e2230ff,
    muted: 0x565d6eff,
    faint: 0x7b8190ff,
    accent: 0x94620cff,
    onAccent: 0xffffffff,
    danger: 0xba2f2aff,
    success: 0x1b7a48ff,
    info: 0x1a62b3ff,
  },
  contrast: {
    window: 0x000000ff,
    panel: 0x000000ff,
    raised: 0x141414ff,
    field: 0x000000ff,
    hover: 0xffffff33,
    selection: 0xffe1404d,
    veil: 0x000000d0,
    border: 0xe0e0e0ff,
    text: 0xffffffff,
    muted: 0xf0f0f0ff,
    faint: 0xc4c4c4ff,
    accent: 0xffe140ff,
    onAccent: 0x000000ff,
    danger: 0xff9490ff,
    success: 0x6dff9fff,
    info: 0x7fd8ffff,
  },
} as const satisfies Record<string, Palette>;

export type FontRole = 'small' | 'smallStrong' | 'body' | 'strong' | 'title' | 'display';

export interface Theme {
  readonly color: Palette;
  readonly font: Readonly<Record<FontRole, Font>>;
  /** Of controls. Panels and dialogs are half as round again. */
  readonly radius: number;
}

/** The spacing scale, in points. */
export const space = { xs: 4, s: 8, m: 12, l: 16, xl: 24 } as const;

/** Heights of controls and rows, in points. `tool` is for a panel's toolbar. */
export const size = { small: 26, tool: 30, control: 32, large: 40 } as const;

/** `family` replaces every font, and `zoom` multiplies their sizes. */
export function createTheme(color: Palette, family?: string, zoom = 1): Theme {
  const font = (points: number, bold: boolean, own = 'sans'): Font => ({
    size: points * zoom,
    bold,
    family: family ?? own,
  });
  return {
    color,
    radius: 7,
    font: {
      small: font(12, false),
      smallStrong: font(12, true),
      body: font(14, false),
      strong: font(14, true),
      title: font(17, true),
      display: font(28, true, 'display'),
    },
  };
}
