import type { Point } from '../../../../common/rect.js';
import type { Color } from '../../../../gfx/color.js';
import type { Canvas2d } from '../../../../gfx/raster.js';
import { HALF_WIDTH, project, RISE } from '../projection.js';
import { blend, curved, oval, PAINT, polygon, slab, tone, within } from './brush.js';

/** How far, in tiles, a shadow or a soft edge may reach beyond its part. */
const BLEED = 0.3;
/** Shares of one part overlap by this much, so that no line shows between them. */
const SEAM = 0.02;

export type Span = readonly [from: number, to: number];
/** Draws on a side of a box, from its top left corner, in art units. */
export type Facework = (width: number, height: number) => void;

interface BoxOptions {
  /** Decorates every side in view. */
  sides?: Facework;
  /** Decorates the side that the piece faces, if that is in view. */
  front?: Facework;
  /** Decorates the piece's left or right side, whichever is in view. */
  flank?: Facework;
  /** Rounds the edges, as upholstery. */
  soft?: boolean;
}

interface Part {
  readonly spans: readonly [x: Span, y: Span, z: Span];
  readonly backrest: boolean;
  draw(): void;
}

/**
 * Builds a piece of furniture from boxes and turned parts, described once and drawn at any facing.
 * In the piece's own terms, u runs across it and v from back to front, both in tiles, and z is in quarters.
 */
export class Joinery {
  readonly #parts: Part[] = [];
  #backrest = false;

  constructor(
    readonly canvas: Canvas2d,
    private readonly facing: number,
    private readonly size: { readonly width: number; readonly depth: number },
  ) {}

  box(u: Span, v: Span, z: Span, color: Color, options: BoxOptions = {}): void {
    const [x, y] = this.#turn(u, v);
    this.#add([x, y, z], () => this.#drawBox(x, y, z, color, options));
  }

  /** A square post at each pairing of `us` and `vs`. */
  posts(us: number[], vs: number[], half: number, z: Span, color: Color): void {
    for (const u of us) for (const v of vs) this.box([u - half, u + half], [v - half, v + half], z, color);
  }

  /** A cylinder, or a cone if the radii at bottom and top differ. Radii are in art units. */
  turned(u: number, v: number, z: Span, [lower, upper]: Span, color: Color): void {
    const { canvas } = this;
    const height = (z[1] - z[0]) * RISE;
    this.upright(u, v, z, () => {
      const side = curved(canvas, -Math.max(lower, upper), Math.max(lower, upper), color);
      oval(canvas, [0, 0, lower, lower / 2], side);
      const corners = [
        [-lower, 0],
        [-upper, -height],
        [upper, -height],
        [lower, 0],
      ] as const;
      polygon(
        canvas,
        corners.map(([x, y]) => ({ x, y })),
        side,
      );
      oval(canvas, [0, -height, upper, upper / 2], tone(color, 0.14));
    });
  }

  /** Something drawn face on, with the origin at its foot. */
  upright(u: number, v: number, z: Span, draw: () => void): void {
    const [x, y] = this.#turn([u, u], [v, v]);
    const foot = corner(x[0], y[0], z[0]);
    this.#add([x, y, z], () => within(this.canvas, [1, 0, 0, 1, foot.x, foot.y], draw));
  }

  /** Something drawn on an upright sheet along the piece's width, from its top left corner. */
  sheet(u: Span, v: number, z: Span, draw: Facework): void {
    const [x, y] = this.#turn(u, [v, v]);
    const [from, to] = [corner(x[0], y[1], z[1]), corner(x[1], y[0], z[1])];
    const width = to.x - from.x;
    this.#add([x, y, z], () =>
      within(this.canvas, [1, (to.y - from.y) / width, 0, 1, from.x, from.y], () =>
        draw(width, (z[1] - z[0]) * RISE),
      ),
    );
  }

  /** Something drawn flat at a height, with u and v at 32 to the tile. */
  flat(z: number, draw: () => void): void {
    const at = (u: number, v: number): Point => {
      const [x, y] = this.#turn([u, u], [v, v]);
      return corner(x[0], y[0], z);
    };
    const [origin, across, along] = [at(0, 0), at(1 / HALF_WIDTH, 0), at(0, 1 / HALF_WIDTH)];
    const whole = this.#turn([0, this.size.width], [0, this.size.depth]);
    const { x, y } = origin;
    this.#add([...whole, [z, z]], () =>
      within(this.canvas, [across.x - x, across.y - y, along.x - x, along.y - y, x, y], draw),
    );
  }

  /** A soft shadow on whatever the piece stands on. */
  shadow(u: Span, v: Span): void {
    this.flat(0, () => {
      const [x, y] = [u[0] * HALF_WIDTH, v[0] * HALF_WIDTH];
      const [w, h] = [u[1] * HALF_WIDTH - x, v[1] * HALF_WIDTH - y];
      for (let spread = 0; spread < 7; spread++) {
        slab(
          this.canvas,
          [x - spread, y - spread, w + 2 * spread, h + 2 * spread, 2 + spread],
          tone(PAINT.ink, 0, 0.06),
        );
      }
    });
  }

  /** The parts added inside hide a sitter when the seat faces away. */
  backrest(build: () => void): void {
    this.#backrest = true;
    build();
    this.#backrest = false;
  }

  /**
   * Draws from back to front, either what is behind a sitter or what is before one. With `tile`, counted from
   * the piece's first, only what stands on that tile is drawn.
   */
  render(layer: 'behind' | 'before', tile?: Point): void {
    const { canvas } = this;
    const facesAway = this.facing === 0 || this.facing === 6;
    const parts = this.#parts.filter((part) => (part.backrest && facesAway) === (layer === 'before'));
    while (parts.length > 0) {
      const next = parts.findIndex(
        (part) => !parts.some((other) => isBehind(other, part) && !isBehind(part, other)),
      );
      const [part] = parts.splice(Math.max(0, next), 1);
      canvas.save();
      if (part && (!tile || this.#clip(part, tile))) part.draw();
      canvas.restore();
    }
  }

  /** Limits drawing to a part's share of one tile. False if it has none. */
  #clip({ spans: [xs, ys, [z0, z1]] }: Part, tile: Point): boolean {
    const [[, xTiles], [, yTiles]] = this.#turn([0, this.size.width], [0, this.size.depth]);
    const share = ([from, to]: Span, index: number, count: number): Span => [
      index > 0 && from < index ? index - SEAM : from - BLEED,
      index < count - 1 && to > index + 1 ? index + 1 : to + BLEED,
    ];
    const misses = ([from, to]: Span, index: number): boolean => to <= index || from >= index + 1;
    if (misses(xs, tile.x) || misses(ys, tile.y)) return false;
    const [[x0, x1], [y0, y1]] = [share(xs, tile.x, xTiles), share(ys, tile.y, yTiles)];
    const outline = [
      corner(x0, y0, z1),
      corner(x1, y0, z1),
      corner(x1, y0, z0),
      corner(x1, y1, z0),
      corner(x0, y1, z0),
      corner(x0, y1, z1),
    ];
    this.canvas.beginPath();
    for (const { x, y } of outline) this.canvas.lineTo(x, y);
    this.canvas.clip();
    return true;
  }

  #add(spans: Part['spans'], draw: () => void): void {
    this.#parts.push({ spans, backrest: this.#backrest, draw });
  }

  #turn(u: Span, v: Span): [x: Span, y: Span] {
    const backwards = ([from, to]: Span, length: number): Span => [length - to, length - from];
    const { width, depth } = this.size;
    if (this.facing === 4) return [u, v];
    if (this.facing === 2) return [v, backwards(u, width)];
    if (this.facing === 0) return [backwards(u, width), backwards(v, depth)];
    return [backwards(v, depth), u];
  }

  #drawBox([x0, x1]: Span, [y0, y1]: Span, [z0, z1]: Span, color: Color, options: BoxOptions): void {
    const { canvas } = this;
    const height = (z1 - z0) * RISE;
    const [back, right, near, left] = [
      corner(x0, y0, z1),
      corner(x1, y0, z1),
      corner(x1, y1, z1),
      corner(x0, y1, z1),
    ];
    const down = ({ x, y }: Point): Point => ({ x, y: y + height });
    // Filling the silhouette first leaves no hairline where the faces meet.
    const silhouette = [back, right, down(right), down(near), down(left), left, back];
    polygon(canvas, silhouette, tone(color, -0.2));
    if (options.soft) polygon(canvas, silhouette, tone(color, -0.3), 1.6);

    const side = (from: Point, to: Point, shade: number, faces: number): void => {
      const width = to.x - from.x;
      within(canvas, [1, (to.y - from.y) / width, 0, 1, from.x, from.y], () => {
        slab(canvas, [0, 0, width, height], tone(color));
        options.sides?.(width, height);
        if (faces === this.facing) options.front?.(width, height);
        if (faces % 4 !== this.facing % 4) options.flank?.(width, height);
        const dusk = [tone(PAINT.ink, 0, shade), tone(PAINT.ink, 0, shade + 0.14)];
        slab(canvas, [0, 0, width, height], blend(canvas, { x: 0, y: 0 }, { x: 0, y: height }, ...dusk));
      });
    };
    side(left, near, 0.08, 4);
    side(near, right, 0.32, 2);
    polygon(
      canvas,
      [back, right, near, left],
      blend(canvas, left, right, tone(color, 0.2), tone(color, 0.06)),
    );
    polygon(
      canvas,
      [left, near, right],
      tone(color, options.soft ? 0.12 : 0.42, 0.7),
      options.soft ? 2 : 0.6,
    );
  }
}

/** Box coordinates start at the corner of the first tile, not at its middle. */
function corner(x: number, y: number, z: number): Point {
  return project({ x: x - 0.5, y: y - 0.5, z });
}

function isBehind(a: Part, b: Part): boolean {
  return a.spans.some(([, end], axis) => end <= (b.spans[axis]?.[0] ?? 0) + 1e-6);
}

/** Raised panels, about `pitch` wide. */
export function panelling(canvas: Canvas2d, color: Color, pitch = 16): Facework {
  return (width, height) => {
    const count = Math.max(1, Math.round(width / pitch));
    const each = (width - 2) / count;
    if (each < 7 || height < 9) return;
    for (let index = 0; index < count; index++) {
      const x = 2.5 + index * each;
      slab(canvas, [x, 3, each - 3, height - 6], tone(color, -0.3));
      slab(canvas, [x + 0.8, 3.9, each - 3.8, height - 6.9], tone(color, 0.2));
      slab(canvas, [x + 0.8, 3.9, each - 4.5, height - 7.7], tone(color, -0.08));
    }
  };
}

/** A stack of drawer fronts, each with a handle. */
export function drawers(canvas: Canvas2d, color: Color, handle: Color, count: number): Facework {
  return (width, height) => {
    const pitch = (height - 2) / count;
    for (let index = 0; index < count; index++) {
      const top = 1.6 + index * pitch;
      slab(canvas, [1.6, top, width - 3.2, pitch - 1.2, 0.6], tone(color, 0.12));
      slab(canvas, [1.6, top, width - 3.2, pitch - 1.2, 0.6], tone(color, -0.4), 0.6);
      slab(canvas, [width / 2 - 3, top + pitch / 2 - 1.3, 6, 1.4, 0.7], tone(handle));
    }
  };
}
