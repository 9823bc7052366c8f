import type { AssetEngine } from '../../assets/engine.js';
import type { Library } from '../../assets/library.js';
import { ArtStore } from '../../client/media/art/art-store.js';
import { PatientFacts } from '../../client/replay/patient-facts.js';
import { rect } from '../../common/rect.js';
import type { Scene } from '../../court/stage/scene.js';
import { BLACK } from '../../gfx/color.js';
import { type Graphics, createGraphics } from '../../gfx/graphics.js';
import type { Pixels } from '../../gfx/texture.js';
import { returnLargeBlocksToTheSystem } from '../../platform/allocator.js';
import { useHeadlessDisplay } from '../../platform/display.js';
import { drawStage } from '../../screens/shared/stage/draw-stage.js';
import type { Size } from './frame-sink.js';

export interface Shot {
  /** Absent if the picture is the same as the last. */
  readonly pixels: Pixels | undefined;
  readonly changesAt: number;
}

/** Draws scenes off screen with the client's own renderer, each with exactly the frames that it names. */
export class Camera {
  readonly #store: ArtStore;
  readonly #facts: PatientFacts;

  private constructor(
    private readonly graphics: Graphics,
    engine: AssetEngine,
    private readonly library: Library,
    private readonly size: Size,
  ) {
    this.#store = new ArtStore(graphics, engine, () => undefined);
    this.#facts = new PatientFacts(library);
  }

  static async open(engine: AssetEngine, library: Library, size: Size): Promise<Camera> {
    returnLargeBlocksToTheSystem();
    await useHeadlessDisplay();
    return new Camera(await createGraphics(() => undefined), engine, library, size);
  }

  async shoot(scene: Scene): Promise<Shot> {
    const draw = (): number => this.#draw(scene);
    let changesAt = await this.#facts.settle(draw);
    while (this.#store.incomplete) {
      await this.#store.settled();
      changesAt = await this.#facts.settle(draw);
    }
    const pixels = this.graphics.end(BLACK) ? this.graphics.surface.read() : undefined;
    this.graphics.gpu.collect();
    return { pixels, changesAt };
  }

  close(): void {
    this.#store.close();
  }

  #draw(scene: Scene): number {
    const { width, height } = this.size;
    this.#store.beginFrame();
    this.graphics.begin(width, height, 1);
    const easel = {
      painter: this.graphics.painter,
      art: this.#store.artFor(this.library),
      facts: this.#facts,
    };
    return drawStage(easel, scene, rect(0, 0, width, height));
  }
}
