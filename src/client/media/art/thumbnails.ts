import type { DecodePool } from '../../../assets/decode/decode-pool.js';
import { FrameReader, applyPatch } from '../../../assets/decode/frame-reader.js';
import { pixelsIn, fitWithin } from '../../../assets/decode/rects.js';
import { messageOf } from '../../../common/errors.js';
import { ATLAS_MAX_HEIGHT } from '../../../gfx/atlas.js';
import type { Graphics } from '../../../gfx/graphics.js';
import type { Pixels, Region } from '../../../gfx/texture.js';
import type { Upload } from '../../../gfx/upload-pump.js';
import type { Source } from './texture-tier.js';

/** Each delivery costs a frame, which holds up the decodes behind it, so a grid fills in steps this far apart. */
const GATHER_MS = 100;

interface Cell {
  /** Asked for since the last frame began. */
  seen: boolean;
  reader?: FrameReader;
  /** Held while on screen, so that an eviction from the atlas causes no blink. */
  pixels?: Pixels;
}

/** First frames, shrunk in the workers and kept in the atlas. Work for a cell stops when it leaves the screen. */
export class Thumbnails {
  readonly busy = new Set<Promise<void>>();
  readonly #cells = new Map<string, Cell>();
  readonly #decoded: Upload[] = [];
  #gathering: NodeJS.Timeout | undefined;

  constructor(
    private readonly graphics: Pick<Graphics, 'atlas' | 'uploads'>,
    private readonly decoders: DecodePool,
    private readonly wake: () => void,
  ) {}

  beginFrame(): void {
    for (const [key, cell] of this.#cells) {
      if (!cell.seen) {
        cell.reader?.close();
        this.#cells.delete(key);
      }
      cell.seen = false;
    }
  }

  get(source: Source, size: number): Region | undefined {
    const box = Math.min(Math.ceil(size), ATLAS_MAX_HEIGHT);
    const key = `thumbnail ${box} ${source.file.id}`;
    const { atlas } = this.graphics;
    const region = atlas.get(key);
    const cell = this.#cells.get(key);
    if (cell) cell.seen = true;
    else if (!region) this.#start(key, source, box);
    return region ?? (cell?.pixels && atlas.put(key, cell.pixels));
  }

  #start(key: string, source: Source, box: number): void {
    const cell: Cell = { seen: true };
    this.#cells.set(key, cell);
    const job = this.#decode(key, cell, source, box)
      .catch((error: unknown) => {
        if (this.#cells.get(key) !== cell) return;
        this.#cells.delete(key);
        source.library.reportUndecodable(source.file, messageOf(error));
      })
      .finally(() => {
        cell.reader?.close();
        cell.reader = undefined;
        this.busy.delete(job);
        if (this.busy.size === 0) this.#deliver();
        else this.#gathering ??= setTimeout(() => this.#deliver(), GATHER_MS);
      });
    this.busy.add(job);
  }

  #deliver(): void {
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    for (const upload of this.#decoded.splice(0)) this.graphics.uploads.add(upload);
  }

  async #decode(key: string, cell: Cell, { library, file, container }: Source, box: number): Promise<void> {
    const bytes = await library.read(file);
    if (this.#cells.get(key) !== cell) return;
    if (!bytes) {
      this.#cells.delete(key);
      return;
    }
    const size = fitWithin(container, box, box);
    cell.reader = new FrameReader(this.decoders, bytes, container, size);
    const batch = await cell.reader.read(0, 1, () => false);
    const pixels = { ...size, data: new Uint8Array(pixelsIn(size) * 4) };
    for (const patch of batch.patches) applyPatch(pixels.data, size.width, patch);
    batch.release();
    this.#decoded.push({
      bytes: pixels.data.length,
      live: false,
      run: () => {
        cell.pixels = pixels;
        this.graphics.atlas.put(key, pixels);
        this.wake();
      },
    });
  }
}
