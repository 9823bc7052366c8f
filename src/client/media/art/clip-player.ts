import type { Batch, FrameReader, Patch } from '../../../assets/decode/frame-reader.js';
import type { Container, Size } from '../../../assets/decode/image-types.js';
import { pixelsIn } from '../../../assets/decode/rects.js';
import { messageOf } from '../../../common/errors.js';
import { MEMORY } from '../../../common/memory-budget.js';
import type { Gpu } from '../../../gfx/gpu.js';
import { ClipTexture, type Picture } from './clip-texture.js';

/** A clip whose patches outgrow this plays through a ring instead of being kept. */
const SHARE_BYTES = MEMORY.pictures / 2;
const RING_BYTES = SHARE_BYTES / 2;
const RING_FRAMES = 8;

export interface PlayerHost {
  readonly gpu: Gpu;
  /** Undefined if the file's bytes have gone. */
  open(): Promise<FrameReader | undefined>;
  /** Evicts what it can, and says whether the tier is then within its budget. */
  makeRoom(): boolean;
  wake(): void;
  fail(reason: string | undefined): void;
}

/** Shows any frame of one picture at one size, from kept patches or from a ring decoded ahead. */
export class ClipPlayer {
  readonly #count: number;
  readonly #texture: ClipTexture;
  #reader: FrameReader | undefined;
  #batches: Batch[] = [];
  /** Kept: patch n gives frame n. Ring: the patches not yet shown, in playing order. */
  #patches: Patch[] = [];
  #ring = false;
  #busy: Promise<void> | undefined;
  #closed = false;
  /** Undefined until the picture is drawn; until then only its first frame is decoded. */
  #wanted: number | undefined;

  constructor(
    private readonly container: Container,
    readonly size: Size,
    private readonly host: PlayerHost,
  ) {
    this.#count = container.frames.length;
    this.#texture = new ClipTexture(host.gpu, container, size);
    this.#decode();
  }

  get bytes(): number {
    const canvases =
      this.#reader && this.#count > 1 ? (pixelsIn(this.container) + pixelsIn(this.size)) * 4 : 0;
    return this.#texture.bytes + this.#patchBytes + canvases;
  }

  /** What was last shown. */
  get picture(): Picture | undefined {
    return this.#texture.picture;
  }

  get started(): boolean {
    return this.picture !== undefined || this.#patches.length > 0;
  }

  /** Gets as near to a frame as has been decoded. */
  show(frame: number): Picture | undefined {
    this.#wanted = frame;
    if (this.#shown !== frame) {
      if (this.#ring) this.#drainRing(frame);
      else this.#replay(Math.min(frame, this.#patches.length - 1));
      // A still's pixels now live in its texture.
      if (this.#count === 1 && this.picture) this.#dropPatches();
    }
    this.#decode();
    return this.picture;
  }

  /** Waits for the decode under way. */
  async settled(): Promise<void> {
    await this.#busy;
  }

  close(): void {
    this.#closed = true;
    this.#closeReader();
    this.#dropPatches();
    this.#texture.destroy();
  }

  get #shown(): number {
    return this.picture?.frame ?? -1;
  }

  get #patchBytes(): number {
    return this.#batches.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  #replay(frame: number): void {
    const from = frame < this.#shown ? 0 : this.#shown + 1;
    for (const patch of this.#patches.slice(from, frame + 1)) this.#texture.apply(patch);
  }

  #drainRing(frame: number): void {
    for (let patch = this.#patches.shift(); patch; patch = this.#patches.shift()) {
      this.#texture.apply(patch);
      if (patch.frame === frame) break;
    }
    this.#releaseShown();
  }

  #releaseShown(): void {
    const [next] = this.#patches;
    const needed = next ? this.#batches.findIndex(({ patches }) => patches.includes(next)) : Infinity;
    for (const batch of this.#batches.splice(0, needed)) batch.release();
  }

  #dropPatches(): void {
    this.#patches = [];
    this.#releaseShown();
  }

  #closeReader(): void {
    this.#reader?.close();
    this.#reader = undefined;
  }

  #nextRead(): { from: number; count: number } | undefined {
    const wanted = this.#wanted;
    const queued = this.#patches.length;
    // The first frame goes alone, so that it shows as soon as it can.
    if (!this.started) return { from: 0, count: 1 };
    if (wanted === undefined || this.#count === 1) return undefined;
    // Batches double, so that the second frame does not wait for the tenth.
    if (!this.#ring) return queued < this.#count ? { from: queued, count: Math.max(1, queued) } : undefined;
    if (!this.#has(wanted)) {
      // Only a decoder that has fallen behind skips, and it first lets what it has be shown.
      return queued === 0 ? { from: wanted, count: RING_FRAMES } : undefined;
    }
    if (queued >= RING_FRAMES || (queued >= 2 && this.#patchBytes >= RING_BYTES)) return undefined;
    const last = this.#patches.at(-1)?.frame ?? this.#shown;
    return { from: (last + 1) % this.#count, count: RING_FRAMES - queued };
  }

  #has(frame: number): boolean {
    return this.#shown === frame || this.#patches.some((patch) => patch.frame === frame);
  }

  #decode(): void {
    const next = this.#busy || this.#closed ? undefined : this.#nextRead();
    if (!next) return;
    this.#busy = this.#read(next.from, next.count).then(
      () => {
        this.#busy = undefined;
        this.#decode();
      },
      (error: unknown) => {
        this.#busy = undefined;
        if (!this.#closed) this.host.fail(messageOf(error));
      },
    );
  }

  async #read(from: number, count: number): Promise<void> {
    const reader = (this.#reader ??= await this.host.open());
    const batch = this.#closed
      ? undefined
      : await reader?.read(from, count, () => this.#wanted !== undefined);
    if (batch) {
      this.#batches.push(batch);
      this.#patches.push(...batch.patches);
    }
    if (this.#closed) this.close();
    else if (batch) this.#received();
    else this.host.fail(undefined);
  }

  #received(): void {
    const complete = !this.#ring && this.#patches.length === this.#count;
    if (complete) this.#closeReader();
    const crowded = !this.host.makeRoom() && this.#patchBytes > RING_BYTES;
    if (this.#closed) return;
    if (!this.#ring && !complete && (crowded || this.#patchBytes > SHARE_BYTES)) {
      this.#ring = true;
      this.#patches.splice(0, this.#shown + 1);
      this.#releaseShown();
    }
    if (this.#wanted !== undefined && this.#wanted !== this.#shown) this.host.wake();
  }
}
