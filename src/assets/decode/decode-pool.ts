import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Piscina } from 'piscina';
import { messageOf } from '../../common/errors.js';
import type { Rect } from '../../common/rect.js';
import { BufferPool } from './buffer-pool.js';
import type { DecodeTask } from './decode-task.js';

const THREADS = Math.min(4, Math.max(1, Math.floor(availableParallelism() / 2)));
/** libvips decodes one picture on a thread of its own while the worker shrinks another. A worker costs 20 MiB. */
const TASKS_A_THREAD = 2;
const IDLE_MS = 10_000;
/** A worker takes longer to start than a message takes to decode, so only a lasting queue gets more. */
const BACKLOG_MS = 150;

/** The decode workers. None starts until it is needed, and all but one stop when idle. */
export class DecodePool {
  readonly buffers = new BufferPool();
  decodedFrames = 0;
  /** A problem that the player can mend. */
  notice: string | undefined;
  /** Why no picture can be decoded, if the first worker could not load. */
  fault: string | undefined;
  readonly #waiting: { readonly isUrgent: () => boolean; readonly turn: () => void }[] = [];
  /** The ids of the workers that have finished starting. */
  readonly #ready = new Set<number>();
  #workers: Promise<Piscina> | undefined;
  #active = 0;
  #threadsInUse = 1;
  #tasksAThread = TASKS_A_THREAD;
  #workersEnded = 0;
  #backlog: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly script = new URL('worker.js', import.meta.url),
    private readonly threads = THREADS,
  ) {}

  get pending(): number {
    return this.#active + this.#waiting.length;
  }

  /** Starts the first worker, so that the first message does not wait for it. */
  warm(): void {
    // If it cannot start, the first real task says why.
    if (!this.#closed) this.#start().catch(() => undefined);
  }

  /** The task is made only when its turn comes, so a long queue holds no buffers. It may turn urgent as it waits. */
  async run(isUrgent: () => boolean, prepare: () => DecodeTask): Promise<Rect[]> {
    await new Promise<void>((turn) => {
      this.#waiting.push({ isUrgent, turn });
      this.#dispatch();
    });
    const [shared, ended] = [this.#tasksAThread > 1, this.#workersEnded];
    try {
      if (this.#closed) throw new Error('the decoders have stopped');
      const workers = await this.#start();
      if (this.fault !== undefined) throw new Error(this.fault);
      const task = prepare();
      const transferList = task.steps.map(({ data }) => data.buffer as ArrayBuffer);
      const changes = (await workers.run(task, { transferList: transferList as never })) as Rect[];
      this.decodedFrames += task.steps.length;
      return changes;
    } catch (error) {
      if (!shared || this.#workersEnded === ended) throw error;
      // A worker has died, perhaps of its other task. From now on each has one, so that the blame is clear.
      this.#tasksAThread = 1;
    } finally {
      this.#active--;
      this.#dispatch();
    }
    return this.run(isUrgent, prepare);
  }

  /** Waits for every worker: stopping a thread as it loads, or inside libvips, aborts the process. */
  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    const workers = await this.#workers;
    while (workers?.threads.some(({ threadId }) => !this.#ready.has(threadId))) await sleep(10);
    await workers?.close();
  }

  #fail(error: unknown): void {
    const [reason] = messageOf(error).split('\n');
    this.notice =
      this.fault = `The picture decoder does not start: ${reason}. To see more, run: assize doctor`;
  }

  #dispatch(): void {
    while (this.#active < this.#threadsInUse * this.#tasksAThread && this.pending > this.#active) {
      this.#active++;
      const urgent = this.#waiting.findIndex(({ isUrgent }) => isUrgent());
      this.#waiting.splice(Math.max(0, urgent), 1)[0]?.turn();
    }
    // A queue behind a worker that is still starting says nothing of the need for another.
    if (this.pending === this.#active || this.decodedFrames === 0) {
      clearTimeout(this.#backlog);
      this.#backlog = undefined;
      return;
    }
    this.#backlog ??= setTimeout(() => {
      this.#threadsInUse = this.threads;
      this.#dispatch();
    }, BACKLOG_MS);
  }

  #start(): Promise<Piscina> {
    return (this.#workers ??= import('piscina').then(({ Piscina }) => {
      const workers = new Piscina({
        filename: this.script.href,
        minThreads: 1,
        maxThreads: this.threads,
        concurrentTasksPerWorker: TASKS_A_THREAD,
        idleTimeout: IDLE_MS,
        // A worker blocked in Atomics.wait cannot run the finalisers that free its pixels.
        atomics: 'disabled',
        recordTiming: false,
        // The default hands tasks to a worker that is still starting.
        loadBalancer: (_task, all) =>
          all.find(({ id, currentUsage }) => currentUsage < this.#tasksAThread && this.#ready.has(id)) ??
          null,
        resourceLimits: { maxYoungGenerationSizeMb: 4 },
      });
      workers.on('workerCreate', ({ id }: { id: number }) => this.#ready.add(id));
      workers.on('workerDestroy', () => {
        this.#threadsInUse = 1;
        this.#workersEnded++;
        clearTimeout(this.#backlog);
        this.#backlog = undefined;
        this.#dispatch();
      });
      // A worker that dies with no task fails nothing, and is replaced.
      workers.on('error', () => undefined);
      // The first worker is announced a moment later, and a task before that would start a second.
      // That is before it has loaded, so an empty task then shows that it has.
      return once(workers, 'workerCreate')
        .then(() => workers.run(null).catch((error: unknown) => this.#fail(error)))
        .then(() => workers);
    }));
  }
}
