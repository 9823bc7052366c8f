import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { rect } from '../../common/rect.js';
import { ATLAS_MAX_HEIGHT, ATLAS_MAX_WIDTH, type Atlas, type AtlasEntry } from '../atlas.js';
import { WHITE, type Color } from '../color.js';
import { snap, type Painter } from '../painter.js';
import { rasterize } from '../raster.js';
import { familiesFor } from './faces.js';

export interface Font {
  /** In points. */
  readonly size: number;
  readonly bold?: boolean;
  /** `sans` (the default), `display`, `dyslexic`, or the name of an installed font. */
  readonly family?: string;
}

/** A word as it lies in an atlas. `left` and `top` are the pixels from its corner to the start of its baseline. */
interface Ink {
  readonly atlas: Atlas;
  readonly entry: AtlasEntry;
  readonly screenScale: number;
  /** Less than the screen's for a word too large for the atlas. */
  readonly scale: number;
  readonly outline: number;
  readonly left: number;
  readonly top: number;
}

const ruler = createCanvas(1, 1).getContext('2d');
/** Made on first use: the first one costs 20 ms. */
let segmenter: Intl.Segmenter | undefined;
const words = new LRUCache<string, Word>({ max: 8192 });

export function fontKey({ size, bold = false, family = 'sans' }: Font): string {
  return `${size} ${bold ? 600 : 400} ${family}`;
}

export function graphemes(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (it) => it.segment);
}

/** Text that is shaped, measured and cached as one: a word, a run of spaces or an emoji. */
export class Word {
  readonly width: number;
  readonly #families: string;
  #stops: { offset: number; advance: number }[] | undefined;
  #fill: Ink | undefined;
  #outline: Ink | undefined;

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
    const { atlas, scale } = painter;
    let ink = outline > 0 ? this.#outline : this.#fill;
    if (
      ink?.atlas !== atlas ||
      ink.screenScale !== scale ||
      ink.outline !== outline ||
      !atlas.touch(ink.entry)
    ) {
      ink = this.#ink(atlas, scale, outline);
      if (outline > 0) this.#outline = ink;
      else this.#fill = ink;
    }
    if (!ink) return;
    const { entry, left, top, scale: drawnAt } = ink;
    const tint = this.kind === 'emoji' ? (WHITE & ~0xff) | (color & 0xff) : color;
    if (drawnAt === scale) {
      painter.copy(entry, snap(x * scale) - left, snap(baseline * scale) - top, tint);
    } else {
      const area = rect(x - left / drawnAt, baseline - top / drawnAt, entry.w / drawnAt, entry.h / drawnAt);
      painter.image(entry, area, { tint });
    }
  }

  #ink(atlas: Atlas, screenScale: number, outline: number): Ink | undefined {
    const { size } = this.font;
    // Room for ink that overhangs the advance, and for stacked accents.
    const margin = size * 0.2 + outline;
    const [above, below] = [size * 1.15 + outline, size * 0.45 + outline];
    const scale = Math.min(
      screenScale,
      (ATLAS_MAX_WIDTH - 2) / (this.width + 2 * margin),
      (ATLAS_MAX_HEIGHT - 2) / (above + below),
    );
    const [left, top] = [Math.ceil(margin * scale), Math.ceil(above * scale)];
    const key = `${scale} ${outline} ${this.key}`;
    const width = left + Math.ceil((this.width + margin) * scale);
    const height = top + Math.ceil(below * scale);
    const entry =
      atlas.get(key) ??
      atlas.put(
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
    return entry && { atlas, entry, screenScale, scale, outline, left, top };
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
