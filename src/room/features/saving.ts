import type { Feature, Loop } from '../loop.js';
import { ticksIn } from '../model.js';
import { SAVE_VERSION, type SavedRoom } from '../saved.js';
import type { Furnishing } from './furnishing.js';
import type { Pets } from './pets.js';

const INTERVAL = ticksIn(5);

/** Reports a player's edit in the same tick, other changes every few seconds, and nothing if nothing changed. */
export class Saving implements Feature {
  readonly name = 'saving';
  #due = INTERVAL;
  #last: string;

  constructor(
    private readonly loop: Loop,
    private readonly furnishing: Furnishing,
    private readonly pets: Pets,
  ) {
    this.#last = JSON.stringify(this.#gather());
  }

  soon(): void {
    this.#due = this.loop.tick;
  }

  cycle(): void {
    if (this.loop.tick >= this.#due) this.#save();
  }

  close(): void {
    this.#save();
  }

  #save(): void {
    this.#due = this.loop.tick + INTERVAL;
    const saved = this.#gather();
    const json = JSON.stringify(saved);
    if (json !== this.#last) this.loop.report({ type: 'save', saved });
    this.#last = json;
  }

  #gather(): SavedRoom {
    const { furnishing, pets } = this;
    const removed = [...furnishing.removed, ...pets.removed];
    return { version: SAVE_VERSION, removed, items: furnishing.save(), pets: pets.save() };
  }
}
