import { LRUCache } from 'lru-cache';
import { MEMORY } from '../../../common/memory-budget.js';
import { rect, type Point, type Rect } from '../../../common/rect.js';
import type { AtlasEntry } from '../../../gfx/atlas.js';
import type { ImageOptions, Painter } from '../../../gfx/painter.js';
import { rasterize, type Canvas2d } from '../../../gfx/raster.js';
import type { Pixels } from '../../../gfx/texture.js';

/** With the atlas's border, bands of this height fill its shelves exactly. */
const BAND = 30;
/** Shadows and glows are fainter than this, so the pointer passes through them. */
const SOLID = 170;

/** Vector art around an origin, in art units. `key` must change whenever the picture does. */
export interface Drawing {
  readonly key: string;
  /** May be generous: what stays transparent is trimmed off. */
  readonly bounds: Rect;
  draw(canvas: Canvas2d): void;
}

/** A few rows of a sprite, trimmed at both ends. `x` and `y` are pixels from the origin. */
interface Band extends Point {
  readonly pixels: Pixels;
  entry?: AtlasEntry | undefined;
}

/**
 * Turns drawings into sprites at the screen's own resolution. Each is cut into trimmed bands, which spares
 * a software renderer most of the empty corners, and whose pixels also answer what the pointer is on.
 */
export class Sprites {
  readonly #bands = new LRUCache<string, Band[]>({
    maxSize: MEMORY.floorSprites,
    sizeCalculation: (bands) => bands.reduce((sum, band) => sum + band.pixels.data.length, 1),
  });

  /** `density` is pixels to the art unit. */
  draw(painter: Painter, drawing: Drawing, origin: Point, density: number, options?: ImageOptions): void {
    const { atlas, scale } = painter;
    for (const band of this.#cut(drawing, density)) {
      const { width, height } = band.pixels;
      const x = options?.flip ? -band.x - width : band.x;
      const area = rect(origin.x + x / scale, origin.y + band.y / scale, width / scale, height / scale);
      if (!painter.shows(area)) continue;
      if (!band.entry || !atlas.touch(band.entry)) {
        const key = `floor ${drawing.key} ${density} ${band.y}`;
        band.entry = atlas.get(key) ?? atlas.put(key, band.pixels);
      }
      if (band.entry) painter.image(band.entry, area, options);
    }
  }

  /** `point` is in art units from the drawing's origin. */
  covers(drawing: Drawing, point: Point, density: number): boolean {
    return this.#cut(drawing, density).some(({ x, y, pixels }) => {
      const [column, row] = [Math.floor(point.x * density) - x, Math.floor(point.y * density) - y];
      return column >= 0 && column < pixels.width && alphaAt(pixels, column, row) >= SOLID;
    });
  }

  #cut(drawing: Drawing, density: number): Band[] {
    const key = `${drawing.key} ${density}`;
    let bands = this.#bands.get(key);
    if (!bands) this.#bands.set(key, (bands = cutBands(drawing, density)));
    return bands;
  }
}

function alphaAt({ width, data }: Pixels, x: number, y: number): number {
  return data[(y * width + x) * 4 + 3] ?? 0;
}

function cutBands(drawing: Drawing, density: number): Band[] {
  const { x, y, w, h } = drawing.bounds;
  const [left, top] = [Math.floor(x * density), Math.floor(y * density)];
  const whole = rasterize(Math.ceil(w * density) + 1, Math.ceil(h * density) + 1, (canvas) => {
    canvas.translate(-left, -top);
    canvas.scale(density, density);
    canvas.lineJoin = canvas.lineCap = 'round';
    drawing.draw(canvas);
  });
  const bands: Band[] = [];
  for (let row = 0; row < whole.height; row++) {
    if (inkedColumns(whole, row, 1).length === 0) continue;
    const [first = 0, last = 0] = inkedColumns(whole, row, BAND);
    bands.push({
      x: left + first,
      y: top + row,
      pixels: crop(whole, rect(first, row, last + 1 - first, BAND)),
    });
    row += BAND - 1;
  }
  return bands;
}

/** The first and last columns that are not clear in some rows, or nothing. */
function inkedColumns(pixels: Pixels, top: number, rows: number): number[] {
  let [first, last] = [pixels.width, -1];
  for (let y = top; y < Math.min(pixels.height, top + rows); y++) {
    for (let x = 0; x < first; x++) if (alphaAt(pixels, x, y) > 0) first = x;
    for (let x = pixels.width - 1; x > last; x--) if (alphaAt(pixels, x, y) > 0) last = x;
  }
  return last < 0 ? [] : [first, last];
}

function crop(source: Pixels, { x, y, w, h }: Rect): Pixels {
  const data = new Uint8Array(w * h * 4);
  for (let row = 0; row < h; row++) {
    const start = ((y + row) * source.width + x) * 4;
    data.set(source.data.subarray(start, start + w * 4), row * w * 4);
  }
  return { width: w, height: h, data };
}
