import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { messageOf } from '../common/errors.js';
import { MEMORY } from '../common/memory-budget.js';
import type { AssetRef, Known, Urgency } from '../content/asset-ref.js';
import { type AssetFile, type Demand, type MissingAsset } from './asset-types.js';
import { backoffMs } from './fetch/backoff.js';
import { CancelledError, type Lanes } from './fetch/lanes.js';
import type { Resolution } from './resolve/resolver.js';

const STARTS_PER_TURN = 4;

interface Job {
  demand: ReturnType<Demand>;
  /** An answer from an earlier run is being checked; nobody waits for that. */
  background: boolean;
  readonly answered: Promise<void>;
  readonly answer: () => void;
}

interface Entry {
  readonly ref: AssetRef;
  readonly outcome: Resolution;
  readonly failures: number;
  /** From this time, asking resolves it again. The old answer stands meanwhile. */
  staleAt: number;
}

function sizeOf({ outcome: { file, tried } }: Entry): number {
  const frames = file?.picture?.container.frames.length ?? 0;
  return 512 + tried.length * 96 + frames * 96 + (file?.text?.text.length ?? 0);
}

/** What is known of each asset, and the searches under way. An answer stands until something could change it. */
export class Answers {
  readonly #entries = new LRUCache<string, Entry>({ maxSize: MEMORY.answers, sizeCalculation: sizeOf });
  readonly #jobs = new Map<string, Job>();
  readonly #running = new Set<Promise<void>>();
  readonly #timers = new Set<NodeJS.Timeout>();
  #turn = Promise.resolve();
  #starts = 0;

  constructor(
    private readonly resolve: (ref: AssetRef, demand: Demand) => Promise<Resolution>,
    private readonly lanes: Lanes,
    /** Told `speculative` when nothing live was waiting for the change. */
    private readonly onChange: (urgency?: Urgency) => void,
  ) {}

  get pending(): number {
    return [...this.#jobs.keys()].filter((key) => !this.#entries.has(key)).length;
  }

  ask(ref: AssetRef, urgency: Urgency): Known<AssetFile> {
    const entry = this.#entries.get(ref.key);
    const job = this.#jobs.get(ref.key);
    // With no answer to stand on, a background check is not enough.
    if (entry ? !job && entry.staleAt <= performance.now() : !job || job.background) {
      if (job) job.demand = 'cancelled';
      this.#start(ref, urgency);
    } else if (job?.demand === 'speculative' && urgency === 'live' && !job.background) {
      job.demand = 'live';
      this.lanes.review();
    }
    return entry ? (entry.outcome.file ?? 'missing') : 'pending';
  }

  /** Waits for a current answer. False if the search was cancelled first. */
  async wait(ref: AssetRef, urgency: Urgency): Promise<boolean> {
    this.ask(ref, urgency);
    const job = this.#jobs.get(ref.key);
    await job?.answered;
    return job?.demand !== 'cancelled';
  }

  record(ref: AssetRef, resolution: Resolution, urgency: Urgency = 'live'): void {
    const old = this.#entries.peek(ref.key);
    const before = old?.outcome.file;
    const failed = resolution.retryAt !== undefined;
    // A server that has stopped answering takes nothing away.
    const file = resolution.file ?? (failed && before?.source === 'server' ? before : undefined);
    const sameText = file?.id === before?.id && before?.text;
    const outcome = { ...resolution, file: file && sameText ? { ...file, text: sameText } : file };
    const failures = failed ? (old?.failures ?? 0) + 1 : 0;
    const staleAt = failed ? Math.max(resolution.retryAt, performance.now() + backoffMs(failures)) : Infinity;
    this.#entries.set(ref.key, { ref, outcome, failures, staleAt });
    if (failed) this.#announceAt(staleAt);
    if (!old || file?.id !== before?.id) this.onChange(urgency);
  }

  missing(): MissingAsset[] {
    return [...this.#entries.values()].flatMap(({ ref, outcome: { file, reason, tried } }) =>
      file ? [] : [{ ref, reason, tried }],
    );
  }

  async settled(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  /** Drops one asset's search if it is only speculation. */
  withdraw(ref: AssetRef): void {
    const job = this.#jobs.get(ref.key);
    if (job?.demand === 'speculative' && !job.background) this.#cancel(ref.key, job);
  }

  cancelSpeculation(): void {
    for (const [key, job] of this.#jobs) if (job.demand === 'speculative') this.#cancel(key, job);
    this.onChange();
  }

  /** Makes the chosen answers be resolved again when next asked for. */
  expire(chosen: (file: AssetFile | undefined) => boolean): void {
    for (const entry of this.#entries.values()) {
      if (chosen(entry.outcome.file)) entry.staleAt = 0;
    }
    this.onChange();
  }

  /** Takes back every answer that named this file. With a reason they become missing; without, pending. */
  retract({ id }: AssetFile, reason?: string): void {
    for (const { ref, outcome } of [...this.#entries.values()]) {
      if (outcome.file?.id !== id) continue;
      if (reason === undefined) this.#entries.delete(ref.key);
      else this.record(ref, { reason, tried: outcome.tried });
    }
    this.onChange();
  }

  /** The sources have changed: searches under way are void. Old answers stand until replaced. */
  restart(): void {
    for (const [key, job] of this.#jobs) this.#cancel(key, job);
    this.expire(() => true);
  }

  clear(): void {
    this.restart();
    this.#entries.clear();
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers.clear();
  }

  #cancel(key: string, job: Job): void {
    job.demand = 'cancelled';
    job.answer();
    this.#jobs.delete(key);
    const entry = this.#entries.peek(key);
    if (entry) entry.staleAt = 0;
  }

  #start(ref: AssetRef, urgency: Urgency): void {
    let answer = (): void => undefined;
    const answered = new Promise<void>((done) => (answer = done));
    const job: Job = { demand: urgency, background: false, answered, answer };
    this.#jobs.set(ref.key, job);
    const running = this.#run(ref, job).finally(() => {
      this.#running.delete(running);
      answer();
    });
    this.#running.add(running);
  }

  async #run(ref: AssetRef, job: Job): Promise<void> {
    const current = (): boolean => this.#jobs.get(ref.key) === job;
    try {
      if (job.demand === 'speculative') await this.#pace();
      if (!current()) return;
      const { recheck, ...first } = await this.resolve(ref, () => job.demand);
      if (!current()) return;
      this.record(ref, first, job.demand === 'live' ? 'live' : 'speculative');
      if (recheck) {
        Object.assign(job, { demand: 'speculative', background: true });
        job.answer();
        const checked = await recheck();
        if (!current()) return;
        this.record(ref, checked);
      }
      this.#jobs.delete(ref.key);
    } catch (error) {
      if (!current()) return;
      if (!(error instanceof CancelledError)) {
        this.#jobs.delete(ref.key);
        this.record(ref, { reason: messageOf(error), tried: [] });
        return;
      }
      // The search was shed. If it had just turned live, its asker must hear that and ask again.
      if (job.demand === 'live') this.onChange();
      this.#cancel(ref.key, job);
    }
  }

  /** Spreads a grid's worth of searches over turns of the event loop, so that they stall no frame. */
  #pace(): Promise<void> {
    if (++this.#starts % STARTS_PER_TURN === 0) this.#turn = this.#turn.then(() => setImmediate());
    return this.#turn;
  }

  /** Whoever still wants a failed asset asks again on hearing this; nothing else is retried. */
  #announceAt(time: number): void {
    const timer = setTimeout(
      () => {
        this.#timers.delete(timer);
        this.onChange();
      },
      Math.ceil(time - performance.now()) + 5,
    );
    this.#timers.add(timer.unref());
  }
}
