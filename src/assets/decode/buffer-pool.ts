import { MEMORY } from '../../common/memory-budget.js';

const SMALLEST = 4096;
const IDLE_MS = 5000;

/** Rounds up to one of four sizes in each doubling, so that buffers fit again and waste under a quarter. */
export function pooledSize(bytes: number): number {
  if (bytes <= SMALLEST) return SMALLEST;
  const step = 2 ** (Math.floor(Math.log2(bytes)) - 2);
  return Math.ceil(bytes / step) * step;
}

/** Shared buffers are freed only once every thread has collected them, so they are reused instead. */
export class BufferPool {
  readonly #spare: SharedArrayBuffer[] = [];
  #spareBytes = 0;
  #idle: NodeJS.Timeout | undefined;

  /** The contents are whatever was left in it. */
  take(bytes: number): SharedArrayBuffer {
    const size = pooledSize(bytes);
    const index = this.#spare.findLastIndex(({ byteLength }) => byteLength === size);
    const [buffer] = index < 0 ? [] : this.#spare.splice(index, 1);
    if (buffer) this.#spareBytes -= size;
    return buffer ?? new SharedArrayBuffer(size);
  }

  give(buffer: SharedArrayBuffer): void {
    this.#spare.push(buffer);
    this.#spareBytes += buffer.byteLength;
    this.#shrinkTo(MEMORY.spareBuffers);
    (this.#idle ??= setTimeout(() => this.#shrinkTo(0), IDLE_MS).unref()).refresh();
  }

  #shrinkTo(bytes: number): void {
    while (this.#spareBytes > bytes) this.#spareBytes -= this.#spare.shift()?.byteLength ?? 0;
  }
}
