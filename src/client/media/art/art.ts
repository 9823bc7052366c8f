import type { AssetFile } from '../../../assets/asset-types.js';
import type { Library } from '../../../assets/library.js';
import type { AssetRef, Known, Urgency } from '../../../content/asset-ref.js';
import type { Region } from '../../../gfx/texture.js';
import type { ArtStore } from './art-store.js';
import type { ClipPlayer } from './clip-player.js';
import type { Picture } from './clip-texture.js';
import type { Source } from './texture-tier.js';

export type { Picture };

/** What one drawn frame asked for and did not get. */
export interface Pass {
  readonly awaited: Set<{ settled(): Promise<void> }>;
  /** Thumbnails still being looked for, by key. */
  readonly offered: Map<Library, Map<string, AssetRef>>;
  /** A slot's picture has landed, and lacks only its first decode. */
  imminent: boolean;
}

function clampFrame({ container }: Source, frame: number): number {
  return Math.max(0, Math.min(container.frames.length - 1, Math.floor(frame) || 0));
}

/** One library's pictures, ready to draw. Every call answers at once; a delivery wakes the loop. */
export class Art {
  readonly #slots = new Map<string, ClipPlayer>();
  readonly #expected = new Set<string>();

  constructor(
    private readonly library: Library,
    private readonly store: ArtStore,
  ) {}

  /**
   * `height` is the number of device pixels that the whole canvas is drawn at. While the picture is pending,
   * a named `slot` goes on giving what it last showed.
   */
  picture(ref: AssetRef, frame: number, height: number, slot?: string): Known<Picture> {
    const source = this.#source(ref, 'live');
    if (source === 'missing') {
      if (slot !== undefined) this.#slots.delete(slot);
      return source;
    }
    const held = slot === undefined ? undefined : this.#slots.get(slot);
    const own = source === 'pending' ? undefined : this.#show(source, frame, height);
    if (slot !== undefined && source !== 'pending' && !own) this.store.pass.imminent = true;
    const player = own ?? held;
    if (!player?.picture) return 'pending';
    this.store.tier.keep(player);
    if (slot !== undefined) this.#slots.set(slot, player);
    return player.picture;
  }

  /** Decodes the first frame of something that is about to be drawn, the moment that its file lands. */
  prepare(ref: AssetRef, height: number): void {
    const source = this.#sourceOf(this.library.file(ref, 'speculative'));
    const decode = (landed: Source): unknown => this.store.tier.playerFor(landed, height);
    if (source === 'pending') this.#onLanding(ref, decode);
    else if (source !== 'missing') decode(source);
  }

  /** The first frame, within `size` device pixels each way. Ask only for cells that are on screen. */
  thumbnail(ref: AssetRef, size: number): Known<Region> {
    const source = this.#source(ref, 'speculative');
    const { offered, awaited } = this.store.pass;
    if (source === 'pending') {
      offered.set(this.library, (offered.get(this.library) ?? new Map<string, AssetRef>()).set(ref.key, ref));
      this.#onLanding(ref, (landed) => {
        if (this.store.pass.offered.get(this.library)?.has(ref.key)) this.store.thumbnails.get(landed, size);
      });
    }
    if (typeof source === 'string') return source;
    const region = this.store.thumbnails.get(source, size);
    if (!region) awaited.add(this.library);
    return region ?? 'pending';
  }

  /** Starts a decode without waiting for a frame to ask for it. */
  #onLanding(ref: AssetRef, decode: (source: Source) => unknown): void {
    if (this.#expected.has(ref.key)) return;
    this.#expected.add(ref.key);
    void this.library.load(ref, 'speculative').then((file) => {
      this.#expected.delete(ref.key);
      const source = this.#sourceOf(file ?? 'missing');
      if (typeof source !== 'string') decode(source);
    });
  }

  #source(ref: AssetRef, urgency: Urgency): Known<Source> {
    const file = this.library.file(ref, urgency);
    if (file === 'pending') this.store.pass.awaited.add(this.library);
    return this.#sourceOf(file);
  }

  #sourceOf(file: Known<AssetFile>): Known<Source> {
    if (typeof file === 'string') return file;
    return file.picture ? { library: this.library, file, container: file.picture.container } : 'missing';
  }

  #show(source: Source, frame: number, height: number): ClipPlayer | undefined {
    const { tier, pass } = this.store;
    const wanted = clampFrame(source, frame);
    const player = tier.playerFor(source, height, wanted);
    const picture = player.show(wanted);
    if (picture?.frame !== wanted) pass.awaited.add(player);
    return picture ? player : tier.standIn(source);
  }
}
