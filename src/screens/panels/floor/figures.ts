import type { Art, Picture } from '../../../client/media/art/art.js';
import { clamp } from '../../../common/rect.js';
import { spriteRef, charIconRef, evidenceRef } from '../../../content/asset-names.js';
import type { Facts } from '../../../content/asset-ref.js';
import { knownCharacter } from '../../../content/known-character.js';
import type { Region } from '../../../gfx/texture.js';

/** The pictures that a server's content lends the floor. Each is undefined until there is one. */
export interface FigureSource {
  /** A character's head and shoulders, for drawing about `height` pixels tall. */
  bust(folder: string, height: number): Region | undefined;
  /** A piece's own picture, with no clear border. */
  piece(image: string, height: number): Region | undefined;
}

/** A bust's width over its height. */
const BUST_SHAPE = { narrowest: 0.72, widest: 1.15 };

/** Sizes are asked for in steps, so that zooming does not decode again at every notch. */
const stepped = (pixels: number): number => clamp(2 ** Math.ceil(Math.log2(pixels)), 64, 1024);

/** Sprites range from a face to a whole body, so a tall one loses its legs, and a wide one its sides. */
export function bustOf({ region, x, width, canvasWidth }: Picture): Region {
  const h = Math.min(region.h, region.w / BUST_SHAPE.narrowest);
  const w = Math.min(region.w, h * BUST_SHAPE.widest);
  // A character stands in the middle of the canvas, whatever reaches out to one side.
  const middle = ((canvasWidth / 2 - x) * region.w) / width;
  return { ...region, x: region.x + clamp(middle - w / 2, 0, region.w - w), w, h };
}

/** Figures from each character's first emote or, failing that, its icon. */
export function characterFigures(art: Art, facts: Facts): FigureSource {
  /** How many busts tall each character's canvas is. */
  const canvases = new Map<string, number>();
  return {
    bust(folder, height) {
      const character = knownCharacter(facts, folder, 'live');
      if (character === 'pending') return undefined;
      const size = stepped(height * (canvases.get(folder) ?? 1));
      const [emote] = character.emotes;
      const sprite = emote
        ? art.picture(spriteRef(folder, emote.sprite, 'idle'), 0, size, `figure ${folder}`)
        : 'missing';
      const picture = sprite === 'missing' ? art.picture(charIconRef(folder), 0, size) : sprite;
      if (typeof picture === 'string' || picture.region.h === 0) return undefined;
      const bust = bustOf(picture);
      if (!canvases.has(folder))
        canvases.set(folder, (picture.canvasHeight / picture.height) * (picture.region.h / bust.h));
      return bust;
    },
    piece(image, height) {
      const picture = art.picture(evidenceRef(image), 0, stepped(height), `piece ${image}`);
      return typeof picture === 'string' || picture.region.h === 0 ? undefined : picture.region;
    },
  };
}
