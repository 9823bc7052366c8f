import { loadGl, releaseGl } from '../platform/native/addons.js';
import { createContext, type Graphics } from './graphics.js';

const RETRY_MS = 500;

/** Keeps a window showing the picture: after a resize, after being uncovered, and after the driver was reset. */
export class Presenter {
  #exposed = false;
  #rebuilding = false;

  constructor(
    private readonly graphics: Graphics,
    private readonly window: unknown,
    private readonly wake: () => void,
  ) {}

  /** Whether GL may be used. While it may not, a new context is on its way, and `wake` will tell of it. */
  get ready(): boolean {
    if (!this.#rebuilding && this.graphics.gpu.lost) void this.#rebuild();
    return !this.#rebuilding;
  }

  /** The window has asked to be painted again. */
  expose(): void {
    this.#exposed = true;
    this.wake();
  }

  /** Ends a frame. Returns whether anything went to the window. */
  show(changed: boolean): boolean {
    const { surface } = this.graphics;
    if (!changed && !this.#exposed && !surface.settling) return false;
    this.#exposed = false;
    surface.present();
    // A swap fails in silence, so a still picture would otherwise stay lost.
    if (this.ready && surface.settling) this.wake();
    return true;
  }

  async #rebuild(): Promise<void> {
    this.#rebuilding = true;
    await releaseGl();
    const gl = createContext(await loadGl(), this.window);
    // A driver that is still being reset or replaced gives none.
    if (!gl) return void setTimeout(() => void this.#rebuild(), RETRY_MS).unref();
    this.#rebuilding = false;
    this.wake();
    this.graphics.restore(gl);
  }
}
