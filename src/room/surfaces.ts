import { CATALOGUE, footprint, type Placement } from './catalogue.js';
import { ahead, type Point } from './geometry.js';
import { VOID, type Heightmap } from './heightmap.js';
import { MAX_HEIGHT, QUARTERS, type Item, type Posture } from './model.js';

const HEADROOM = 2 * QUARTERS;
/** The most usable surfaces that one tile keeps. */
export const LEVELS = 4;

/** Somewhere a unit can be: the floor, or the top of `item`. */
export interface Surface {
  readonly z: number;
  readonly posture: Posture;
  readonly item: Item | undefined;
}

export const topOf = (item: Item): number => item.z + CATALOGUE[item.kind].height;

/** A rug has no thickness, and lies under whatever shares its height. */
const lowestFirst = (a: Item, b: Item): number =>
  a.z - b.z || Number(b.kind === 'rug') - Number(a.kind === 'rug');

/** Each tile's stack of items, and the surfaces that the stack leaves usable, both lowest first. */
export class Surfaces {
  readonly #stacks: Item[][];
  readonly #columns: Surface[][];

  constructor(readonly map: Heightmap) {
    this.#stacks = Array.from(map.floor, () => []);
    this.#columns = Array.from(map.floor, (_, tile) => this.#resolve(tile));
  }

  column(tile: number): readonly Surface[] {
    return this.#columns[tile] ?? [];
  }

  stack(point: Point): readonly Item[] {
    return this.#stacks[this.map.indexOf(point)] ?? [];
  }

  /** The surface on a tile that is closest to height `z`. */
  nearest(point: Point, z: number): Surface | undefined {
    let best: Surface | undefined;
    for (const surface of this.column(this.map.indexOf(point))) {
      if (!best || Math.abs(surface.z - z) < Math.abs(best.z - z)) best = surface;
    }
    return best;
  }

  top(tile: number): number {
    return Math.max(this.map.floor[tile] ?? VOID, ...(this.#stacks[tile] ?? []).map(topOf));
  }

  /** The height an item would rest at, or why it cannot go there. `moving` is left out of the stacks. */
  landing(placement: Placement, moving?: Item, pinned?: number): number | string {
    const { height } = CATALOGUE[placement.kind];
    let z = pinned ?? 0;
    for (const point of footprint(placement)) {
      const floor = this.map.heightAt(point);
      if (floor === VOID) return 'There is no floor there.';
      const others = this.stack(point).filter((item) => item !== moving);
      if (pinned === undefined) {
        const under = others.at(-1);
        if (under && !CATALOGUE[under.kind].stackable)
          return `Nothing stacks on a ${under.kind.replaceAll('_', ' ')}.`;
        z = Math.max(z, floor, ...others.map(topOf));
      } else if (pinned < floor) {
        return 'That height is below the floor.';
      } else if (others.some((item) => item.z < pinned + height && topOf(item) > pinned)) {
        return 'Something is in the way at that height.';
      }
    }
    return z + height > MAX_HEIGHT ? 'The stack is too high.' : z;
  }

  add(item: Item): void {
    this.#restack(item, (stack) => [...stack, item].sort(lowestFirst));
  }

  remove(item: Item): void {
    this.#restack(item, (stack) => stack.filter((other) => other !== item));
  }

  /** Call after a change of state, which opens or shuts a gate. */
  refresh(item: Item): void {
    this.#restack(item, (stack) => stack);
  }

  #restack(item: Item, change: (stack: Item[]) => Item[]): void {
    for (const point of footprint(item)) {
      const tile = this.map.indexOf(point);
      this.#stacks[tile] = change(this.#stacks[tile] ?? []);
      this.#columns[tile] = this.#resolve(tile);
    }
  }

  #resolve(tile: number): Surface[] {
    const floor = this.map.floor[tile] ?? VOID;
    if (floor === VOID) return [];
    let surfaces: Surface[] = [{ z: floor, posture: 'stand', item: undefined }];
    for (const item of this.#stacks[tile] ?? []) {
      surfaces = surfaces.filter((below) => item.z - below.z >= HEADROOM);
      const surface = surfaceOf(item, this.map.pointOf(tile));
      if (surface) surfaces.push(surface);
    }
    return surfaces.slice(0, LEVELS);
  }
}

function surfaceOf(item: Item, point: Point): Surface | undefined {
  switch (CATALOGUE[item.kind].surface) {
    case 'open':
      return { z: topOf(item), posture: 'stand', item };
    case 'gate':
      return item.state === 1 ? { z: item.z, posture: 'stand', item } : undefined;
    case 'sit':
      return { z: item.z, posture: 'sit', item };
    case 'lie': {
      // A bed's one slot is at its head: the tile with more bed in front of it.
      const foot = ahead(point, item.facing);
      const isHead = footprint(item).some(({ x, y }) => x === foot.x && y === foot.y);
      return isHead ? { z: item.z, posture: 'lie', item } : undefined;
    }
    case 'blocked':
      return undefined;
  }
}
