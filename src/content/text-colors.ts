import type { IniChain } from './theme-chain.js';

/** 0xRRGGBB. */
export type Rgb = number;

export interface TextColor {
  /** '' for a colour that the configuration leaves undefined. */
  readonly name: string;
  readonly rgb: Rgb;
  /** The markers around text of this colour. They are equal for a toggle, and '' if it has none. */
  readonly start: string;
  readonly end: string;
  readonly showsMarkers: boolean;
  /** Whether the speaker's mouth moves. */
  readonly talks: boolean;
}

/** The twelve colours of a message, by number. */
export type Palette = readonly TextColor[];

export const UNDEFINED_COLOR: TextColor = {
  name: '',
  rgb: 0xffffff,
  start: '',
  end: '',
  showsMarkers: false,
  talks: true,
};

function stock(name: string, rgb: Rgb, start = '', end = start, talks = true): TextColor {
  return { name, rgb, start, end, showsMarkers: start !== end, talks };
}

export const STOCK_PALETTE: Palette = [
  stock('White', 0xf7f7f7),
  stock('Green', 0x00f700, '`'),
  stock('Red', 0xf70039, '~'),
  stock('Orange', 0xf77339, '|', '|', false),
  stock('Blue', 0x6bc6f7, '(', ')', false),
  stock('Yellow', 0xf7f700, 'º'),
  stock('Magenta', 0xf773f7, '№'),
  stock('Cyan', 0x80f7f7, '√'),
  stock('Gray', 0xa0b5cd, '[', ']'),
  UNDEFINED_COLOR,
  UNDEFINED_COLOR,
  UNDEFINED_COLOR,
];

/** Reads `r, g, b`. */
export function parseRgb(value: string | undefined): Rgb | undefined {
  const channels = /^(\d+)\s*,\s*(\d+)\s*,\s*(\d+)/.exec(value ?? '')?.slice(1);
  return channels?.reduce((rgb, channel) => (rgb << 8) | Math.min(255, Number(channel)), 0);
}

/** The colours of a chain of chat_config.ini files. What they leave out is stock. */
export function readPalette(config: IniChain): Palette {
  return STOCK_PALETTE.map((color, index) => {
    const get = (suffix: string): string | undefined => config.get(`c${index}${suffix}`);
    const start = get('_start');
    const remove = get('_remove');
    const talking = get('_talking');
    return {
      name: get('_name') ?? color.name,
      rgb: parseRgb(get('')) ?? color.rgb,
      start: start ?? color.start,
      end: get('_end') ?? start ?? color.end,
      showsMarkers: remove === undefined ? color.showsMarkers : remove !== '1',
      talks: talking === undefined ? color.talks : talking !== '0',
    };
  });
}
