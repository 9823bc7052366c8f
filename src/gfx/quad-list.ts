import type { Region } from './texture.js';

/** One textured rectangle: its edges in window pixels, and the texels at those edges. */
export class Quad {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  u0 = 0.5;
  v0 = 0.5;
  u1 = 0.5;
  v1 = 0.5;
  /** As `vertexColor` gives it. */
  color = 0;
  smooth = true;
  /** Nothing shows through it, so what it covers need not be drawn. */
  opaque = false;

  constructor(public region: Region) {}
}

/** The quads of one layer in drawing order. They are reused, so a settled frame allocates none. */
export class QuadList {
  readonly #pool: Quad[] = [];
  #length = 0;

  add(region: Region): Quad {
    const quad = (this.#pool[this.#length] ??= new Quad(region));
    this.#length += 1;
    quad.region = region;
    return quad;
  }

  /** Returns the index after the last one written. */
  copyTo(quads: Quad[], start: number): number {
    for (let index = 0; index < this.#length; index++) {
      const quad = this.#pool[index];
      if (quad) quads[start + index] = quad;
    }
    return start + this.#length;
  }

  clear(): void {
    this.#length = 0;
  }
}
