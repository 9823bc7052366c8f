import { toFrames } from './pcm.js';

const GLIDE = toFrames(20);

/** A level that glides to each new value, so that dragging a slider does not crackle. */
export class Volume {
  #target = 1;
  #before = 1;
  #since = -Infinity;

  get target(): number {
    return this.#target;
  }

  at(frame: number): number {
    const progress = (frame - this.#since) / GLIDE;
    if (!(progress < 1)) return this.#target;
    return this.#before + (this.#target - this.#before) * Math.max(0, progress);
  }

  set(volume: number, frame: number): void {
    this.#before = this.at(frame);
    this.#target = volume;
    this.#since = frame;
  }
}
