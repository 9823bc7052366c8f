import type { AssetEngine } from '../../../assets/engine.js';
import type { Library } from '../../../assets/library.js';
import type { Graphics } from '../../../gfx/graphics.js';
import { Art, type Pass } from './art.js';
import { TextureTier } from './texture-tier.js';
import { Thumbnails } from './thumbnails.js';

const newPass = (): Pass => ({ awaited: new Set(), offered: new Map(), imminent: false });

/** One for the process: the decoded art that all tabs share. */
export class ArtStore {
  readonly tier: TextureTier;
  readonly thumbnails: Thumbnails;
  pass = newPass();
  #previous = newPass();
  readonly #arts = new WeakMap<Library, Art>();

  constructor(
    private readonly graphics: Pick<Graphics, 'gpu' | 'atlas' | 'uploads' | 'painter'>,
    engine: AssetEngine,
    wake: () => void,
    repaint = wake,
  ) {
    this.tier = new TextureTier(graphics.gpu, engine.decoders, { wake, repaint }, graphics.painter);
    this.thumbnails = new Thumbnails(graphics, engine.decoders, wake);
  }

  artFor(library: Library): Art {
    const art = this.#arts.get(library) ?? new Art(library, this);
    this.#arts.set(library, art);
    return art;
  }

  /** Call before drawing each frame. Whatever the last frame did not ask for has left the screen. */
  beginFrame(): void {
    for (const [library, refs] of this.#previous.offered) {
      for (const [key, ref] of refs) if (!this.pass.offered.get(library)?.has(key)) library.withdraw(ref);
    }
    this.#previous = this.pass;
    this.pass = newPass();
    this.tier.beginFrame();
    this.thumbnails.beginFrame();
  }

  /** Something in this frame was pending, or was not the exact frame asked for. */
  get incomplete(): boolean {
    return this.pass.awaited.size > 0;
  }

  /** Waits for what this frame lacked to move on. Drawing again then gets closer to complete. */
  async settled(): Promise<void> {
    await Promise.all([...this.pass.awaited].map((source) => source.settled()));
    await Promise.all(this.thumbnails.busy);
    while (this.graphics.uploads.pending > 0) this.graphics.uploads.flush();
  }

  close(): void {
    this.tier.close();
  }
}
