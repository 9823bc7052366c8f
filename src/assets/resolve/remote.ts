import type { AssetRef, Spelling } from '../../content/asset-ref.js';
import { parseExtensions } from '../../content/extensions.js';
import type { Reach } from '../../net/address-rule.js';
import { type Demand, sizeLimit } from '../asset-types.js';
import type { BlockWatch } from '../fetch/block-watch.js';
import { TransientError } from '../fetch/fetcher.js';
import { type Payload, checksumOf } from '../fetch/payload.js';
import type { Services } from '../services.js';
import { type Candidate, type Waves, planWaves, urlOf } from './candidates.js';
import type { HostFormats } from './host-formats.js';

/** Only a first visit waits for extensions.json, and no longer than this. */
const MANIFEST_WAIT_MS = 1500;
const SHORT_SEARCH = 16;
const MANIFEST_KINDS = ['sprite', 'icon', 'button', 'background'];

export interface Hit {
  readonly candidate: Candidate;
  readonly url: string;
  readonly payload: Payload;
}

/** One asset's search of one server. `tried` fills as it goes. */
export interface Search {
  readonly ref: AssetRef;
  readonly spellings: readonly Spelling[];
  readonly demand: Demand;
  readonly tried: string[];
}

/** Finds assets on one server, and remembers on disk how each search ended. */
export class Remote {
  readonly #formats: Promise<HostFormats>;
  readonly #seeded: Promise<void>;
  readonly watch: BlockWatch;
  /** Stops listening to the watch. */
  readonly close: () => void;
  manifestChecked: Promise<void>;

  constructor(
    readonly origin: string,
    readonly reach: Reach,
    private readonly services: Services,
    onUnblocked: () => void,
  ) {
    this.watch = services.fetcher.watch(origin, reach);
    this.close = this.watch.subscribe(() => {
      services.fetcher.forgetMisses(origin, 'refused');
      this.manifestChecked = this.#checkManifest();
      onUnblocked();
    });
    this.#formats = services.formats.of(origin);
    this.manifestChecked = this.#checkManifest();
    this.#seeded = this.#formats.then(async ({ record }) => {
      if (record.manifest) return;
      await new Promise<void>((resolve) => {
        setTimeout(resolve, MANIFEST_WAIT_MS).unref();
        void this.manifestChecked.then(resolve);
      });
    });
  }

  async plan(ref: AssetRef, spellings: readonly Spelling[], format?: string): Promise<Waves> {
    if (MANIFEST_KINDS.includes(ref.kind)) await this.#seeded;
    const preferred = [...(this.services.settings.formats[ref.kind] ?? []), ...(format ? [format] : [])];
    return planWaves(spellings, (await this.#formats).expect(ref, preferred));
  }

  async learn(ref: AssetRef, candidate: Candidate): Promise<void> {
    if (!this.watch.doubtful) (await this.#formats).learn(ref, candidate);
  }

  /** How this search ended in an earlier run, if that is still on disk. It touches no network. */
  async recall(search: Search): Promise<Hit | 'absent' | undefined> {
    const note = await this.services.disk?.read(this.#noteKey(search));
    if (!note) return undefined;
    if (note.bytes.length === 0) return 'absent';
    const candidate = JSON.parse(new TextDecoder().decode(note.bytes)) as Candidate;
    const url = urlOf(this.origin, candidate);
    const payload = await this.services.fetcher.cached(url);
    if (payload && !this.services.fetcher.wasRefused(url)) this.watch.vouch(url, payload);
    return payload && { candidate, url, payload };
  }

  /** Undefined means that the server answered for every candidate and has none. */
  async find(search: Search, recalled?: Hit | 'absent'): Promise<Hit | undefined> {
    const before = recalled === 'absent' ? undefined : recalled;
    const { epoch } = this.watch;
    let hit: Hit | undefined;
    const [guess, likely, rest] = await this.plan(search.ref, search.spellings, before?.candidate.format);
    // A message waits for its missing preanim or desk, so a short search ends in the second round trip.
    const short = likely.length + rest.length <= SHORT_SEARCH;
    for (const wave of short ? [guess, [...likely, ...rest]] : [guess, likely, rest]) {
      hit = await this.#walk(search, wave);
      if (hit) break;
    }
    const kept = await this.#refusedCopy(search, [...guess, ...likely, ...rest], hit);
    // What was refused earlier in this search may be there after all.
    if (this.watch.epoch !== epoch) {
      search.tried.length = 0;
      return this.find(search, recalled);
    }
    if (kept) return kept;
    if (hit) await this.learn(search.ref, hit.candidate);
    if (recalled === undefined || hit?.url !== before?.url) void this.#note(search, hit, epoch);
    return hit;
  }

  /** A stored copy that the server refuses, without saying that it is gone, yields only to as good a spelling. */
  async #refusedCopy(
    { spellings }: Search,
    asked: readonly Candidate[],
    hit: Hit | undefined,
  ): Promise<Hit | undefined> {
    const { fetcher } = this.services;
    const beaten = hit ? spellings.indexOf(hit.candidate.spelling) : Infinity;
    for (const candidate of asked) {
      if (spellings.indexOf(candidate.spelling) >= beaten) continue;
      const url = urlOf(this.origin, candidate);
      const payload = fetcher.wasRefused(url) && (await fetcher.cached(url));
      if (payload) return { candidate, url, payload };
    }
    return undefined;
  }

  async #note(search: Search, hit: Hit | undefined, epoch: number): Promise<void> {
    const bytes = Buffer.from(hit ? JSON.stringify(hit.candidate) : '');
    const payload = { bytes, checksum: await checksumOf(bytes) };
    if (await this.#certain(search.tried, epoch)) this.services.disk?.write(this.#noteKey(search), payload);
  }

  /** Whether the answers for these URLs are the server's own, and so fit to keep. */
  async #certain(urls: readonly string[], epoch: number): Promise<boolean> {
    const refused = urls.some((url) => this.services.fetcher.wasRefused(url));
    return refused ? this.watch.upheld(epoch) : this.watch.epoch === epoch;
  }

  /** The live message asks for a whole wave at once; speculation goes one by one. The earliest hit wins. */
  async #walk(search: Search, wave: readonly Candidate[]): Promise<Hit | undefined> {
    let decided = false;
    const demand: Demand = () => (decided ? 'cancelled' : search.demand());
    const asked = new Map<Candidate, Promise<Payload | undefined>>();
    const ask = (candidate: Candidate): Promise<Payload | undefined> => {
      const known = asked.get(candidate);
      if (known) return known;
      const request = {
        url: urlOf(this.origin, candidate),
        reach: this.reach,
        watch: this.watch,
        limit: sizeLimit(search.ref.kind),
        demand,
      };
      const answer = this.services.fetcher.fresh(request);
      asked.set(candidate, answer);
      // An answer behind the winner is never awaited.
      answer.catch(() => undefined);
      return answer;
    };
    try {
      for (const [rank, candidate] of wave.entries()) {
        if (search.demand() === 'live') for (const later of wave.slice(rank)) void ask(later);
        const url = urlOf(this.origin, candidate);
        search.tried.push(url);
        const payload = await ask(candidate).catch((error: unknown) => this.#staleCopy(url, error));
        if (payload) return { candidate, url, payload };
      }
      return undefined;
    } finally {
      decided = true;
    }
  }

  async #staleCopy(url: string, error: unknown): Promise<Payload> {
    const stored = error instanceof TransientError ? await this.services.fetcher.cached(url) : undefined;
    if (!stored) throw error;
    return stored;
  }

  #noteKey({ ref, spellings }: Search): string {
    return JSON.stringify([this.origin, ref.kind, ...spellings.map(({ path }) => path)]);
  }

  async #checkManifest(): Promise<void> {
    const url = `${this.origin}extensions.json`;
    const { epoch } = this.watch;
    try {
      const manifest = await this.services.fetcher.fresh({
        url,
        reach: this.reach,
        watch: this.watch,
        limit: sizeLimit('text'),
        demand: () => (this.services.closed ? 'cancelled' : 'live'),
      });
      if (!manifest && !(await this.#certain([url], epoch))) return;
      (await this.#formats).setManifest(parseExtensions(new TextDecoder().decode(manifest?.bytes)));
    } catch {
      // The manifest is only a hint, and the next asset will report what is wrong with the server.
    }
  }
}
