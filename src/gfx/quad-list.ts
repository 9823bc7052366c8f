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
  /** Kept by `Damage`, so that a quad which lasts for many frames is hashed once. Zero until then. */
  hash = 0;

  constructor(public region: Region) {}
}

/** The quads of one layer in drawing order. They are reused, so a settled frame allocates none. */
export class QuadList {
  readonly #pool: Quad[] = [];
  #length = 0;
  readonly #nestedPool: QuadList[] = [];
  /** Each nested list comes before the quad with this index. */
  readonly #nestedAt: number[] = [];

  add(region: Region): Quad {
    const quad = (this.#pool[this.#length] ??= new Quad(region));
    this.#length += 1;
    quad.region = region;
    quad.hash = 0;
    return quad;
  }

  /** A list that is drawn at this point in the order, and can be filled again without disturbing the rest. */
  nest(): QuadList {
    const list = (this.#nestedPool[this.#nestedAt.length] ??= new QuadList());
    this.#nestedAt.push(this.#length);
    return list;
  }

  /** Returns the index after the last one written. */
  copyTo(quads: Quad[], start: number): number {
    let end = start;
    let index = 0;
    for (let nested = 0; nested <= this.#nestedAt.length; nested++) {
      for (const stop = this.#nestedAt[nested] ?? this.#length; index < stop; index++) {
        const quad = this.#pool[index];
        if (quad) quads[end++] = quad;
      }
      if (nested < this.#nestedAt.length) end = this.#nestedPool[nested]?.copyTo(quads, end) ?? end;
    }
    return end;
  }

  clear(): void {
    this.#length = this.#nestedAt.length = 0;
  }
}
