import { MAX_SPEECH, type Delta } from './messages.js';
import { POSTURES, type GameState, type Item, type Unit } from './model.js';
import type { Surfaces } from './surfaces.js';

/** Notes what a tick touches, and turns the notes into that tick's delta. */
export class Journal {
  readonly units = new Set<number>();
  readonly poses = new Set<number>();
  readonly items = new Set<number>();
  readonly tiles = new Set<number>();
  game: GameState | null | undefined;
  readonly #speech = new Map<number, string>();

  say(unit: Unit, text: string): void {
    this.#speech.set(unit.key, text.slice(0, MAX_SPEECH).toWellFormed());
  }

  /** Undefined if nothing happened. */
  flush(
    tick: number,
    units: ReadonlyMap<number, Unit>,
    items: ReadonlyMap<number, Item>,
    surfaces: Surfaces,
  ): Delta | undefined {
    const moves: number[] = [];
    for (const key of this.poses) {
      const unit = this.units.has(key) ? undefined : units.get(key);
      if (unit) moves.push(key, unit.x, unit.y, unit.z, unit.facing, POSTURES.indexOf(unit.posture));
    }
    const parts = {
      gone: unlessEmpty([...this.units].filter((key) => !units.has(key))),
      units: unlessEmpty([...this.units].flatMap((key) => units.get(key) ?? [])),
      moves: unlessEmpty(moves),
      removed: unlessEmpty([...this.items].filter((id) => !items.has(id))),
      items: unlessEmpty([...this.items].flatMap((id) => items.get(id) ?? [])),
      heights: unlessEmpty([...this.tiles].flatMap((tile) => [tile, surfaces.top(tile)])),
      game: this.game,
      speech: unlessEmpty([...this.#speech].map(([key, text]) => ({ key, text }))),
    };
    this.clear();
    return Object.values(parts).some((part) => part !== undefined)
      ? { type: 'delta', tick, ...parts }
      : undefined;
  }

  clear(): void {
    for (const notes of [this.units, this.poses, this.items, this.tiles, this.#speech]) notes.clear();
    this.game = undefined;
  }
}

function unlessEmpty<T>(entries: T[]): T[] | undefined {
  return entries.length > 0 ? entries : undefined;
}
