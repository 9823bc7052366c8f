import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LRUCache } from 'lru-cache';
import type { Urgency } from '../content/asset-ref.js';
import type { Network } from '../net/network.js';
import { type AssetSettings, type Diagnostics, MIB } from './asset-types.js';
import { DecodePool } from './decode/decode-pool.js';
import { DiskCache } from './fetch/disk-cache.js';
import { Fetcher } from './fetch/fetcher.js';
import { byteTier } from './fetch/payload.js';
import { Library } from './library.js';
import { MountStack } from './mounts/mount-stack.js';
import { LearnedFormats } from './resolve/learned-formats.js';
import type { Services } from './services.js';

export interface EngineOptions {
  readonly network: Network;
  /** Without one, nothing is kept on disk. */
  readonly cacheDir?: string;
  /** The base that ships with Assize. */
  readonly builtIn?: string;
  /** An answer has changed, or a long download has moved on. */
  readonly onChange?: (urgency?: Urgency) => void;
}

const DEFAULTS: AssetSettings = {
  mounts: [],
  localOnly: false,
  diskBytes: 2048 * MIB,
  allowedHosts: [],
  formats: {},
};
const PROGRESS_INTERVAL_MS = 250;

/** One for the process: the budgets, lanes, workers, tiers and mounts that every tab shares. */
export class AssetEngine {
  readonly decoders = new DecodePool();
  readonly #services: Services;
  readonly #libraries = new Set<Library>();
  readonly #onChange: (urgency?: Urgency) => void;
  #progressTimer: NodeJS.Timeout | undefined;

  constructor({ network, cacheDir, builtIn, onChange }: EngineOptions) {
    this.#onChange = onChange ?? (() => undefined);
    const memory = byteTier();
    const disk =
      cacheDir === undefined ? undefined : new DiskCache(join(cacheDir, 'assets'), DEFAULTS.diskBytes);
    this.#services = {
      network,
      memory,
      disk,
      fetcher: new Fetcher(network, memory, disk, () => this.#progressed(), this.#onChange),
      formats: new LearnedFormats(cacheDir === undefined ? undefined : join(cacheDir, 'formats.json')),
      decoders: this.decoders,
      checkedTracks: new LRUCache({ max: 1024 }),
      mounts: new MountStack([]),
      builtIn: new MountStack([
        builtIn ?? fileURLToPath(new URL('../../native-assets/base', import.meta.url)),
      ]),
      settings: DEFAULTS,
      closed: false,
    };
  }

  get mounts(): readonly string[] {
    return this.#services.settings.mounts;
  }

  /** With a bundle, the library answers from that zip and the built-in base alone. */
  library({ bundle }: { readonly bundle?: string } = {}): Library {
    const library: Library = new Library(this.#services, bundle, () => this.#libraries.delete(library));
    library.subscribe(this.#onChange);
    this.#libraries.add(library);
    return library;
  }

  /** Settings that are left out, or unchanged, cost nothing. */
  configure(changes: Partial<AssetSettings>): void {
    const before = this.#services.settings;
    const settings = { ...before, ...changes };
    const changed = (key: keyof AssetSettings): boolean =>
      JSON.stringify(before[key]) !== JSON.stringify(settings[key]);
    this.#services.settings = settings;
    this.#services.disk?.setCapacity(settings.diskBytes);
    if (changed('mounts')) this.rescan();
    else if (changed('localOnly') || changed('formats')) this.#refresh();
  }

  /** Reads the mounts afresh. What is on stage stays until its replacement has been found. */
  rescan(): void {
    void this.#services.mounts.close();
    this.#services.mounts = new MountStack(this.#services.settings.mounts);
    // Opened now, so that a bad mount is reported before anything needs it.
    void this.#services.mounts.open().then(() => this.#onChange());
    this.#refresh();
  }

  /** Looks again for what is missing in every tab, as after a change of proxy. */
  retry(): void {
    for (const library of this.#libraries) library.retry();
  }

  async clearCache(): Promise<void> {
    this.#services.memory.clear();
    await this.#services.disk?.clear();
    this.#refresh();
  }

  /** Problems that belong to no one asset. */
  notices(): string[] {
    const { mounts, disk, formats } = this.#services;
    const diskNotice = disk?.fault === undefined ? [] : [`Caching on disk is off: ${disk.fault}`];
    return [...mounts.notices, ...diskNotice, formats.notice, this.decoders.notice].filter(
      (notice) => notice !== undefined,
    );
  }

  /** Why downloads are blocked, by the host of each open tab where they are. */
  blocks(): Map<string, string> {
    const blocks = new Map<string, string>();
    for (const { origin, block } of this.#libraries) {
      if (origin !== undefined && block !== undefined) blocks.set(new URL(origin).host, block);
    }
    return blocks;
  }

  diagnostics(): Diagnostics {
    const { fetcher, memory, disk } = this.#services;
    return {
      ...fetcher.counts,
      memoryBytes: memory.calculatedSize,
      diskBytes: disk?.bytes,
      fetching: fetcher.lanes.active,
      queuedLive: fetcher.lanes.queued('live'),
      queuedSpeculative: fetcher.lanes.queued('speculative'),
      shed: fetcher.lanes.shed,
      decoding: this.decoders.pending,
      decodedFrames: this.decoders.decodedFrames,
    };
  }

  /** Finishes writing to disk and stops the workers. The network is its owner's to close. */
  async close(): Promise<void> {
    const services = this.#services;
    services.closed = true;
    clearTimeout(this.#progressTimer);
    for (const library of this.#libraries) library.close();
    services.fetcher.abortUnwanted();
    await Promise.all([
      services.disk?.close(),
      services.formats.close(),
      services.mounts.close(),
      services.builtIn.close(),
      this.decoders.close(),
    ]);
  }

  #refresh(): void {
    for (const library of this.#libraries) library.refresh();
  }

  #progressed(): void {
    this.#progressTimer ??= setTimeout(() => {
      this.#progressTimer = undefined;
      if (this.#services.fetcher.transfers.size > 0) this.#onChange();
    }, PROGRESS_INTERVAL_MS).unref();
  }
}
