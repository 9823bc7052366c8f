import { ATLAS_MAX_HEIGHT, ATLAS_MAX_WIDTH, type Atlas } from './atlas.js';
import { vertexColor, WHITE, type Color } from './color.js';
import { QuadList, type Quad } from './quad-list.js';
import { rasterize, type Canvas2d } from './raster.js';
import { inset, intersection, isEmpty, NO_RECT, rect, type Rect } from './rect.js';
import { Shapes } from './shapes.js';
import type { Region } from './texture.js';

export interface ImageOptions {
  readonly tint?: Color;
  /** Mirrors left and right. */
  readonly flip?: boolean;
  /** False picks the nearest texel, for pixel art. */
  readonly smooth?: boolean;
  /** A promise that the picture has no transparency, which makes it much cheaper to draw. */
  readonly opaque?: boolean;
}

/** Records a frame as quads. Coordinates are in points, and edges snap to whole pixels. */
export class Painter {
  /** Pixels to the point. */
  scale = 1;
  readonly #shapes: Shapes;
  readonly #layers: QuadList[] = [];
  #quads = this.#layer(0);
  #window = NO_RECT;
  #clip = NO_RECT;

  constructor(readonly atlas: Atlas) {
    this.#shapes = new Shapes(atlas);
  }

  /** What can be drawn on at the moment. */
  get clipRect(): Rect {
    return this.#clip;
  }

  /** Starts again on an empty window of this many pixels. */
  reset(width: number, height: number, scale: number): void {
    this.scale = scale;
    this.#window = this.#clip = rect(0, 0, width / scale, height / scale);
    this.#layers.forEach((layer) => layer.clear());
    this.#quads = this.#layer(0);
  }

  /** Everything drawn since `reset`, from back to front. */
  finish(): Quad[] {
    const quads: Quad[] = [];
    this.#layers.forEach((layer) => layer.appendTo(quads));
    return quads;
  }

  clipped<Result>(area: Rect, draw: () => Result): Result {
    const outer = this.#clip;
    this.#clip = intersection(outer, area);
    try {
      return draw();
    } finally {
      this.#clip = outer;
    }
  }

  /** Draws over every lower layer, free of the current clip. */
  onLayer<Result>(layer: number, draw: () => Result): Result {
    const [quads, clip] = [this.#quads, this.#clip];
    [this.#quads, this.#clip] = [this.#layer(layer), this.#window];
    try {
      return draw();
    } finally {
      [this.#quads, this.#clip] = [quads, clip];
    }
  }

  shows({ x, y, w, h }: Rect): boolean {
    const clip = this.#clip;
    return x < clip.x + clip.w && y < clip.y + clip.h && x + w > clip.x && y + h > clip.y;
  }

  fill(area: Rect, color: Color, radius = 0): void {
    const corner = this.#corner(area, radius);
    if (corner > 0) this.#sliced(this.#shapes.rounded(corner), area, corner, color, 'solid');
    else this.#solid(area, color);
  }

  /** The line lies inside `area`. */
  stroke(area: Rect, color: Color, radius = 0, width = 1): void {
    const line = Math.max(1, Math.round(width * this.scale));
    const corner = this.#corner(area, radius);
    const size = Math.max(corner, line);
    this.#sliced(this.#shapes.outline(size, corner, line), area, size, color, 'hollow');
  }

  /** A soft edge that reaches `blur` beyond `area`, to go under an opaque panel. */
  shadow(area: Rect, color: Color, blur: number): void {
    const reach = Math.min(Math.round(blur * this.scale), 60);
    const outer = inset(area, -reach / this.scale);
    const size = this.#corner(outer, (2 * reach) / this.scale);
    if (size > 0) this.#sliced(this.#shapes.glow(size), outer, size, color, 'solid');
  }

  /** Fades from `color` at one edge to nothing at the other. */
  ramp(area: Rect, color: Color, from: 'top' | 'bottom' | 'left' | 'right'): void {
    const ramp = this.#shapes.ramp(from);
    if (ramp) this.#part(ramp, inset(rect(0, 0, ramp.w, ramp.h), 0.5), area, color);
  }

  image(region: Region, area: Rect, options: ImageOptions = {}): void {
    const { tint = WHITE, flip = false, smooth = true, opaque = false } = options;
    const source = flip ? rect(region.w, 0, -region.w, region.h) : rect(0, 0, region.w, region.h);
    const quad = this.#part(region, source, area, tint);
    if (!quad) return;
    quad.smooth = smooth;
    quad.opaque = opaque && (tint & 0xff) === 0xff;
  }

  /**
   * Vector art, drawn once into the atlas at the screen's resolution. `draw` works in points from the corner
   * of `area`, and `key` must change whenever its output does.
   */
  drawing(key: string, area: Rect, draw: (canvas: Canvas2d) => void, options?: ImageOptions): void {
    if (isEmpty(area) || !this.shows(area)) return;
    const fit = Math.min(this.scale, ATLAS_MAX_WIDTH / area.w, ATLAS_MAX_HEIGHT / area.h);
    const width = Math.max(1, Math.round(area.w * fit));
    const height = Math.max(1, Math.round(area.h * fit));
    const sizedKey = `${key}@${width}x${height}`;
    const entry =
      this.atlas.get(sizedKey) ??
      this.atlas.put(
        sizedKey,
        rasterize(width, height, (canvas) => {
          canvas.scale(width / area.w, height / area.h);
          draw(canvas);
        }),
      );
    if (entry) this.image(entry, rect(area.x, area.y, width / fit, height / fit), options);
  }

  #layer(index: number): QuadList {
    return (this.#layers[index] ??= new QuadList());
  }

  /** A corner radius in whole pixels, no larger than the rectangle or the atlas allows. */
  #corner({ w, h }: Rect, radius: number): number {
    return Math.min(Math.round(radius * this.scale), Math.floor((Math.min(w, h) * this.scale) / 2), 120);
  }

  #solid(area: Rect, color: Color): void {
    const white = this.#shapes.rounded(0);
    const quad = white && this.#part(white, CENTRE, area, color);
    if (quad) quad.opaque = (color & 0xff) === 0xff;
  }

  /** Stretches a shape over `area` in nine parts, so that its corners of `size` pixels keep their form. */
  #sliced(shape: Region | undefined, area: Rect, size: number, color: Color, middle: Middle): void {
    if (!shape || !this.shows(area)) return;
    const edge = size / this.scale;
    for (let row = 0; row < 3; row++) {
      const y = row === 0 ? area.y : row === 1 ? area.y + edge : area.y + area.h - edge;
      const h = row === 1 ? area.h - 2 * edge : edge;
      for (let column = 0; column < 3; column++) {
        const x = column === 0 ? area.x : column === 1 ? area.x + edge : area.x + area.w - edge;
        const w = column === 1 ? area.w - 2 * edge : edge;
        if (row === 1 && column === 1) {
          if (middle === 'solid') this.#solid(rect(x, y, w, h), color);
          continue;
        }
        // A shape has two texels between its corners, and the edges stretch the line between those.
        const source = rect(
          column === 0 ? 0 : size + column,
          row === 0 ? 0 : size + row,
          column === 1 ? 0 : size,
          row === 1 ? 0 : size,
        );
        this.#part(shape, source, rect(x, y, w, h), color);
      }
    }
  }

  /** Draws `source`, in texels from the region's corner. Clipping here keeps scissor changes out of batches. */
  #part(region: Region, source: Rect, area: Rect, color: Color): Quad | undefined {
    if ((color & 0xff) === 0) return undefined;
    const { scale } = this;
    const clip = this.#clip;
    const x0 = snap(area.x * scale);
    const y0 = snap(area.y * scale);
    const x1 = snap((area.x + area.w) * scale);
    const y1 = snap((area.y + area.h) * scale);
    const left = Math.max(x0, snap(clip.x * scale));
    const top = Math.max(y0, snap(clip.y * scale));
    const right = Math.min(x1, snap((clip.x + clip.w) * scale));
    const bottom = Math.min(y1, snap((clip.y + clip.h) * scale));
    if (!(left < right && top < bottom)) return undefined;

    const quad = this.#quads.add(region);
    quad.left = left;
    quad.top = top;
    quad.right = right;
    quad.bottom = bottom;
    quad.u0 = region.x + source.x + (source.w * (left - x0)) / (x1 - x0);
    quad.u1 = region.x + source.x + (source.w * (right - x0)) / (x1 - x0);
    quad.v0 = region.y + source.y + (source.h * (top - y0)) / (y1 - y0);
    quad.v1 = region.y + source.y + (source.h * (bottom - y0)) / (y1 - y0);
    quad.color = vertexColor(color);
    quad.smooth = true;
    quad.opaque = false;
    return quad;
  }
}

type Middle = 'solid' | 'hollow';

const CENTRE = rect(1, 1, 0, 0);

/** The bias makes two sums that should meet at half a pixel round the same way. */
function snap(pixels: number): number {
  return Math.floor(pixels + 0.501);
}
