import { LRUCache } from 'lru-cache';
import { RefusedError } from '../../net/address-rule.js';
import type { Validators } from './payload.js';
import { Refusal } from './reply.js';

const REMEMBERED = 32;
/** Room among the suspects that is kept for INI files, whose names are no guess. */
const KEPT_FOR_INIS = 8;
const ASKED_PER_CHECK = { witnesses: 3, suspects: 16 };
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 10_000;
/** A server that has never given a file may have none, so it is reported late and given up on: in 7 s and 5 min. */
const UNPROVEN_CHECKS = { told: 3, last: 32 };

/** Asks for one URL, and says whether it was refused. Rejects if the server fails. */
export type Probe = (url: string, validators: Validators) => Promise<Refusal | undefined>;

interface Doubt {
  readonly since: number;
  readonly refusal: Refusal;
  /** A challenge was met, or files that are known to exist were refused. */
  readonly proven: boolean;
  checks: number;
}

/**
 * Tells a block from a server that refuses whatever it lacks, by asking for a witness: a URL that it has
 * answered plainly before. While there is doubt it keeps asking, and says when the doubt has lifted.
 */
export class BlockWatch {
  /** Grows each time that a doubt lifts, which voids the refusals before it. */
  epoch = 0;
  readonly #witnesses = new LRUCache<string, Validators>({ max: REMEMBERED });
  /** The first URLs refused, which are asked for again while there is no witness. */
  readonly #suspects = new Set<string>();
  /** The refusals with which this server has been seen to mean "not here". */
  readonly #habits = new Set<string>();
  readonly #listeners = new Set<() => void>();
  #doubt: Doubt | undefined;
  #checking = Promise.resolve();
  #queued = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly probe: Probe,
    private readonly onBlock: () => void,
  ) {}

  /** Why nothing can be downloaded, if the player should know. */
  get block(): string | undefined {
    const doubt = this.#doubt;
    return doubt && (doubt.proven || doubt.checks >= UNPROVEN_CHECKS.told) ? doubt.refusal.reason : undefined;
  }

  get doubtful(): boolean {
    return this.#doubt !== undefined;
  }

  get checked(): Promise<void> {
    return this.#checking;
  }

  /** Calls back each time that a doubt lifts. With no listener, nothing more is asked. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size === 0) this.#lift();
    };
  }

  /** Names a URL that the server has answered plainly, in this run or an earlier one. */
  vouch(url: string, { etag, lastModified }: Validators = {}): void {
    this.#witnesses.set(url, { etag, lastModified });
  }

  /** Whether every refusal since `epoch` has turned out to mean "not here". */
  async upheld(epoch: number): Promise<boolean> {
    await this.#checking;
    return !this.#doubt && this.epoch === epoch;
  }

  /** Makes a request. A refusal that is returned stands for a miss until a doubt lifts; a block rejects. */
  async ask<T extends object>(
    url: string,
    request: () => Promise<T | Refusal | undefined>,
  ): Promise<T | Refusal | undefined> {
    for (let repeated = false; ;) {
      const [started, { epoch }] = [performance.now(), this];
      const answer = await request();
      if (!(answer instanceof Refusal)) {
        this.vouch(url, answer);
        if (this.#doubt && (!this.#doubt.proven || started > this.#doubt.since)) this.#lift();
        return answer;
      }
      if (this.epoch !== epoch) continue;
      if (this.#suspects.size < REMEMBERED - (url.endsWith('.ini') ? 0 : KEPT_FOR_INIS))
        this.#suspects.add(url);
      const familiar = this.#habits.has(answer.reason) && !this.#witnesses.has(url);
      if (this.#witnesses.size === 0) this.#raise(answer, answer.kind === 'challenge');
      else if (!this.#doubt) {
        const checked = this.#check(answer);
        // A store's usual miss holds up no message. Should the check fail, the miss is void.
        if (!familiar) await checked;
      }
      if (this.epoch !== epoch) continue;
      if (this.#doubt?.proven) throw new Error(`downloads are being blocked: ${this.#doubt.refusal.reason}`);
      if (answer.kind === 'challenge') throw new Error(answer.reason);
      if (!this.#doubt) {
        // A block may have ended just before the witness was asked.
        if (!familiar && !repeated) {
          repeated = true;
          continue;
        }
        this.#habits.add(answer.reason);
        this.#witnesses.delete(url);
      }
      if (answer.kind === 'policy') throw new RefusedError(answer.reason);
      return answer;
    }
  }

  /** One check runs at a time, and those who come during it share the next, which starts after their refusals. */
  #check(cause: Refusal): Promise<void> {
    if (this.#queued) return this.#checking;
    this.#queued = true;
    return (this.#checking = this.#checking.then(async () => {
      this.#queued = false;
      if (this.#doubt) return;
      try {
        const refusal = await this.#sample(0);
        if (refusal) this.#raise(refusal, true);
      } catch {
        this.#raise(cause, false);
      }
    }));
  }

  /** Undefined once any of a few URLs is answered plainly. One alone may simply have been deleted. */
  async #sample(turn: number): Promise<Refusal | undefined> {
    const [urls, count] =
      this.#witnesses.size > 0
        ? [[...this.#witnesses.keys()], ASKED_PER_CHECK.witnesses]
        : [[...this.#suspects], ASKED_PER_CHECK.suspects];
    const from = (turn * count) % urls.length;
    let refusal: Refusal | undefined;
    for (const url of [...urls.slice(from), ...urls.slice(0, from)].slice(0, count)) {
      refusal = await this.probe(url, this.#witnesses.peek(url) ?? {});
      if (!refusal) this.vouch(url, this.#witnesses.peek(url));
      if (refusal?.kind !== 'unclear') break;
    }
    return refusal;
  }

  #raise(refusal: Refusal, proven: boolean): void {
    if (this.#listeners.size === 0 || (this.#doubt && (this.#doubt.proven || !proven))) return;
    this.#doubt = { since: performance.now(), refusal, proven, checks: 0 };
    this.#lookLater(this.#doubt);
    if (proven) this.onBlock();
  }

  #lookLater(doubt: Doubt): void {
    clearTimeout(this.#timer);
    const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** doubt.checks);
    this.#timer = setTimeout(() => void this.#look(doubt), wait).unref();
  }

  async #look(doubt: Doubt): Promise<void> {
    const witnessed = this.#witnesses.size > 0;
    const refusal = await this.#sample(doubt.checks).catch(() => doubt.refusal);
    if (this.#doubt !== doubt) return;
    // With no witness, a different refusal is the only sign that a store's own answers are getting through.
    if (!refusal || (!witnessed && doubt.proven && refusal.kind !== 'challenge')) {
      this.#lift();
      return;
    }
    if (++doubt.checks === UNPROVEN_CHECKS.told) this.onBlock();
    if (witnessed || doubt.proven || doubt.checks < UNPROVEN_CHECKS.last) this.#lookLater(doubt);
  }

  #lift(): void {
    clearTimeout(this.#timer);
    this.#doubt = undefined;
    this.#suspects.clear();
    this.epoch++;
    for (const listener of [...this.#listeners]) listener();
  }
}
