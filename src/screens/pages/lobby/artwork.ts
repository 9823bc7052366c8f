import { loadImage, type Image } from '@napi-rs/canvas';
import { readShipped } from '../../../client/files/shipped.js';
import type { Rect } from '../../../common/rect.js';
import { rasterize, type Canvas2d } from '../../../gfx/raster.js';
import type { Texture } from '../../../gfx/texture.js';
import type { Ui } from '../../../ui/ui.js';
import type { Services } from '../../shared/window/services.js';

/** A picture made of shipped files, each drawn over the last. Places are fractions of its width. */
export interface Composition {
  readonly layers: readonly { file: string; x: number; y: number; width: number }[];
  /** Limits it to a shape, in points. */
  clip?(canvas: Canvas2d, width: number, height: number): void;
}

/**
 * The lobby's own art. The canvas library decodes it after the first frame, so that showing the lobby
 * starts no decoder pool.
 */
export class Artwork {
  #texture: Texture | undefined;
  #size = '';

  constructor(
    private readonly services: Pick<Services, 'graphics' | 'redraw'>,
    private readonly composition: Composition,
  ) {}

  draw(ui: Ui, area: Rect): void {
    const { scale } = ui.painter;
    const size = `${area.w} ${area.h} ${scale} ${this.services.graphics.gpu.generation}`;
    if (size !== this.#size) {
      this.#size = size;
      // Without its art the lobby still works, and `assize practice` names what is missing.
      this.#compose(size, area, scale).catch(() => undefined);
    }
    if (this.#texture) ui.painter.image(this.#texture.whole, area);
  }

  async #compose(size: string, { w, h }: Rect, scale: number): Promise<void> {
    const { composition } = this;
    const { graphics, redraw } = this.services;
    const images: Image[] = [];
    for (const { file } of composition.layers) images.push(await loadImage(await readShipped(file)));
    if (size !== this.#size) return;
    const pixels = rasterize(Math.round(w * scale), Math.round(h * scale), (canvas) => {
      canvas.scale(scale, scale);
      composition.clip?.(canvas, w, h);
      canvas.imageSmoothingQuality = 'medium';
      composition.layers.forEach(({ x, y, width }, index) => {
        const image = images[index];
        if (image) canvas.drawImage(image, x * w, y * w, width * w, (width * w * image.height) / image.width);
      });
    });
    graphics.uploads.add({
      bytes: pixels.data.length,
      live: false,
      run: () => {
        if (this.#texture) graphics.gpu.destroy(this.#texture);
        this.#texture = graphics.gpu.createTexture(pixels.width, pixels.height);
        this.#texture.write(0, 0, pixels);
        redraw();
      },
    });
  }
}
