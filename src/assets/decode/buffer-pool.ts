import { MEMORY } from '../../common/memory-budget.js';

const SMALLEST = 4096;
const LOOSEST_FIT = 4;
/** Longer than the gap between lines. A buffer that is dropped stays in memory until the next full collection. */
const IDLE_MS = 20_000;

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

  /** For keeping, so it is a close fit. The contents are whatever was left in it. */
  take(bytes: number): SharedArrayBuffer {
    return this.#find(pooledSize(bytes), 1);
  }

  /** For working in, so it may be far larger. */
  borrow(bytes: number): SharedArrayBuffer {
    return this.#find(pooledSize(bytes), LOOSEST_FIT);
  }

  give(buffer: SharedArrayBuffer): void {
    this.#spare.push(buffer);
    this.#spareBytes += buffer.byteLength;
    this.#shrinkTo(MEMORY.spareBuffers);
    (this.#idle ??= setTimeout(() => this.#shrinkTo(0), IDLE_MS).unref()).refresh();
  }

  #find(size: number, looseness: number): SharedArrayBuffer {
    const [buffer] = this.#spare
      .filter(({ byteLength }) => byteLength >= size && byteLength <= size * looseness)
      .sort((a, b) => a.byteLength - b.byteLength);
    if (!buffer) return new SharedArrayBuffer(size);
    this.#spare.splice(this.#spare.indexOf(buffer), 1);
    this.#spareBytes -= buffer.byteLength;
    return buffer;
  }

  #shrinkTo(bytes: number): void {
    while (this.#spareBytes > bytes) this.#spareBytes -= this.#spare.shift()?.byteLength ?? 0;
  }
}
