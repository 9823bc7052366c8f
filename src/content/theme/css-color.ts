import colorNames from 'color-name';

/** 0xRRGGBBAA. */
export type Rgba = number;

/** Qt uses the colour keywords of SVG, which are those of CSS but for one. */
const KEYWORDS = new Map<string, readonly number[]>(
  Object.entries(colorNames).filter(([name]) => name !== 'rebeccapurple'),
);

function pack(channels: readonly number[]): Rgba {
  return channels.reduce(
    (color, channel) => color * 256 + Math.round(Math.max(0, Math.min(255, channel))),
    0,
  );
}

function fromHex(digits: string): Rgba | undefined {
  if (digits.length === 3) return fromHex(digits.replace(/./g, '$&$&'));
  if (digits.length === 6) return parseInt(`${digits}ff`, 16);
  // Unlike the web, Qt puts the alpha first.
  return digits.length === 8 ? parseInt(digits.slice(2) + digits.slice(0, 2), 16) : undefined;
}

function fromChannels(list: string): Rgba | undefined {
  const channels = list.split(',').map((text, index) => {
    const value = parseFloat(text);
    if (text.includes('%')) return (value * 255) / 100;
    return index === 3 && value <= 1 ? value * 255 : value;
  });
  if (channels.length < 3 || channels.some(Number.isNaN)) return undefined;
  return pack([...channels, 255].slice(0, 4));
}

/** The first colour in a style sheet's value, so a gradient comes to its first stop. */
export function findColor(value: string): Rgba | undefined {
  const parts = value.toLowerCase().matchAll(/url\([^()]*\)|rgba?\(([^()]*)\)|#(\w+)|([a-z]+)/g);
  for (const [, channels, hex, word] of parts) {
    if (channels !== undefined) return fromChannels(channels);
    if (hex !== undefined) return /^[\da-f]+$/.test(hex) ? fromHex(hex) : undefined;
    if (word === undefined) continue;
    if (word === 'transparent' || word === 'none') return 0;
    const keyword = KEYWORDS.get(word);
    if (keyword) return pack([...keyword, 255]);
  }
  return undefined;
}
