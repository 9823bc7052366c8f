import { inset, intersection, isEmpty, NO_RECT, rect, union, type Rect } from '../common/rect.js';
import type { Quad } from './quad-list.js';

const CELL = 64;

/**
 * Finds the part of the window that differs from the last frame, by hashing each quad into the cells it
 * touches. Widgets redraw themselves whole, and only what changed reaches the GPU.
 */
export class Damage {
  readonly #columns: number;
  readonly #bounds: Rect;
  #previous: Int32Array;
  #current: Int32Array;

  constructor(width: number, height: number) {
    this.#bounds = rect(0, 0, width, height);
    this.#columns = Math.ceil(width / CELL);
    const cells = this.#columns * Math.ceil(height / CELL);
    this.#previous = new Int32Array(cells);
    this.#current = new Int32Array(cells);
  }

  /** The box around every change. `background` is the colour under all the quads. */
  measure(quads: readonly Quad[], background: number): Rect {
    [this.#previous, this.#current] = [this.#current, this.#previous];
    this.#current.fill(blend(1, background) | 1);
    let damage = NO_RECT;
    for (const quad of quads) {
      this.#record(quad);
      if (quad.region.stamp === undefined) damage = union(damage, rewritten(quad));
    }
    for (let cell = 0; cell < this.#current.length; cell++) {
      if (this.#current[cell] === this.#previous[cell]) continue;
      const x = (cell % this.#columns) * CELL;
      damage = union(damage, rect(x, Math.floor(cell / this.#columns) * CELL, CELL, CELL));
    }
    return intersection(damage, this.#bounds);
  }

  #record(quad: Quad): void {
    const cells = this.#current;
    const hash = (quad.hash ||= hashOf(quad));
    const firstColumn = Math.floor(quad.left / CELL);
    const endColumn = Math.ceil(quad.right / CELL);
    for (let row = Math.floor(quad.top / CELL); row * CELL < quad.bottom; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        const cell = row * this.#columns + column;
        cells[cell] = blend(cells[cell] ?? 0, hash);
      }
    }
  }
}

function blend(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function hashOf(quad: Quad): number {
  let hash = blend(quad.region.stamp ?? -quad.region.texture.id, quad.smooth ? 0x5bd1e995 : 0x27d4eb2f);
  hash = blend(blend(blend(blend(hash, quad.left), quad.top), quad.right), quad.bottom);
  hash = blend(blend(blend(blend(hash, quad.u0 * 64), quad.v0 * 64), quad.u1 * 64), quad.v1 * 64);
  return blend(hash, quad.color);
}

/** Where a quad shows texels that were written since the last frame, such as a talking mouth. */
function rewritten(quad: Quad): Rect {
  const { changed } = quad.region.texture;
  if (isEmpty(changed)) return NO_RECT;
  const { left, top, right, bottom, u0, v0, u1, v1 } = quad;
  // Filtering spreads each texel into its neighbours.
  const { x, y, w, h } = inset(changed, -1);
  const xs = [x, x + w].map((u) => left + ((u - u0) / (u1 - u0)) * (right - left));
  const ys = [y, y + h].map((v) => top + ((v - v0) / (v1 - v0)) * (bottom - top));
  const [x0, y0] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
  const onScreen = rect(x0, y0, Math.ceil(Math.max(...xs)) - x0, Math.ceil(Math.max(...ys)) - y0);
  return intersection(onScreen, rect(left, top, right - left, bottom - top));
}
