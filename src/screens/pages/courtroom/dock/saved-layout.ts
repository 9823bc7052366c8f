import type { StoredMap } from '../../../../client/profile/stored-map.js';
import { parseArrangement, type Arrangement } from './tree.js';

const KEY = 'courtroom';
const UNDO_STEPS = 50;

/** The player's own arrangement of the panels, with undo. Without one, the default follows the window. */
export class SavedLayout {
  readonly #earlier: unknown[] = [];

  constructor(
    private readonly store: StoredMap,
    private readonly panels: readonly string[],
  ) {}

  get arrangement(): Arrangement | undefined {
    return parseArrangement(this.store.get(KEY), this.panels);
  }

  get revision(): number {
    return this.store.revision;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** `undefined` goes back to the default. A change that `continues` a drag joins its undo step. */
  change(next: Arrangement | undefined, continues = false): void {
    if (!continues) this.#earlier.push(this.store.get(KEY));
    if (this.#earlier.length > UNDO_STEPS) this.#earlier.shift();
    this.store.set(KEY, next);
  }

  undo(): void {
    if (this.canUndo) this.store.set(KEY, this.#earlier.pop());
  }
}
