const FIRST_MS = 500;
const LONGEST_MS = 30_000;
const LONGEST_RETRY_AFTER_MS = 10 * 60_000;

export interface Pause {
  readonly since: number;
  readonly until: number;
  readonly failures: number;
  /** The server asked for this pause, so even the live message keeps to it. */
  readonly requested: boolean;
  readonly reason: string;
}

export function backoffMs(failures: number): number {
  return Math.min(LONGEST_MS, FIRST_MS * 2 ** (failures - 1));
}

/** Reads `Retry-After`: seconds or a date. */
export function retryAfterMs(header: string | undefined): number | undefined {
  if (header === undefined) return undefined;
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.min(LONGEST_RETRY_AFTER_MS, Math.max(0, ms));
}

/** When each failing host may next be asked. */
export class Backoff {
  readonly #pauses = new Map<string, Pause>();

  pauseOf(host: string): Pause | undefined {
    return this.#pauses.get(host);
  }

  fail(host: string, startedAt: number, now: number, reason: string, retryAfter?: number): void {
    const last = this.#pauses.get(host);
    // Requests that were in flight together are one failure.
    const sameBurst = last !== undefined && startedAt <= last.since;
    if (sameBurst && retryAfter === undefined) return;
    const failures = (last?.failures ?? 0) + (sameBurst ? 0 : 1);
    const until = Math.max(last?.until ?? 0, now + Math.max(backoffMs(failures), retryAfter ?? 0));
    this.#pauses.set(host, { since: now, until, failures, requested: retryAfter !== undefined, reason });
  }

  succeed(host: string, startedAt: number): void {
    if (startedAt > (this.#pauses.get(host)?.since ?? Infinity)) this.#pauses.delete(host);
  }

  /** Forgets every pause but those a server asked for. */
  reset(): void {
    for (const [host, { requested }] of this.#pauses) if (!requested) this.#pauses.delete(host);
  }
}
