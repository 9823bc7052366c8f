import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { BufferPool } from './buffer-pool.js';
import type { DecodeTask } from './decode-task.js';
import type { Rect } from './image-types.js';

const THREADS = Math.min(4, Math.max(2, Math.floor(availableParallelism() / 2)));
const IDLE_MS = 30_000;

/** The decode workers. None starts until it is needed, and all but one stop when idle. */
export class DecodePool {
  readonly buffers = new BufferPool();
  decodedFrames = 0;
  /** A problem that the player can mend. */
  notice: string | undefined;
  readonly #urgent: (() => void)[] = [];
  readonly #relaxed: (() => void)[] = [];
  #workers: Promise<Piscina> | undefined;
  #active = 0;
  #closed = false;

  constructor(private readonly script = new URL('worker.js', import.meta.url)) {}

  get pending(): number {
    return this.#active + this.#urgent.length + this.#relaxed.length;
  }

  /** Starts the first worker, so that the first message does not wait for it. */
  warm(): void {
    // If it cannot start, the first real task says why.
    if (!this.#workers && !this.#closed) this.#start().then((workers) => workers.run(null)).catch(() => undefined);
  }

  /** The task is made only when its turn comes, so a long queue holds no buffers. */
  async run(urgent: boolean, prepare: () => DecodeTask): Promise<Rect[]> {
    if (this.#active < THREADS) this.#active++;
    else await new Promise<void>((turn) => (urgent ? this.#urgent : this.#relaxed).push(turn));
    try {
      if (this.#closed) throw new Error('the decoders have stopped');
      const workers = await this.#start();
      const task = prepare();
      const transferList = task.steps.map(({ data }) => data.buffer as ArrayBuffer);
      const changes = (await workers.run(task, { transferList: transferList as never })) as Rect[];
      this.decodedFrames += task.steps.length;
      return changes;
    } finally {
      const next = this.#urgent.shift() ?? this.#relaxed.shift();
      if (next) next();
      else this.#active--;
    }
  }

  /** Lets running tasks end first: stopping a thread inside libvips aborts the process. */
  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    await (await this.#workers)?.close();
  }

  #start(): Promise<Piscina> {
    return (this.#workers ??= import('piscina').then(({ Piscina }) => {
      const workers = new Piscina({
        filename: this.script.href,
        minThreads: 1,
        maxThreads: THREADS,
        idleTimeout: IDLE_MS,
        // A worker blocked in Atomics.wait cannot run the finalisers that free its pixels.
        atomics: 'disabled',
        recordTiming: false,
        resourceLimits: { maxYoungGenerationSizeMb: 4 },
      });
      // A worker that dies with no task fails nothing, and is replaced.
      workers.on('error', () => undefined);
      return workers;
    }));
  }
}
