import { NO_RECT, rect, union, type Rect } from '../common/rect.js';
import type { Gl, GlObject } from './gl.js';

/** Premultiplied RGBA, top row first, with no padding between rows. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** A rectangle of a texture, in texels. */
export interface Region extends Rect {
  readonly texture: Texture;
  /** Set on regions whose pixels never change, so that writes beside them repaint nothing. */
  readonly stamp?: number;
}

let lastId = 0;
/** Never written, so the system backs it with no memory. Given no pixels, the addon would fill a copy of its own. */
let zeros = new Uint8Array();

function transparent(width: number, height: number): Uint8Array {
  const length = width * height * 4;
  if (zeros.length < length) zeros = new Uint8Array(length);
  return zeros.subarray(0, length);
}

/** Starts transparent, unless it is given its pixels. Made and destroyed through `Gpu`. */
export class Texture {
  readonly id = ++lastId;
  handle: GlObject;
  readonly whole: Region;
  /** What has been written since the last frame. Only that part of the screen is repainted. */
  changed = NO_RECT;
  #smooth: boolean | undefined;

  constructor(
    private gl: Gl,
    readonly width: number,
    readonly height: number,
    data?: Uint8Array,
  ) {
    this.whole = { texture: this, x: 0, y: 0, w: width, h: height };
    this.handle = gl.createTexture();
    this.#allocate(data);
  }

  /** Starts again, transparent, in the context that replaces a lost one. */
  restore(gl: Gl): void {
    this.gl = gl;
    this.handle = gl.createTexture();
    this.#smooth = undefined;
    this.#allocate();
  }

  get bytes(): number {
    return this.width * this.height * 4;
  }

  /** Replaces texels; it does not blend. */
  write(x: number, y: number, { width, height, data }: Pixels): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    this.changed = union(this.changed, rect(x, y, width, height));
  }

  erase({ x, y, w: width, h: height }: Rect): void {
    this.write(x, y, { width, height, data: transparent(width, height) });
  }

  bind(smooth: boolean): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    if (smooth === this.#smooth) return;
    this.#smooth = smooth;
    const filter = smooth ? gl.LINEAR : gl.NEAREST;
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
  }

  #allocate(data = transparent(this.width, this.height)): void {
    const { gl, width, height } = this;
    this.bind(true);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
  }
}
