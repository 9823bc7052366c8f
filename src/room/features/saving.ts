import type { Feature } from '../loop.js';
import { ticksIn } from '../model.js';
import { SAVE_VERSION, type SavedRoom } from '../saved.js';
import type { World } from '../world.js';
import type { Furnishing } from './furnishing.js';
import type { Pets } from './pets.js';

const INTERVAL = ticksIn(5);

/** Reports a player's edit in the same tick, other changes every few seconds, and nothing if nothing changed. */
export class Saving implements Feature {
  readonly name = 'saving';
  #due = INTERVAL;
  #last: string;
  #furnitureChanged = false;

  constructor(
    private readonly world: World,
    private readonly furnishing: Furnishing,
    private readonly pets: Pets,
  ) {
    this.#last = JSON.stringify(this.#gather());
  }

  soon(): void {
    this.#due = this.world.loop.tick;
  }

  cycle(): void {
    this.#furnitureChanged ||= this.world.journal.items.size > 0;
    if (this.world.loop.tick >= this.#due) this.#save();
  }

  isAtRest(): boolean {
    return !this.#furnitureChanged;
  }

  close(): void {
    this.#save();
  }

  #save(): void {
    this.#due = this.world.loop.tick + INTERVAL;
    this.#furnitureChanged = false;
    const saved = this.#gather();
    const json = JSON.stringify(saved);
    if (json !== this.#last) this.world.loop.report({ type: 'save', saved });
    this.#last = json;
  }

  #gather(): SavedRoom {
    const { furnishing, pets } = this;
    const removed = [...furnishing.removed, ...pets.removed];
    return { version: SAVE_VERSION, removed, items: furnishing.save(), pets: pets.save() };
  }
}
