import { LRUCache } from 'lru-cache';
import { messageOf } from '../common/errors.js';
import { charIniRef } from '../content/asset-names.js';
import type { AssetRef, ClipInfo, Facts, Known, TextInfo, Urgency } from '../content/asset-ref.js';
import type { CharIni } from '../content/char-ini.js';
import { knownCharacter } from '../content/known-character.js';
import type { Reach } from '../net/address-rule.js';
import { Answers } from './answers.js';
import {
  type AssetBytes,
  type AssetFile,
  type Demand,
  type MissingAsset,
  type Progress,
  type TrackStream,
} from './asset-types.js';
import { MountStack } from './mounts/mount-stack.js';
import { fold } from './mounts/mount.js';
import { type FolderNames, listFolder } from './resolve/list-folder.js';
import { Remote } from './resolve/remote.js';
import { type Resolution, type Sources, resolve } from './resolve/resolver.js';
import { openTrack, probeTrack, trackFile } from './resolve/tracks.js';
import type { Services } from './services.js';

/** An asset URL as a prefix for paths, or undefined if it is no http(s) URL. */
function toOrigin(address: string): string | undefined {
  const url = URL.parse(address.trim());
  return url && /^https?:$/.test(url.protocol) ? url.origin + url.pathname.replace(/\/?$/, '/') : undefined;
}

/** The assets of one server, or of one bundle, with the player's mounts in front. */
export class Library implements Facts {
  /** Grows whenever an answer may have changed. */
  revision = 0;
  readonly #services: Services;
  readonly #answers: Answers;
  readonly #bundle: MountStack | undefined;
  readonly #onClose: () => void;
  readonly #listeners = new Set<(urgency: Urgency) => void>();
  /** Why a file does not decode, by its id. */
  readonly #broken = new LRUCache<string, string>({ max: 256 });
  readonly #afterBlock: (() => void)[] = [];
  #server: { origin: string; reach: Reach; remote?: Remote } | undefined;
  /** Mounts of its own, stacked around the player's. */
  #own:
    | { under: readonly string[]; over: readonly string[]; around?: MountStack; stack?: MountStack }
    | undefined;
  #used: Map<string, AssetFile> | undefined;
  #announcing: Urgency | undefined;
  #closed = false;

  constructor(services: Services, bundle: string | undefined, onClose: () => void) {
    this.#services = services;
    this.#bundle = bundle === undefined ? undefined : new MountStack([bundle]);
    this.#onClose = onClose;
    this.#answers = new Answers(
      (ref, demand) => this.#resolve(ref, demand),
      services.fetcher.lanes,
      (urgency = 'live') => this.#changed(urgency),
    );
  }

  get closed(): boolean {
    return this.#closed;
  }

  get origin(): string | undefined {
    return this.#server?.origin;
  }

  /** Why the server's files cannot be downloaded for now, if something is blocking them. */
  get block(): string | undefined {
    return this.#server?.remote?.watch.block;
  }

  setOrigin(address: string | undefined, reach: Reach): void {
    const origin = toOrigin(address ?? '');
    if (origin === this.origin && (origin === undefined || reach === this.#server?.reach)) return;
    this.#server?.remote?.close();
    this.#server = origin === undefined ? undefined : { origin, reach };
    this.#answers.clear();
    this.#services.fetcher.abortUnwanted();
    if (origin === undefined) return;
    this.#services.fetcher.forgetMisses(origin);
    this.#services.decoders.warm();
    if (this.#sources().remote) this.#services.network.warm(origin);
  }

  /** Gives this library alone more mounts: `over` outranks the player's, and `under` yields to them. */
  setOwnMounts(over: readonly string[], under: readonly string[] = []): void {
    void this.#own?.stack?.close();
    this.#own = over.length + under.length > 0 ? { under, over } : undefined;
    this.refresh();
  }

  /** A change is `speculative` if it only brings what nothing live was waiting for. */
  subscribe(listener: (urgency: Urgency) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  file(ref: AssetRef, urgency: Urgency): Known<AssetFile> {
    if (this.#closed) return 'missing';
    const file = this.#answers.ask(ref, urgency);
    if (typeof file !== 'string' && urgency === 'live') this.#used?.set(ref.key, file);
    return file;
  }

  clip(ref: AssetRef, urgency: Urgency): Known<ClipInfo> {
    const file = this.file(ref, urgency);
    return typeof file === 'string' ? file : (file.picture?.info ?? 'missing');
  }

  text(ref: AssetRef, urgency: Urgency): Known<TextInfo> {
    const file = this.file(ref, urgency);
    return typeof file === 'string' ? file : (file.text ?? 'missing');
  }

  warm(ref: AssetRef, urgency: Urgency): void {
    // Tracks are streamed as they play.
    if (ref.kind !== 'music') this.file(ref, urgency);
  }

  exists(ref: AssetRef, urgency: Urgency): Known<true> {
    const file = this.file(ref, urgency);
    return typeof file === 'string' ? file : true;
  }

  /** Undefined if the asset is missing, or if it was speculation that was cancelled. */
  async load(ref: AssetRef, urgency: Urgency = 'live'): Promise<AssetFile | undefined> {
    while (!this.#closed) {
      const answered = await this.#answers.wait(ref, urgency);
      if (!answered && urgency === 'speculative') break;
      const file = answered ? this.file(ref, urgency) : 'pending';
      if (file !== 'pending') return file === 'missing' ? undefined : file;
    }
    return undefined;
  }

  async loadText(ref: AssetRef): Promise<TextInfo | undefined> {
    return (await this.load(ref))?.text;
  }

  /** Undefined for a character with no char.ini. */
  async character(folder: string, urgency: Urgency = 'live'): Promise<CharIni | undefined> {
    const ini = (await this.load(charIniRef(folder), urgency)) && knownCharacter(this, folder, urgency);
    return ini === 'pending' ? undefined : ini;
  }

  async bytes(ref: AssetRef, urgency: Urgency = 'live'): Promise<AssetBytes | undefined> {
    const file = await this.load(ref, urgency);
    const bytes = file && (await this.read(file));
    return bytes && { id: file.id, path: file.path, bytes };
  }

  /** A found file's bytes. If they have gone or changed since, it is looked for again. */
  read(file: AssetFile): Promise<Uint8Array | undefined> {
    return file.read().catch(() => {
      this.#answers.retract(file);
      return undefined;
    });
  }

  async stream(ref: AssetRef, signal: AbortSignal): Promise<TrackStream> {
    const sources = this.#sources();
    const tried: string[] = [];
    try {
      const track = await openTrack(ref, sources, signal, tried);
      const file = trackFile(ref, track, sources);
      this.#answers.record(ref, { file, reason: '', tried });
      if (ref.url === undefined) this.#used?.set(ref.key, file);
      return track;
    } catch (error) {
      if (!signal.aborted) this.#answers.record(ref, { reason: messageOf(error), tried });
      throw error;
    }
  }

  /** A file that was found does not decode. A mount's copy gives way to the next; a server's is missing. */
  reportUndecodable(file: AssetFile, reason: string): void {
    // Decodes also fail when the workers stop at exit, which says nothing of the file.
    if (this.#closed) return;
    if (file.source === 'server') this.#broken.set(file.id, reason);
    file.discard();
    this.#answers.retract(file, file.source === 'server' ? reason : undefined);
  }

  /** What the mounts hold in a folder, and the server too if it lists its folders. Themes are the player's alone. */
  list(folder: string): Promise<FolderNames> {
    return listFolder(folder, this.#sources());
  }

  async settled(): Promise<void> {
    await this.#server?.remote?.hintsChecked;
    await this.#answers.settled();
    await this.#server?.remote?.watch.checked;
  }

  /** Speculation that has left the screen. */
  withdraw(ref: AssetRef): void {
    this.#answers.withdraw(ref);
  }

  cancelSpeculation(): void {
    this.#answers.cancelSpeculation();
    this.#services.fetcher.abortUnwanted();
  }

  progress(): Progress {
    const progress = { pending: this.#answers.pending, received: 0, expected: 0 };
    for (const [url, { received, expected }] of this.#services.fetcher.transfers) {
      if (this.origin === undefined || !url.startsWith(this.origin)) continue;
      progress.received += received;
      progress.expected += expected;
    }
    return progress;
  }

  missing(): MissingAsset[] {
    return this.#answers.missing();
  }

  /** Looks again for everything that is missing, or that a local file stands in for. */
  retry(): void {
    this.#broken.clear();
    this.#server?.remote?.doubtMisses();
    if (this.origin !== undefined) this.#services.fetcher.forgetMisses(this.origin);
    this.#lookAgain((file) => file?.source !== 'server');
  }

  /** For those who ask only once: if a miss just met may be a block's doing, calls back when that has lifted. */
  afterBlock(action: () => void): void {
    const watch = this.#server?.remote?.watch;
    if (!watch) return;
    const { epoch } = watch;
    void watch.upheld(epoch).then((upheld) => {
      if (upheld || this.#closed) return;
      if (watch.epoch === epoch) this.#afterBlock.push(action);
      else action();
    });
  }

  /** The mounts or settings have changed. */
  refresh(): void {
    if (this.#server && this.#services.settings.localOnly) {
      this.#server.remote?.close();
      this.#server.remote = undefined;
    }
    this.#answers.restart();
    this.#services.fetcher.abortUnwanted();
  }

  /** Starts the list that `used` gives. It only grows, so it suits a job that ends, such as an export. */
  noteUses(): void {
    this.#used ??= new Map();
  }

  used(): Pick<AssetFile, 'path' | 'read'>[] {
    if (!this.#used) throw new Error('noteUses() has not been called');
    const files = [...this.#used.values()].filter(({ source }) => source !== 'built-in');
    return [...new Map(files.map((file) => [fold(file.path), file])).values()];
  }

  close(): void {
    this.#closed = true;
    this.#listeners.clear();
    this.#server?.remote?.close();
    this.#answers.clear();
    this.#services.fetcher.abortUnwanted();
    void this.#bundle?.close();
    void this.#own?.stack?.close();
    this.#onClose();
  }

  #unblocked(): void {
    this.#lookAgain(() => true);
    for (const action of this.#afterBlock.splice(0)) action();
  }

  #lookAgain(chosen: (file: AssetFile | undefined) => boolean): void {
    const missing = this.#answers.missing();
    this.#answers.expire(chosen);
    for (const { ref } of missing) this.warm(ref, 'speculative');
  }

  #mounts(): MountStack {
    const { mounts } = this.#services;
    const own = this.#own;
    if (own && own.around !== mounts) {
      void own.stack?.close();
      own.around = mounts;
      own.stack = new MountStack([...own.under, ...mounts.paths, ...own.over]);
    }
    return own?.stack ?? mounts;
  }

  #sources(): Sources {
    const services = this.#services;
    const server = this.#bundle || services.settings.localOnly ? undefined : this.#server;
    if (server) server.remote ??= new Remote(server.origin, server.reach, services, () => this.#unblocked());
    const stacks = { mount: this.#bundle ?? this.#mounts(), 'built-in': services.builtIn };
    return { services, stacks, remote: server?.remote, character: (folder) => this.character(folder) };
  }

  async #resolve(ref: AssetRef, demand: Demand): Promise<Resolution> {
    if (ref.kind === 'music')
      return this.#services.fetcher.lanes.run(demand, () => probeTrack(ref, this.#sources()));
    const screen = (found: Resolution): Resolution => {
      const reason = found.file && this.#broken.get(found.file.id);
      return reason === undefined ? found : { ...found, file: undefined, reason };
    };
    const { recheck, ...found } = await resolve(ref, this.#sources(), demand);
    return { ...screen(found), recheck: recheck && (() => recheck().then(screen)) };
  }

  #changed(urgency: Urgency): void {
    this.revision++;
    if (!this.#announcing) setImmediate(() => this.#announce());
    if (this.#announcing !== 'live') this.#announcing = urgency;
  }

  #announce(): void {
    const urgency = this.#announcing ?? 'live';
    this.#announcing = undefined;
    for (const listener of [...this.#listeners]) listener(urgency);
  }
}
