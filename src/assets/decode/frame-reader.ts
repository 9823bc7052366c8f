import { union, areaOf, NO_RECT, type Rect } from '../../common/rect.js';
import { NoFfmpegError, convertSequence } from './avif-sequence.js';
import { pooledSize } from './buffer-pool.js';
import type { DecodePool } from './decode-pool.js';
import type { DecodeTask, Step } from './decode-task.js';
import type { Container, Frame, Size } from './image-types.js';
import { wholeOf, pixelsIn, scaleRect } from './rects.js';

/** A task stops growing here, so that no clip keeps a worker from the others for long. */
const TASK_PIXELS = 2 ** 20;
const TASK_FRAMES = 16;

/** What to paste over the previous patch's result to get `frame`. */
export interface Patch {
  readonly frame: number;
  /** It is pasted on a transparent canvas instead. */
  readonly first: boolean;
  readonly rect: Rect;
  /** Premultiplied RGBA. */
  readonly pixels: Uint8Array;
}

/** Brings a canvas of premultiplied RGBA to a patch's frame. */
export function applyPatch(canvas: Uint8Array, width: number, { first, rect, pixels }: Patch): void {
  if (first) canvas.fill(0);
  const rowBytes = rect.w * 4;
  for (let row = 0; row < rect.h; row++) {
    canvas.set(pixels.subarray(row * rowBytes, (row + 1) * rowBytes), ((rect.y + row) * width + rect.x) * 4);
  }
}

/** Patches in one pooled buffer. They are void after `release`. */
export interface Batch {
  readonly patches: readonly Patch[];
  readonly bytes: number;
  release(): void;
}

/** Decodes one picture, a few frames at a time, into changed rectangles at a chosen size. */
export class FrameReader {
  #bytes: Uint8Array;
  #container: Container;
  #state: DecodeTask['state'];
  /** The next frame to go on the canvas. */
  #next = 0;
  /** What has changed on the canvas since the last patch. */
  #dirty = NO_RECT;
  #started = false;
  #busy = false;
  #closed = false;

  constructor(
    private readonly pool: DecodePool,
    bytes: Uint8Array,
    container: Container,
    private readonly size: Size,
  ) {
    this.#bytes = bytes;
    this.#container = container;
  }

  /**
   * Patches for up to `count` frames, starting at `from`; one call at a time. If `from` is far from the last
   * frame read, the batch holds just one frame on the way there.
   */
  async read(from: number, count: number, isUrgent = (): boolean => true): Promise<Batch> {
    this.#busy = true;
    try {
      if (this.#container.sequence) await this.#convert();
      const first = !this.#started || from < this.#next;
      const clearCanvas = this.#seek(from, first);
      const start = this.#next;
      const steps = this.#plan(from, count);
      let output: SharedArrayBuffer | undefined;
      const changes = await this.pool.run(isUrgent, () => {
        if (this.#closed) throw new Error('the picture is no longer wanted');
        const task = this.#task(steps, clearCanvas, first);
        output = task.output;
        return task;
      });
      this.#started = true;
      const firstFrame = start + steps.length - changes.length;
      return this.#batch(output ?? new SharedArrayBuffer(0), changes, firstFrame, first);
    } finally {
      this.#busy = false;
      if (this.#closed) this.close();
    }
  }

  close(): void {
    this.#closed = true;
    if (this.#busy || !this.#state) return;
    this.pool.buffers.give(this.#state.canvas);
    this.pool.buffers.give(this.#state.shown);
    this.#state = undefined;
  }

  async #convert(): Promise<void> {
    try {
      const converted = await convertSequence(this.#bytes, this.#container);
      this.#bytes = converted.bytes;
      this.#container = converted.container;
    } catch (error) {
      if (error instanceof NoFfmpegError) this.pool.notice = error.message;
      throw error;
    }
  }

  /** Moves to the latest frame, up to `target`, that needs none before it. True if the canvas starts afresh. */
  #seek(target: number, restart: boolean): boolean {
    const { frames, width, height } = this.#container;
    const covers = (frame: Frame | undefined): frame is Frame => frame?.w === width && frame.h === height;
    const standsAlone = (index: number): boolean => {
      const [before, frame] = [frames[index - 1], frames[index]];
      if (covers(before) && before.dispose === 'clear' && before.background === undefined) return true;
      return covers(frame) && !frame.blend && frame.dispose !== 'restore';
    };
    const floor = restart ? 0 : this.#next;
    let start = target;
    while (start > floor && !standsAlone(start)) start--;
    if (!restart && start === this.#next) return false;
    this.#next = start;
    this.#dirty = restart ? NO_RECT : wholeOf(this.#container);
    return true;
  }

  #plan(from: number, count: number): Omit<Step, 'data'>[] {
    const steps: Omit<Step, 'data'>[] = [];
    const frames = this.#container.frames.slice(this.#next, Math.min(from + count, this.#next + TASK_FRAMES));
    let cost = 0;
    for (const [index, frame] of frames.entries()) {
      this.#dirty = union(this.#dirty, frame);
      cost += areaOf(this.#next >= from ? this.#dirty : frame);
      // Catching up is worth a longer task, since each one ends in a patch that nobody asked for.
      const last = index === frames.length - 1 || cost >= TASK_PIXELS * (this.#next >= from ? 1 : 8);
      const shown = this.#next++ >= from || last;
      steps.push({ frame, dirty: shown ? scaleRect(this.#dirty, this.#container, this.size) : undefined });
      if (shown) this.#dirty = frame.dispose === 'keep' ? NO_RECT : frame;
      if (last) break;
    }
    return steps;
  }

  #task(steps: readonly Omit<Step, 'data'>[], clearCanvas: boolean, clearShown: boolean): DecodeTask {
    const { format, header, width, height } = this.#container;
    const { buffers } = this.pool;
    if (header) {
      this.#state ??= {
        canvas: buffers.borrow(width * height * 4),
        shown: buffers.borrow(pixelsIn(this.size) * 4),
      };
    }
    return {
      format,
      header,
      source: { width, height },
      size: this.size,
      state: this.#state,
      clearCanvas,
      clearShown,
      steps: steps.map((step) => ({
        ...step,
        data: new Uint8Array(this.#bytes.subarray(step.frame.start, step.frame.end)),
      })),
      output: buffers.borrow(steps.reduce((sum, { dirty }) => sum + areaOf(dirty ?? NO_RECT) * 4, 0)),
    };
  }

  #batch(output: SharedArrayBuffer, changes: readonly Rect[], firstFrame: number, first: boolean): Batch {
    const { buffers } = this.pool;
    const used = changes.reduce((sum, rect) => sum + areaOf(rect) * 4, 0);
    let buffer = output;
    // Little of what might have changed usually has, and a batch may be kept for long.
    if (pooledSize(used) < output.byteLength * 0.75) {
      buffer = buffers.take(used);
      new Uint8Array(buffer).set(new Uint8Array(output, 0, used));
      buffers.give(output);
    }
    let offset = 0;
    const patches = changes.map((rect, index) => {
      const pixels = new Uint8Array(buffer, offset, areaOf(rect) * 4);
      offset += pixels.length;
      return { frame: firstFrame + index, first: first && index === 0, rect, pixels };
    });
    return { patches, bytes: buffer.byteLength, release: () => buffers.give(buffer) };
  }
}
