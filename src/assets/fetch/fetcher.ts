import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { messageOf } from '../../common/errors.js';
import { type Reach, RefusedError } from '../../net/address-rule.js';
import { type HttpResponse, contentLength, readBody } from '../../net/http-body.js';
import type { Network } from '../../net/network.js';
import { type Demand, MIB } from '../asset-types.js';
import { Backoff, retryAfterMs } from './backoff.js';
import { BlockWatch } from './block-watch.js';
import type { DiskCache } from './disk-cache.js';
import { CancelledError, Lanes, strongest } from './lanes.js';
import {
  BRIEFLY,
  type ByteTier,
  type Payload,
  checksumOf,
  conditionalHeaders,
  validatorsOf,
} from './payload.js';
import { PAGE, Refusal, askFor, isPage, peek } from './reply.js';

/** A longer pause fails the fetch at once, so that the message plays without the asset. */
const LONGEST_WAIT_MS = 1000;
const QUICK_FAILURE_MS = 5000;
const PAGE_LIMIT = 4 * MIB;
/** Caddy lists a folder as JSON when asked to, at a tenth of the size of its page. */
const PAGE_HEADERS = { accept: 'application/json, text/html', 'accept-encoding': 'gzip, br' };

export interface FetchRequest {
  readonly url: string;
  readonly reach: Reach;
  readonly watch: BlockWatch;
  readonly limit: number;
  readonly demand: Demand;
}

/** A failure that says nothing of whether the file exists. */
export class TransientError extends Error {
  constructor(
    message: string,
    readonly retryAt: number,
  ) {
    super(message);
  }
}

interface Flight {
  readonly demands: Demand[];
  readonly abort: AbortController;
  readonly result: Promise<Payload | undefined>;
}

/** Gets one URL's bytes through memory, disk and the network, asking the server at most once a run. */
export class Fetcher {
  readonly lanes = new Lanes();
  readonly counts = {
    requests: 0,
    notFound: 0,
    notModified: 0,
    failures: 0,
    downloadedBytes: 0,
    memoryHits: 0,
    diskHits: 0,
  };
  readonly transfers = new Map<string, { received: number; expected: number }>();
  readonly #backoff = new Backoff();
  readonly #flights = new Map<string, Flight>();
  readonly #watches = new Map<string, BlockWatch>();
  /** `refused` counts as a miss, but leaves the stored copy alone. */
  readonly #checked = new LRUCache<string, 'present' | 'absent' | 'refused'>({
    maxSize: 50_000,
    sizeCalculation: () => 1,
  });

  constructor(
    private readonly network: Network,
    private readonly memory: ByteTier,
    private readonly disk: DiskCache | undefined,
    private readonly onProgress: () => void,
    private readonly onBlock: () => void,
  ) {}

  /** The watch on one asset URL, which all its tabs share. */
  watch(origin: string, reach: Reach): BlockWatch {
    const key = `${reach} ${origin}`;
    const watch =
      this.#watches.get(key) ??
      new BlockWatch(async (url, validators) => {
        this.counts.requests++;
        const word = await peek(this.network, url, { reach, headers: conditionalHeaders(validators) });
        return word instanceof Refusal ? word : undefined;
      }, this.onBlock);
    this.#watches.set(key, watch);
    return watch;
  }

  wasRefused(url: string): boolean {
    return this.#checked.peek(url) === 'refused';
  }

  /** The stored copy, however old. */
  async cached(url: string): Promise<Payload | undefined> {
    const held = this.memory.get(url);
    if (held) {
      this.counts.memoryHits++;
      return held;
    }
    const stored = await this.disk?.read(url);
    if (!stored) return undefined;
    this.counts.diskHits++;
    if (!this.memory.has(url)) this.memory.set(url, stored, BRIEFLY);
    return stored;
  }

  /** What the server has in this run, or undefined if it has no such file. */
  fresh(request: FetchRequest): Promise<Payload | undefined> {
    if ((this.#checked.get(request.url) ?? 'present') !== 'present') return Promise.resolve(undefined);
    const key = `${request.reach} ${request.url}`;
    const shared = this.#flights.get(key);
    if (shared) {
      shared.demands.push(request.demand);
      this.lanes.review();
      return shared.result;
    }
    const demands = [request.demand];
    const abort = new AbortController();
    const result = this.#load({ ...request, demand: () => strongest(demands) }, abort.signal).finally(() =>
      this.#flights.delete(key),
    );
    this.#flights.set(key, { demands, abort, result });
    return result;
  }

  /**
   * The page at a folder's address, if there is one. Most servers refuse it, so the answer says nothing of blocks
   * or of the server's health. Rejects only when cancelled.
   */
  page(url: string, reach: Reach, demand: Demand): Promise<{ text: string } | 'gone' | undefined> {
    return this.#inLane(url, demand, async () => {
      try {
        this.#waitFor(new URL(url).host, demand, 0);
        this.counts.requests++;
        const reply = await askFor(this.network, url, { reach, headers: PAGE_HEADERS });
        if (!reply || reply instanceof Refusal) return reply ? undefined : 'gone';
        const bytes = await readBody(reply, PAGE_LIMIT);
        this.counts.downloadedBytes += bytes.length;
        return reply.status === 200 ? { text: new TextDecoder().decode(bytes) } : undefined;
      } catch {
        return undefined;
      }
    });
  }

  /** Stops what nobody wants any more, even in mid-download. */
  abortUnwanted(): void {
    this.lanes.review();
    for (const { demands, abort } of this.#flights.values()) {
      if (strongest(demands) === 'cancelled') abort.abort();
    }
  }

  drop(url: string): void {
    this.memory.delete(url);
    this.disk?.delete(url);
  }

  forgetMisses(prefix: string, only?: 'refused'): void {
    this.#backoff.reset();
    for (const [url, state] of [...this.#checked]) {
      if ((only ? state === only : state !== 'present') && url.startsWith(prefix)) this.#checked.delete(url);
    }
  }

  async #load(request: FetchRequest, signal: AbortSignal): Promise<Payload | undefined> {
    const stored = await this.cached(request.url);
    if (stored && this.#checked.has(request.url)) return stored;
    if (stored) request.watch.vouch(request.url, stored);
    const started = performance.now();
    try {
      return await this.#attempt(request, stored, signal);
    } catch (error) {
      const soon = error instanceof TransientError && error.retryAt - performance.now() <= LONGEST_WAIT_MS;
      if (!soon || performance.now() - started > QUICK_FAILURE_MS) throw error;
      return this.#attempt(request, stored, signal);
    }
  }

  async #attempt(
    request: FetchRequest,
    stored: Payload | undefined,
    signal: AbortSignal,
  ): Promise<Payload | undefined> {
    const { host } = new URL(request.url);
    const wait = this.#waitFor(host, request.demand, LONGEST_WAIT_MS);
    if (wait > 0) await sleep(Math.ceil(wait) + 1);
    return this.#inLane(request.url, request.demand, async () => {
      this.#waitFor(host, request.demand, 0);
      const started = performance.now();
      let response: HttpResponse | undefined;
      try {
        const options = { reach: request.reach, headers: conditionalHeaders(stored), signal };
        const answer = await request.watch.ask(request.url, async () => {
          this.counts.requests++;
          const reply = await askFor(this.network, request.url, options);
          if (!reply || reply instanceof Refusal) return reply;
          response = reply;
          return this.#receive(request, reply, stored);
        });
        this.#backoff.succeed(host, started);
        const refused = answer instanceof Refusal;
        this.#checked.set(request.url, refused ? 'refused' : answer ? 'present' : 'absent');
        if (refused || !answer) this.counts.notFound++;
        if (!answer && stored) this.drop(request.url);
        return refused ? undefined : answer;
      } catch (error) {
        if (signal.aborted) throw new CancelledError();
        this.counts.failures++;
        if (error instanceof RefusedError) throw error;
        const asked =
          retryAfterMs(response?.header('retry-after')) ?? (response?.status === 429 ? 0 : undefined);
        this.#backoff.fail(host, started, performance.now(), messageOf(error), asked);
        throw new TransientError(messageOf(error), this.#backoff.pauseOf(host)?.until ?? 0);
      } finally {
        this.transfers.delete(request.url);
      }
    });
  }

  #inLane<T>(url: string, demand: Demand, job: () => Promise<T>): Promise<T> {
    return this.lanes.run(demand, job, this.network.multiplexes(url));
  }

  /** How long to hold back for a failing host. Throws if that is more than `patience`. */
  #waitFor(host: string, demand: Demand, patience: number): number {
    const pause = this.#backoff.pauseOf(host);
    const left = (pause?.until ?? 0) - performance.now();
    if (!pause || left <= patience) return left;
    // One bad file must not keep the next message's art away for half a minute.
    if (demand() === 'live' && !pause.requested) return patience;
    throw new TransientError(pause.reason, pause.until);
  }

  async #receive(
    { url, limit }: FetchRequest,
    response: HttpResponse,
    stored: Payload | undefined,
  ): Promise<Payload | Refusal> {
    if (response.status !== 200) {
      await response.discard();
      if (response.status !== 304 || !stored) throw new Error(`the server answered ${response.status}`);
      this.counts.notModified++;
      return stored;
    }
    const length = contentLength(response);
    const bytes = await readBody(response, limit, (received) => {
      this.transfers.set(url, { received, expected: length ?? received });
      if (received !== length) this.onProgress();
    });
    this.counts.downloadedBytes += bytes.length;
    if (isPage(url, response, bytes)) return PAGE;
    const payload = { bytes, checksum: await checksumOf(bytes), ...validatorsOf(response) };
    this.memory.set(url, payload);
    void this.disk?.write(url, payload).then((written) => {
      if (written && this.memory.peek(url) === payload) this.memory.set(url, payload, BRIEFLY);
    });
    return payload;
  }
}
