import type { Art } from '../../../client/media/art/art.js';
import { spriteRef, charIconRef } from '../../../content/asset-names.js';
import type { Facts } from '../../../content/asset-ref.js';
import { knownCharacter } from '../../../content/known-character.js';
import type { Region } from '../../../gfx/texture.js';

/** A character's bust, with no clear border, for drawing about `height` pixels tall. Undefined until there is one. */
export type FigureSource = (folder: string, height: number) => Region | undefined;

/** Sizes are asked for in steps, so that zooming does not decode again at every notch. */
const SIZES = [64, 128, 256];

/** Figures from each character's first emote or, failing that, its icon. */
export function characterFigures(art: Art, facts: Facts): FigureSource {
  return (folder, height) => {
    const character = knownCharacter(facts, folder, 'live');
    if (character === 'pending') return undefined;
    const size = SIZES.find((step) => step >= height * 1.2) ?? 256;
    const [emote] = character.emotes;
    const sprite = emote
      ? art.picture(spriteRef(folder, emote.sprite, 'idle'), 0, size, `figure ${folder}`)
      : 'missing';
    const picture = sprite === 'missing' ? art.picture(charIconRef(folder), 0, size) : sprite;
    return typeof picture === 'string' ? undefined : picture.region;
  };
}
