import { extname } from 'node:path';

const IMAGE_EXTENSIONS = ['.webp', '.apng', '.gif', '.png'];
const NOT_A_SPRITE = /^(char_icon|custom|\w+_bubble|\w+_speedlines)\./i;

type Use = 'charicon' | 'emote' | 'emotions' | 'background';

/** Counts image formats by use, for an `extensions.json` that puts the commonest first. */
export class FormatCensus {
  readonly #counts = new Map<string, number>();
  #bareWebp = false;

  count(use: Use, file: string): void {
    const key = use + extname(file).toLowerCase();
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  /** A file at the top of a character's folder. */
  countCharacterFile(file: string): void {
    if (/^char_icon\./i.test(file)) this.count('charicon', file);
    if (NOT_A_SPRITE.test(file)) return;
    this.count('emote', file);
    this.#bareWebp ||= /^(?!\([abc]\)).*\.webp$/i.test(file);
  }

  manifest(): Record<string, string[]> {
    return {
      charicon_extensions: this.#commonestFirst('charicon'),
      // The web client's name for a WebP sprite that has no (a) or (b) prefix.
      emote_extensions: [...this.#commonestFirst('emote'), ...(this.#bareWebp ? ['.webp.static'] : [])],
      emotions_extensions: this.#commonestFirst('emotions'),
      background_extensions: this.#commonestFirst('background'),
    };
  }

  #commonestFirst(use: Use): string[] {
    const count = (extension: string): number => this.#counts.get(use + extension) ?? 0;
    const seen = IMAGE_EXTENSIONS.filter(count).sort((a, b) => count(b) - count(a));
    return seen.length > 0 ? seen : IMAGE_EXTENSIONS;
  }
}
