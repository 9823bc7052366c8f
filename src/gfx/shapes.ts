import type { Atlas, AtlasEntry } from './atlas.js';
import { rasterize, type Canvas2d } from './raster.js';

/** White shapes in the atlas, for the painter to stretch and tint. Sizes are in pixels. */
export class Shapes {
  /** Nearly every widget asks for one of these, so they are found by number without building a key. */
  readonly #rounded: (AtlasEntry | undefined)[] = [];
  readonly #outlines = new Map<number, AtlasEntry | undefined>();

  constructor(private readonly atlas: Atlas) {}

  rounded(radius: number): AtlasEntry | undefined {
    const kept = this.#rounded[radius];
    if (kept && this.atlas.touch(kept)) return kept;
    return (this.#rounded[radius] = this.#shape(`rounded ${radius}`, 2 * radius + 2, (canvas, side) => {
      canvas.roundRect(0, 0, side, side, radius);
      canvas.fill();
    }));
  }

  outline(corner: number, radius: number, line: number): AtlasEntry | undefined {
    const kept = this.#outlines.get(line * 256 + radius);
    if (kept && this.atlas.touch(kept)) return kept;
    const made = this.#shape(`outline ${radius} ${line}`, 2 * corner + 2, (canvas, side) => {
      canvas.roundRect(0, 0, side, side, radius);
      canvas.roundRect(line, line, side - 2 * line, side - 2 * line, Math.max(0, radius - line));
      canvas.fill('evenodd');
    });
    this.#outlines.set(line * 256 + radius, made);
    return made;
  }

  glow(radius: number): AtlasEntry | undefined {
    return this.#shape(`glow ${radius}`, 2 * radius + 2, (canvas, side) => {
      const gradient = canvas.createRadialGradient(side / 2, side / 2, 1, side / 2, side / 2, side / 2);
      for (let step = 0; step <= 8; step++) {
        gradient.addColorStop(step / 8, `rgba(255,255,255,${Math.cos((step / 16) * Math.PI) ** 3})`);
      }
      canvas.fillStyle = gradient;
      canvas.fillRect(0, 0, side, side);
    });
  }

  #shape(key: string, side: number, draw: (canvas: Canvas2d, side: number) => void): AtlasEntry | undefined {
    return (
      this.atlas.get(key) ??
      this.atlas.put(
        key,
        rasterize(side, side, (canvas) => {
          canvas.fillStyle = '#fff';
          canvas.beginPath();
          draw(canvas, side);
        }),
      )
    );
  }
}
