import { setTimeout as sleep } from 'node:timers/promises';
import type { AssetRef, Spelling } from '../../content/asset-ref.js';
import { parseExtensions } from '../../content/extensions.js';
import type { Reach } from '../../net/address-rule.js';
import { type Demand, sizeLimit } from '../asset-types.js';
import type { BlockWatch } from '../fetch/block-watch.js';
import { TransientError } from '../fetch/fetcher.js';
import { type Payload, checksumOf } from '../fetch/payload.js';
import type { Services } from '../services.js';
import { type Candidate, homeOf, urlOf, urlUnder } from './candidates.js';
import { type Hints, isKnownCharacter, planWaves } from './guesses.js';
import type { HostFormats } from './host-formats.js';
import { type Hit, Hunt, type Scout, type Search } from './hunt.js';
import { ServerFolders } from './server-folders.js';

/** The longest that a visit's first pictures wait for extensions.json, or to hear whether folders are listed. */
const HINT_WAIT_MS = 1500;
const MANIFEST_KINDS = ['sprite', 'icon', 'button', 'background'];

const briefly = (hint: Promise<unknown>): Promise<unknown> =>
  Promise.race([hint, sleep(HINT_WAIT_MS, undefined, { ref: false })]);

/** Finds assets on one server, and remembers on disk how each search ended. */
export class Remote {
  readonly #formats: Promise<HostFormats>;
  readonly #seeded: Promise<unknown>;
  readonly #probed: Promise<unknown>;
  readonly #scouts = new Map<string, Scout>();
  readonly #folders: ServerFolders;
  readonly watch: BlockWatch;
  /** Stops listening to the watch. */
  readonly close: () => void;
  /** The server has been asked for its extensions.json and for a listing. */
  hintsChecked: Promise<unknown>;

  constructor(
    readonly origin: string,
    readonly reach: Reach,
    private readonly services: Services,
    onUnblocked: () => void,
  ) {
    this.watch = services.fetcher.watch(origin, reach);
    this.close = this.watch.subscribe(() => {
      services.fetcher.forgetMisses(origin, 'refused');
      this.hintsChecked = Promise.all([this.#checkManifest(), this.#probe()]);
      onUnblocked();
    });
    this.#formats = services.formats.of(origin);
    this.#folders = new ServerFolders(
      (folder, demand) => services.fetcher.page(urlUnder(origin, `${folder}/`), reach, demand),
      () => services.fetcher.lanes.review(),
    );
    const [manifest, probe] = [this.#checkManifest(), this.#probe()];
    this.hintsChecked = Promise.all([manifest, probe]);
    this.#seeded = this.#formats.then(({ record }) => record.manifest ?? briefly(manifest));
    this.#probed = briefly(probe);
  }

  /** Everywhere that a track may be, best first. */
  async candidates(ref: AssetRef, spellings: readonly Spelling[]): Promise<Candidate[]> {
    return planWaves(spellings, await this.#hints(ref)).flat();
  }

  async learn(ref: AssetRef, candidate: Candidate): Promise<void> {
    if (!this.watch.doubtful) (await this.#formats).learn(ref.kind, candidate);
  }

  /** Nothing, on a server that does not list its folders. */
  async list(folder: string): ReturnType<ServerFolders['list']> {
    await this.hintsChecked;
    return this.#folders.list(folder, this.#whileOpen).catch(() => ({ folders: [], files: [] }));
  }

  /** Stops trusting what the server was seen to lack. */
  doubtMisses(): void {
    this.#folders.expire();
    void this.#formats.then((host) => host.doubtMisses());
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
    const hints = await this.#hints(search.ref);
    const home = homeOf(search.spellings[0]?.path ?? '');
    const leader = this.#scouts.get(home);
    // The live message never waits for speculation.
    const scout = leader?.demand() === 'live' || search.demand() !== 'live' ? leader : undefined;
    const emote = search.spellings.find(({ shape }) => shape);
    const hunt = new Hunt(search, {
      origin: this.origin,
      folders: this.#folders,
      probed: this.#probed,
      hints,
      scout: emote && scout,
      fetch: (url, demand) => this.#fetch(url, sizeLimit(search.ref.kind), demand),
    });
    const hunting = hunt.run(before?.candidate).then(async (hit) => {
      const kept = await this.#refusedCopy(search, hunt.asked, hit);
      if (hit && !kept && this.watch.epoch === epoch) await this.learn(search.ref, hit.candidate);
      return { hit, kept };
    });
    if (emote && !leader && !isKnownCharacter(hints.host, emote)) {
      const done = hunting.catch(() => undefined).then(() => this.#scouts.delete(home));
      this.#scouts.set(home, { demand: search.demand, done });
    }
    const { hit, kept } = await hunting;
    // What was refused earlier in this search may be there after all.
    if (this.watch.epoch !== epoch) {
      search.tried.length = 0;
      return this.find(search, recalled);
    }
    if (kept) return kept;
    if (!hit && search.tried.length > 0) {
      void this.#certain(search.tried, epoch).then(
        (certain) => certain && hints.host.learnMiss(search.spellings),
      );
    }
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
    if (await this.#certain(search.tried, epoch))
      void this.services.disk?.write(this.#noteKey(search), payload);
  }

  /** Whether the answers for these URLs are the server's own, and so fit to keep. */
  async #certain(urls: readonly string[], epoch: number): Promise<boolean> {
    const refused = urls.some((url) => this.services.fetcher.wasRefused(url));
    return refused ? this.watch.upheld(epoch) : this.watch.epoch === epoch;
  }

  async #hints({ kind }: AssetRef): Promise<Hints> {
    if (MANIFEST_KINDS.includes(kind)) await this.#seeded;
    return { kind, host: await this.#formats, preferred: this.services.settings.formats[kind] ?? [] };
  }

  /** While the server is failing, a stored copy stands in. */
  async #fetch(url: string, limit: number, demand: Demand): Promise<Payload | undefined> {
    const { fetcher } = this.services;
    try {
      return await fetcher.fresh({ url, reach: this.reach, watch: this.watch, limit, demand });
    } catch (error) {
      const stored = error instanceof TransientError ? await fetcher.cached(url) : undefined;
      if (!stored) throw error;
      return stored;
    }
  }

  readonly #whileOpen: Demand = () => (this.services.closed ? 'cancelled' : 'live');

  #probe(): Promise<void> {
    return this.#folders.probe(this.#whileOpen);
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
        demand: this.#whileOpen,
      });
      if (!manifest && !(await this.#certain([url], epoch))) return;
      (await this.#formats).setManifest(parseExtensions(new TextDecoder().decode(manifest?.bytes)));
    } catch {
      // The manifest is only a hint, and the next asset will report what is wrong with the server.
    }
  }
}
