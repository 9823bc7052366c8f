import type { Point } from '../common/rect.js';
import type { Gpu } from './gpu.js';
import type { Pixels, Region, Texture } from './texture.js';

const PAGE = 2048;
/** A small window fits in a page this wide, which a full one replaces when it no longer does. */
const STARTER_WIDTH = 1024;
const MAX_PAGES = 4;
const BLOCK_WIDTH = 1024;
const BLOCK_HEIGHT = 256;
/** A transparent border keeps neighbours from bleeding in when an entry is scaled. */
const BORDER = 1;

export const ATLAS_MAX_WIDTH = BLOCK_WIDTH - 2 * BORDER;
export const ATLAS_MAX_HEIGHT = BLOCK_HEIGHT - 2 * BORDER;

export interface AtlasEntry extends Region {
  readonly stamp: number;
  readonly block: Block;
}

/** The unit of eviction: a strip of a page, filled in shelves. */
class Block {
  keys: string[] = [];
  /** Entries stamped at or before this have been evicted. */
  clearedAt = 0;
  usedInFrame = 0;
  usesInFrame = 0;
  #shelves: { y: number; height: number; filled: number }[] = [];
  #filled = 0;

  constructor(
    readonly texture: Texture,
    private readonly origin: Point,
  ) {}

  place(width: number, height: number): Point | undefined {
    const shelfHeight = Math.ceil(height / 4) * 4;
    let shelf = this.#shelves.find((it) => it.height === shelfHeight && it.filled + width <= BLOCK_WIDTH);
    if (!shelf) {
      if (this.#filled + shelfHeight > BLOCK_HEIGHT) return undefined;
      shelf = { y: this.#filled, height: shelfHeight, filled: 0 };
      this.#shelves.push(shelf);
      this.#filled += shelfHeight;
    }
    shelf.filled += width;
    return { x: this.origin.x + shelf.filled - width, y: this.origin.y + shelf.y };
  }

  clear(stamp: number): void {
    this.keys = [];
    this.clearedAt = stamp;
    this.#shelves = [];
    this.#filled = 0;
  }
}

/**
 * A bounded cache of small pictures: words, shapes, icons and thumbnails. They share a texture, so all
 * of the interface is one draw call. Ask again each frame, since what goes unused is evicted.
 */
export class Atlas {
  readonly #entries = new Map<string, AtlasEntry>();
  readonly #blocks: Block[] = [];
  #starter: Texture | undefined;
  #frame = 1;
  #stamp = 0;

  constructor(private readonly gpu: Gpu) {}

  get pages(): number {
    return (this.#blocks.length * BLOCK_WIDTH * BLOCK_HEIGHT) / PAGE ** 2;
  }

  get size(): number {
    return this.#entries.size;
  }

  /** Frees the least needed block when none is free, so that a few live words cannot pin a whole page. */
  beginFrame(): void {
    if (this.#starter && this.pages > 1) this.#dropStarter(this.#starter);
    if (this.#blocks.length > 0 && this.#blocks.every((block) => block.keys.length > 0)) {
      const block = this.#leastNeeded();
      if (block && (block.usedInFrame < this.#frame || block.usesInFrame < block.keys.length / 4)) {
        this.#evict(block);
      }
    }
    this.#frame += 1;
  }

  clear(): void {
    for (const block of this.#blocks) this.#evict(block);
  }

  get(key: string): AtlasEntry | undefined {
    const entry = this.#entries.get(key);
    return entry && this.touch(entry) ? entry : undefined;
  }

  /** Marks a kept entry as used this frame. False means that it has been evicted. */
  touch({ block, stamp }: AtlasEntry): boolean {
    if (stamp <= block.clearedAt) return false;
    block.usesInFrame = block.usedInFrame === this.#frame ? block.usesInFrame + 1 : 1;
    block.usedInFrame = this.#frame;
    return true;
  }

  /** Gives nothing if the picture is too large, or if one frame alone fills every page. */
  put(key: string, pixels: Pixels): AtlasEntry | undefined {
    const { width: w, height: h } = pixels;
    if (w > ATLAS_MAX_WIDTH || h > ATLAS_MAX_HEIGHT) return undefined;
    const padded = withBorder(pixels);
    const spot = this.#find(padded) ?? (this.#makeRoom() ? this.#find(padded) : undefined);
    if (!spot) return undefined;
    const { block, x, y } = spot;
    block.texture.write(x, y, padded);
    const entry = { texture: block.texture, x: x + BORDER, y: y + BORDER, w, h, stamp: ++this.#stamp, block };
    block.keys.push(key);
    this.#entries.set(key, entry);
    this.touch(entry);
    return entry;
  }

  #find({ width, height }: Pixels): (Point & { block: Block }) | undefined {
    for (const block of this.#blocks) {
      const point = block.place(width, height);
      if (point) return { ...point, block };
    }
    return undefined;
  }

  #makeRoom(): boolean {
    const block = this.#leastNeeded();
    // What the last frame drew is about to be drawn again.
    if (block && block.usedInFrame < this.#frame - 1) this.#evict(block);
    else if (this.pages + 1 <= MAX_PAGES) this.#addPage();
    else return false;
    return true;
  }

  #leastNeeded(): Block | undefined {
    return this.#blocks.toSorted((a, b) => a.usedInFrame - b.usedInFrame || a.usesInFrame - b.usesInFrame)[0];
  }

  #evict(block: Block): void {
    for (const key of block.keys) {
      if (this.#entries.get(key)?.block === block) this.#entries.delete(key);
    }
    block.clear(this.#stamp);
  }

  #addPage(): void {
    const width = this.#blocks.length === 0 ? STARTER_WIDTH : PAGE;
    const texture = this.gpu.createTexture(width, PAGE);
    if (width === STARTER_WIDTH) this.#starter = texture;
    for (let y = 0; y < PAGE; y += BLOCK_HEIGHT) {
      for (let x = 0; x < width; x += BLOCK_WIDTH) this.#blocks.push(new Block(texture, { x, y }));
    }
  }

  #dropStarter(starter: Texture): void {
    for (const block of this.#blocks.splice(
      0,
      this.#blocks.findLastIndex(({ texture }) => texture === starter) + 1,
    ))
      this.#evict(block);
    this.gpu.destroy(starter);
    this.#starter = undefined;
  }
}

function withBorder({ width, height, data }: Pixels): Pixels {
  const stride = (width + 2 * BORDER) * 4;
  const padded = new Uint8Array(stride * (height + 2 * BORDER));
  for (let row = 0; row < height; row++) {
    padded.set(data.subarray(row * width * 4, (row + 1) * width * 4), (row + BORDER) * stride + BORDER * 4);
  }
  return { width: width + 2 * BORDER, height: height + 2 * BORDER, data: padded };
}
