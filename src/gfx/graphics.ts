import { loadGl } from '../platform/native/addons.js';
import type { CreateGl } from '../platform/native/sdl-types.js';
import { Atlas } from './atlas.js';
import type { Color } from './color.js';
import type { Gl } from './gl.js';
import { Gpu } from './gpu.js';
import { Painter } from './painter.js';
import { Surface } from './surface.js';
import { UploadPump } from './upload-pump.js';

/** One GL context and what draws with it. A frame is `begin`, painting, then `end`. */
export class Graphics {
  readonly gpu: Gpu;
  readonly atlas: Atlas;
  readonly uploads: UploadPump;
  readonly painter: Painter;
  surface: Surface;

  /** `wake` is called when an upload is waiting for `uploads.flush()`. */
  constructor(gl: Gl, wake: () => void) {
    this.gpu = new Gpu(gl);
    this.atlas = new Atlas(this.gpu);
    this.uploads = new UploadPump(wake);
    this.painter = new Painter(this.atlas);
    this.surface = new Surface(this.gpu);
  }

  /** Goes on in a new context, once the old one is lost. */
  restore(gl: Gl): void {
    this.surface.close();
    this.gpu.restore(gl);
    this.atlas.clear();
    this.surface = new Surface(this.gpu);
  }

  /** The size is in pixels, and `scale` is pixels to the point. */
  begin(width: number, height: number, scale: number): void {
    this.surface.resize(width, height);
    this.atlas.beginFrame();
    this.painter.reset(width, height, scale);
  }

  /** Returns whether the surface changed, and so is worth presenting or reading. */
  end(background: Color): boolean {
    return this.surface.update(this.painter.finish(), background);
  }
}

/** Without a window's native handle the context is off-screen, which on Linux still takes a display. */
export function createContext(createGl: CreateGl, window?: unknown): Gl | null {
  return (window ? createGl(1, 1, { window, depth: false }) : createGl(1, 1)) as Gl | null;
}

export async function createGraphics(wake: () => void, window?: unknown): Promise<Graphics> {
  const gl = createContext(await loadGl(), window);
  if (!gl) throw new Error('OpenGL could not be started. Run "assize doctor" to see what is missing.');
  return new Graphics(gl, wake);
}
