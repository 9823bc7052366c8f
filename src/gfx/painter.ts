import { inset, intersection, isEmpty, NO_RECT, rect, type Point, type Rect } from '../common/rect.js';
import { ATLAS_MAX_HEIGHT, ATLAS_MAX_WIDTH, type Atlas } from './atlas.js';
import { vertexColor, WHITE, type Color } from './color.js';
import { QuadList, type Quad } from './quad-list.js';
import { rasterize, type Canvas2d } from './raster.js';
import { Shapes } from './shapes.js';
import type { Region } from './texture.js';
import type { TextLayout } from './text/layout.js';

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
  /** Hears of each text as it is drawn, so that a layout can be checked without reading pixels. */
  onText?: (text: TextLayout, at: Point) => void;
  /** Whether what is being drawn may be drawn again without the rest. */
  repainting = false;
  readonly #shapes: Shapes;
  readonly #layers: QuadList[] = [];
  #quads = this.#layer(0);
  #window = NO_RECT;
  #clip = NO_RECT;
  #clipEdges = this.#edgesOf(NO_RECT);
  readonly #finished: Quad[] = [];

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
    this.#window = rect(0, 0, width / scale, height / scale);
    this.#setClip(this.#window);
    this.#layers.forEach((layer) => layer.clear());
    this.#quads = this.#layer(0);
  }

  /** Everything drawn since `reset`, from back to front. */
  finish(): readonly Quad[] {
    const quads = this.#finished;
    quads.length = this.#layers.reduce((length, layer) => layer.copyTo(quads, length), 0);
    return quads;
  }

  clipped<Result>(area: Rect, draw: () => Result): Result {
    const outer = this.#clip;
    this.#setClip(intersection(outer, area));
    try {
      return draw();
    } finally {
      this.#setClip(outer);
    }
  }

  /** Draws over every lower layer, free of the current clip. */
  onLayer<Result>(layer: number, draw: () => Result): Result {
    if (this.repainting) throw new Error('A part that is repainted alone must keep to its layer.');
    return this.#into(this.#layer(layer), this.#window, draw);
  }

  /** Keeps this place in the picture until `reset`. Each call of the result replaces what `draw` put there. */
  repaintable<Result>(draw: () => Result): () => Result {
    const [quads, clip] = [this.#quads.nest(), this.#clip];
    return () => {
      quads.clear();
      this.repainting = true;
      try {
        return this.#into(quads, clip, draw);
      } finally {
        this.repainting = false;
      }
    };
  }

  shows({ x, y, w, h }: Rect): boolean {
    const clip = this.#clip;
    return x < clip.x + clip.w && y < clip.y + clip.h && x + w > clip.x && y + h > clip.y;
  }

  fill(area: Rect, color: Color, radius = 0): void {
    const corner = this.#corner(area, radius);
    const { x0, y0, x1, y1 } = this.#edgesOf(area);
    if (corner > 0) this.#sliced(this.#shapes.rounded(corner), area, corner, color, 'solid');
    else this.#solid(x0, y0, x1, y1, color);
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

  image(region: Region, area: Rect, options: ImageOptions = {}): void {
    const { tint = WHITE, flip = false, smooth = true, opaque = false } = options;
    const { x0, y0, x1, y1 } = this.#edgesOf(area);
    const { w, h } = region;
    const quad = this.#add(region, x0, y0, x1, y1, flip ? w : 0, 0, flip ? -w : w, h, tint);
    if (!quad) return;
    quad.smooth = smooth;
    quad.opaque = opaque && (tint & 0xff) === 0xff;
  }

  /** Draws a region texel for pixel, with its corner at a pixel. */
  copy(region: Region, left: number, top: number, tint: Color): void {
    this.#add(region, left, top, left + region.w, top + region.h, 0, 0, region.w, region.h, tint);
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

  #into<Result>(quads: QuadList, clip: Rect, draw: () => Result): Result {
    const [outerQuads, outerClip] = [this.#quads, this.#clip];
    this.#quads = quads;
    this.#setClip(clip);
    try {
      return draw();
    } finally {
      this.#quads = outerQuads;
      this.#setClip(outerClip);
    }
  }

  #layer(index: number): QuadList {
    return (this.#layers[index] ??= new QuadList());
  }

  /** A corner radius in whole pixels, no larger than the rectangle or the atlas allows. */
  #corner({ w, h }: Rect, radius: number): number {
    return Math.min(Math.round(radius * this.scale), Math.floor((Math.min(w, h) * this.scale) / 2), 120);
  }

  #setClip(clip: Rect): void {
    this.#clip = clip;
    this.#clipEdges = this.#edgesOf(clip);
  }

  #edgesOf({ x, y, w, h }: Rect): Edges {
    const { scale } = this;
    return { x0: snap(x * scale), y0: snap(y * scale), x1: snap((x + w) * scale), y1: snap((y + h) * scale) };
  }

  #solid(x0: number, y0: number, x1: number, y1: number, color: Color): void {
    const white = this.#shapes.rounded(0);
    const quad = white && this.#add(white, x0, y0, x1, y1, 1, 1, 0, 0, color);
    if (quad) quad.opaque = (color & 0xff) === 0xff;
  }

  /** Stretches a shape over `area` in nine parts, so that its corners of `size` pixels keep their form. */
  #sliced(shape: Region | undefined, area: Rect, size: number, color: Color, middle: Middle): void {
    if (!shape || (color & 0xff) === 0 || !this.shows(area)) return;
    const { x0, y0, x1, y1 } = this.#edgesOf(area);
    for (let row = 0; row < 3; row++) {
      const top = sliceEdge(y0, y1, size, row);
      const bottom = sliceEdge(y0, y1, size, row + 1);
      for (let column = 0; column < 3; column++) {
        const left = sliceEdge(x0, x1, size, column);
        const right = sliceEdge(x0, x1, size, column + 1);
        // A shape has two texels between its corners, and the edges stretch the line between those.
        const u = column === 0 ? 0 : size + column;
        const v = row === 0 ? 0 : size + row;
        if (row !== 1 || column !== 1) {
          this.#add(
            shape,
            left,
            top,
            right,
            bottom,
            u,
            v,
            column === 1 ? 0 : size,
            row === 1 ? 0 : size,
            color,
          );
        } else if (middle === 'solid') {
          this.#solid(left, top, right, bottom, color);
        }
      }
    }
  }

  /**
   * Draws the texels from (u, v) of a region, `du` across and `dv` down, between pixel edges. It takes plain
   * numbers because it runs for every quad. Clipping here keeps scissor changes out of batches.
   */
  // prettier-ignore
  #add(
    region: Region,
    x0: number, y0: number, x1: number, y1: number,
    u: number, v: number, du: number, dv: number,
    color: Color,
  ): Quad | undefined {
    const clip = this.#clipEdges;
    const left = Math.max(x0, clip.x0);
    const top = Math.max(y0, clip.y0);
    const right = Math.min(x1, clip.x1);
    const bottom = Math.min(y1, clip.y1);
    if (!(left < right && top < bottom) || (color & 0xff) === 0) return undefined;

    const quad = this.#quads.add(region);
    quad.left = left;
    quad.top = top;
    quad.right = right;
    quad.bottom = bottom;
    quad.u0 = region.x + u + (du * (left - x0)) / (x1 - x0);
    quad.u1 = region.x + u + (du * (right - x0)) / (x1 - x0);
    quad.v0 = region.y + v + (dv * (top - y0)) / (y1 - y0);
    quad.v1 = region.y + v + (dv * (bottom - y0)) / (y1 - y0);
    quad.color = vertexColor(color);
    quad.smooth = true;
    quad.opaque = false;
    return quad;
  }
}

type Middle = 'solid' | 'hollow';

/** In whole pixels. */
interface Edges {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
}

/** The four edges of three slices, of which the outer two are `size` thick. */
function sliceEdge(start: number, end: number, size: number, index: number): number {
  return index < 2 ? start + index * size : end - (3 - index) * size;
}

/** The bias makes two sums that should meet at half a pixel round the same way. */
export function snap(pixels: number): number {
  return Math.floor(pixels + 0.501) | 0;
}
