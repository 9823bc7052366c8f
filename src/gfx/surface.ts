import { isEmpty, NO_RECT, union, type Rect } from '../common/rect.js';
import { Batcher } from './batcher.js';
import { vertexColor, WHITE, type Color } from './color.js';
import { Damage } from './damage.js';
import type { Gl } from './gl.js';
import type { Gpu } from './gpu.js';
import { Quad } from './quad-list.js';
import type { Pixels, Texture } from './texture.js';

/** A driver may give the window a buffer of its new size a swap or two after a resize. */
const WHOLE_COPIES = 3;

/**
 * The picture of the window, kept in a texture between frames. A window's own buffer need not survive a
 * swap, so repainting only what changed takes a copy of our own.
 */
export class Surface {
  /** Of the last frame that changed anything. */
  drawCalls = 0;
  readonly #batcher: Batcher;
  readonly #framebuffer: object;
  #picture: Texture;
  #damage = new Damage(1, 1);
  readonly #windowKeepsPixels: boolean;
  #unpresented = NO_RECT;
  #wholeCopies = WHOLE_COPIES;

  constructor(private readonly gpu: Gpu) {
    this.#batcher = new Batcher(gpu.gl);
    this.#framebuffer = gpu.gl.createFramebuffer();
    this.#picture = this.#attach(1, 1);
    this.#windowKeepsPixels = swapsByCopying(gpu.gl);
  }

  /** The window may not have the whole picture yet, so it is worth presenting again, changed or not. */
  get settling(): boolean {
    return this.#wholeCopies > 0;
  }

  close(): void {
    this.gpu.destroy(this.#picture);
  }

  resize(width: number, height: number): void {
    if (width === this.#picture.width && height === this.#picture.height) return;
    this.gpu.destroy(this.#picture);
    this.#picture = this.#attach(width, height);
    this.#damage = new Damage(width, height);
    this.#wholeCopies = WHOLE_COPIES;
  }

  /** Returns whether the picture changed. */
  update(quads: readonly Quad[], background: Color): boolean {
    const { gl } = this.gpu;
    const damage = this.#damage.measure(quads, background);
    this.gpu.forgetChanges();
    if (isEmpty(damage)) return false;
    this.#unpresented = union(this.#unpresented, damage);

    const cover = quads.findLastIndex((quad) => quad.opaque && covers(quad, damage));
    const visible = quads.filter((quad, index) => index >= cover && touches(quad, damage));
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(damage.x, damage.y, damage.w, damage.h);
    if (cover < 0) {
      const channel = (shift: number): number => ((background >>> shift) & 0xff) / 255;
      gl.clearColor(channel(24), channel(16), channel(8), channel(0));
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
    this.drawCalls = this.#batcher.draw(visible, this.#picture.width, this.#picture.height);
    gl.disable(gl.SCISSOR_TEST);
    return true;
  }

  /** Copies the picture to the window, whose rows run from the bottom. */
  present(): void {
    const { gl } = this.gpu;
    const { width, height, whole } = this.#picture;
    const copy = Object.assign(new Quad(whole), {
      ...{ right: width, bottom: height, u0: 0, v0: height, u1: width, v1: 0 },
      ...{ color: vertexColor(WHITE), smooth: false, opaque: true },
    });
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    // With nothing new, the window itself has asked to be painted again.
    const { x, y, w, h } = this.#unpresented;
    if (this.#wholeCopies > 0) this.#wholeCopies -= 1;
    else if (this.#windowKeepsPixels && w > 0) {
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(x, height - y - h, w, h);
    }
    this.drawCalls += this.#batcher.draw([copy], width, height);
    gl.disable(gl.SCISSOR_TEST);
    this.#unpresented = NO_RECT;
    gl.swap();
  }

  read(): Pixels {
    const { gl } = this.gpu;
    const { width, height } = this.#picture;
    const data = new Uint8Array(width * height * 4);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    return { width, height, data };
  }

  #attach(width: number, height: number): Texture {
    const { gl } = this.gpu;
    const picture = this.gpu.createTexture(width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, picture.handle, 0);
    gl.viewport(0, 0, width, height);
    return picture;
  }
}

/**
 * Mesa's software renderer has one buffer, which it copies to the screen, so only changes need go there. It is
 * also where a whole copy is dear. The WebGL wrapper hides the renderer's name; the native class under it tells.
 */
function swapsByCopying(gl: Gl): boolean {
  const native = Object.getPrototypeOf(Object.getPrototypeOf(gl)) as { getParameter(name: number): string };
  const renderer = native.getParameter.call(gl, gl.RENDERER);
  return renderer.includes('llvmpipe') && !renderer.includes('zink');
}

function covers(quad: Quad, { x, y, w, h }: Rect): boolean {
  return quad.left <= x && quad.top <= y && quad.right >= x + w && quad.bottom >= y + h;
}

function touches(quad: Quad, { x, y, w, h }: Rect): boolean {
  return quad.right > x && quad.bottom > y && quad.left < x + w && quad.top < y + h;
}
