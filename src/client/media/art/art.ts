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
    const file = this.library.file(ref, 'speculative');
    if (typeof file !== 'string') this.#decodeAhead(file, height);
    if (file !== 'pending' || this.#expected.has(ref.key)) return;
    this.#expected.add(ref.key);
    void this.library.load(ref, 'speculative').then((landed) => {
      this.#expected.delete(ref.key);
      if (landed) this.#decodeAhead(landed, height);
    });
  }

  /** The first frame, within `size` device pixels each way. Ask only for cells that are on screen. */
  thumbnail(ref: AssetRef, size: number): Known<Region> {
    const source = this.#source(ref, 'speculative');
    const { offered, awaited } = this.store.pass;
    if (source === 'pending') {
      offered.set(this.library, (offered.get(this.library) ?? new Map<string, AssetRef>()).set(ref.key, ref));
    }
    if (typeof source === 'string') return source;
    const region = this.store.thumbnails.get(source, size);
    if (!region) awaited.add(this.library);
    return region ?? 'pending';
  }

  #decodeAhead(file: AssetFile, height: number): void {
    if (!file.picture) return;
    this.store.tier.playerFor({ library: this.library, file, container: file.picture.container }, height);
  }

  #source(ref: AssetRef, urgency: Urgency): Known<Source> {
    const { library } = this;
    const file = library.file(ref, urgency);
    if (file === 'pending') this.store.pass.awaited.add(library);
    if (typeof file === 'string') return file;
    return file.picture ? { library, file, container: file.picture.container } : 'missing';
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
