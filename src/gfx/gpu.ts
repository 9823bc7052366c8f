import { NO_RECT } from '../common/rect.js';
import type { Gl } from './gl.js';
import { Texture } from './texture.js';

const DESTROYS_PER_PASS = 16;

/** Owns every texture. Destruction is deferred, so a region handed out this frame is still good to draw. */
export class Gpu {
  readonly maxTextureSize: number;
  /** Grows when a lost context is replaced. Every texture is then blank, and its owner must fill it again. */
  generation = 0;
  readonly #live = new Set<Texture>();
  readonly #doomed: Texture[] = [];

  constructor(public gl: Gl) {
    this.maxTextureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE);
  }

  /** After a failed swap, such as when the driver is reset, the addon throws on every call. */
  get lost(): boolean {
    try {
      this.gl.disable(this.gl.SCISSOR_TEST);
      return false;
    } catch {
      return true;
    }
  }

  restore(gl: Gl): void {
    this.gl = gl;
    this.generation += 1;
    this.#doomed.length = 0;
    for (const texture of this.#live) texture.restore(gl);
  }

  get textureCount(): number {
    return this.#live.size;
  }

  get textureBytes(): number {
    let bytes = 0;
    for (const texture of this.#live) bytes += texture.bytes;
    return bytes;
  }

  createTexture(width: number, height: number, data?: Uint8Array): Texture {
    const texture = new Texture(this.gl, width, height, data);
    this.#live.add(texture);
    return texture;
  }

  destroy(texture: Texture): void {
    if (this.#live.delete(texture)) this.#doomed.push(texture);
  }

  /** Call between frames. Returns whether more are waiting. */
  collect(): boolean {
    for (const texture of this.#doomed.splice(0, DESTROYS_PER_PASS)) this.gl.deleteTexture(texture.handle);
    return this.#doomed.length > 0;
  }

  forgetChanges(): void {
    for (const texture of this.#live) texture.changed = NO_RECT;
  }
}
