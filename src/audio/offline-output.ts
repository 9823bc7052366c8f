import { type ErrorListener, Mixer } from './mixer.js';
import { type Pcm, toFrames } from './pcm.js';

/** Mixes as fast as it can decode, waiting for every sound, so the same cues always give the same samples. */
export class OfflineOutput {
  readonly mixer: Mixer;
  #rendered: number;

  constructor(startMs: number, onError: ErrorListener) {
    this.#rendered = toFrames(startMs);
    this.mixer = new Mixer(
      { frameAt: toFrames, reachable: (frame) => Math.max(frame, this.#rendered), changed: () => undefined },
      onError,
    );
  }

  /** The mix from where the last call ended. Schedule everything due before `untilMs` first. */
  async render(untilMs: number): Promise<Pcm> {
    const until = Math.max(this.#rendered, toFrames(untilMs));
    await this.mixer.fill(until);
    const out = new Float32Array((until - this.#rendered) * 2);
    this.mixer.render(out, this.#rendered);
    this.#rendered = until;
    this.mixer.release(until);
    return out;
  }

  close(): void {
    this.mixer.close();
  }
}
