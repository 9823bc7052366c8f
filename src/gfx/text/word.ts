import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { ATLAS_MAX_HEIGHT, ATLAS_MAX_WIDTH } from '../atlas.js';
import type { AtlasEntry } from '../atlas.js';
import { WHITE, type Color } from '../color.js';
import type { Painter } from '../painter.js';
import { rasterize } from '../raster.js';
import { rect } from '../rect.js';
import { familiesFor } from './faces.js';

export interface Font {
  /** In points. */
  readonly size: number;
  readonly bold?: boolean;
  /** `sans` (the default), `display`, `dyslexic`, or the name of an installed font. */
  readonly family?: string;
}

const ruler = createCanvas(1, 1).getContext('2d');
const segmenter = new Intl.Segmenter();
const words = new LRUCache<string, Word>({ max: 8192 });

export function fontKey({ size, bold = false, family = 'sans' }: Font): string {
  return `${size} ${bold ? 600 : 400} ${family}`;
}

export function graphemes(text: string): string[] {
  return /^[ -~]*$/.test(text) ? text.split('') : Array.from(segmenter.segment(text), (it) => it.segment);
}

/** Text that is shaped, measured and cached as one: a word, a run of spaces or an emoji. */
export class Word {
  readonly width: number;
  readonly #families: string;
  #stops: { offset: number; advance: number }[] | undefined;
  #drawn: { entry: AtlasEntry; scale: number; outline: number } | undefined;

  private constructor(
    private readonly key: string,
    readonly text: string,
    private readonly font: Font,
    readonly kind: WordKind,
  ) {
    this.#families = familiesFor(kind === 'emoji' ? 'emoji' : (font.family ?? 'sans'), text);
    // Words are drawn at whole pixels, and whole advances keep the gaps between them even.
    this.width = Math.round(this.#measure(text));
  }

  static of(text: string, font: Font, kind: WordKind): Word {
    const key = `${fontKey(font)} ${kind} ${text}`;
    let word = words.get(key);
    if (!word) words.set(key, (word = new Word(key, text, font, kind)));
    return word;
  }

  /** Each place a caret can stand, with its distance from where the word starts in reading order. */
  get stops(): readonly { offset: number; advance: number }[] {
    let offset = 0;
    this.#stops ??= ['', ...graphemes(this.text)].map((grapheme) => {
      offset += grapheme.length;
      return { offset, advance: this.#measure(this.text.slice(0, offset)) };
    });
    return this.#stops;
  }

  advanceTo(offset: number): number {
    if (offset >= this.text.length) return this.width;
    return offset <= 0 ? 0 : (this.stops.findLast((stop) => stop.offset <= offset)?.advance ?? 0);
  }

  /** `x` is the left edge. A positive `outline` draws the outline alone. */
  draw(painter: Painter, x: number, baseline: number, color: Color, outline = 0): void {
    if (this.kind === 'space' || (outline > 0 && this.kind === 'emoji')) return;
    const { size } = this.font;
    // Room for ink that overhangs the advance, and for stacked accents.
    const margin = size * 0.2 + outline;
    const [above, below] = [size * 1.15 + outline, size * 0.45 + outline];
    const scale = Math.min(
      painter.scale,
      (ATLAS_MAX_WIDTH - 2) / (this.width + 2 * margin),
      (ATLAS_MAX_HEIGHT - 2) / (above + below),
    );
    const [left, top] = [Math.ceil(margin * scale), Math.ceil(above * scale)];

    let drawn = this.#drawn;
    if (drawn?.scale !== scale || drawn.outline !== outline || !painter.atlas.touch(drawn.entry)) {
      const key = `${scale} ${outline} ${this.key}`;
      const width = left + Math.ceil((this.width + margin) * scale);
      const height = top + Math.ceil(below * scale);
      const entry =
        painter.atlas.get(key) ??
        painter.atlas.put(
          key,
          rasterize(width, height, (canvas) => {
            canvas.font = this.#css(scale);
            canvas.direction = this.kind === 'rtl' ? 'rtl' : 'ltr';
            canvas.textAlign = 'left';
            canvas.fillStyle = canvas.strokeStyle = '#fff';
            canvas.lineJoin = 'round';
            canvas.lineWidth = 2 * outline * scale;
            if (outline > 0) canvas.strokeText(this.text, left, top);
            else canvas.fillText(this.text, left, top);
          }),
        );
      if (!entry) return;
      this.#drawn = drawn = { entry, scale, outline };
    }
    const { entry } = drawn;
    const tint = this.kind === 'emoji' ? (WHITE & ~0xff) | (color & 0xff) : color;
    const area = rect(x - left / scale, baseline - top / scale, entry.w / scale, entry.h / scale);
    painter.image(entry, area, { tint });
  }

  #css(scale: number): string {
    return `${this.font.bold ? 600 : 400} ${this.font.size * scale}px ${this.#families}`;
  }

  #measure(text: string): number {
    ruler.font = this.#css(1);
    return ruler.measureText(text).width;
  }
}

export type WordKind = 'ltr' | 'rtl' | 'space' | 'emoji';
