import type { Patch } from '../../../assets/decode/frame-reader.js';
import type { Container, Size } from '../../../assets/decode/image-types.js';
import { wholeOf } from '../../../assets/decode/rects.js';
import { union, areaOf, NO_RECT } from '../../../common/rect.js';
import type { Gpu } from '../../../gfx/gpu.js';
import type { Region, Texture } from '../../../gfx/texture.js';

/** A frame that is ready to draw. Its transparent borders are trimmed away. */
export interface Picture {
  readonly region: Region;
  /** Where the region lies on the canvas, in the file's own pixels. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly canvasWidth: number;
  readonly canvasHeight: number;
  /** The frame really shown, which trails the one asked for while a decoder catches up. */
  readonly frame: number;
}

/** The one texture of a playing picture, brought from frame to frame by patches. */
export class ClipTexture {
  picture: Picture | undefined;
  #texture: Texture | undefined;
  /** Everything painted since the first frame. */
  #bounds = NO_RECT;

  constructor(
    private readonly gpu: Gpu,
    private readonly container: Container,
    private readonly size: Size,
  ) {}

  get bytes(): number {
    return this.#texture?.bytes ?? 0;
  }

  apply({ frame, first, rect, pixels }: Patch): void {
    // A still's texture is only as large as what it shows.
    const place = this.container.frames.length === 1 ? rect : wholeOf(this.size);
    const fills = !this.#texture && areaOf(rect) > 0 && areaOf(rect) === areaOf(place);
    const texture = (this.#texture ??= this.gpu.createTexture(
      place.w || 1,
      place.h || 1,
      fills ? pixels : undefined,
    ));
    if (first) {
      if (areaOf(union(rect, this.#bounds)) > areaOf(rect)) texture.erase(this.#bounds);
      this.#bounds = NO_RECT;
    }
    if (!fills && areaOf(rect) > 0)
      texture.write(rect.x - place.x, rect.y - place.y, { width: rect.w, height: rect.h, data: pixels });
    this.#bounds = union(this.#bounds, rect);

    const { x, y, w: width, h: height } = this.#bounds;
    const across = this.container.width / this.size.width;
    const down = this.container.height / this.size.height;
    this.picture = {
      region: { texture, x: x - place.x, y: y - place.y, w: width || 1, h: height || 1 },
      x: x * across,
      y: y * down,
      width: width * across,
      height: height * down,
      canvasWidth: this.container.width,
      canvasHeight: this.container.height,
      frame,
    };
  }

  destroy(): void {
    if (this.#texture) this.gpu.destroy(this.#texture);
    this.#texture = undefined;
    this.picture = undefined;
  }
}
