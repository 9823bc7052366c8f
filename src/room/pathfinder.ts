import { STEP_X, STEP_Y, type Point } from './geometry.js';
import { MinHeap } from './min-heap.js';
import { QUARTERS } from './model.js';
import { LEVELS, type Surfaces } from './surfaces.js';

export const STEP_LIMIT = 1.5 * QUARTERS;
const NODE_LIMIT = 4096;
const STRAIGHT = 10;
const DIAGONAL = 14;
/** A heap entry packs estimate, remaining distance and node into one number, so that ties favour progress. */
const NODE_RANGE = 2 ** 14;
const REMAINING_RANGE = 2 ** 10;

export interface Waypoint extends Point {
  z: number;
}

export interface Journey {
  from: Waypoint;
  to: Point;
  /** The walk may end this many tiles short of `to`. */
  within: number;
  maySit: boolean;
  /** Plans as if no other unit were there. */
  throughUnits: boolean;
}

/** A* over (x, y, height) in eight directions. Its work arrays are made once and stamped for each search. */
export class Pathfinder {
  /** Nodes expanded by all searches so far. */
  expanded = 0;
  #search = 0;
  readonly #seen: Uint32Array;
  readonly #done: Uint32Array;
  readonly #cost: Uint32Array;
  readonly #parent: Int32Array;
  readonly #open = new MinHeap();

  /** `taken` is non-zero for each tile that a unit is on. */
  constructor(
    private readonly surfaces: Surfaces,
    private readonly taken: Float64Array,
  ) {
    const nodes = surfaces.map.floor.length * LEVELS;
    this.#seen = new Uint32Array(nodes);
    this.#done = new Uint32Array(nodes);
    this.#cost = new Uint32Array(nodes);
    this.#parent = new Int32Array(nodes);
  }

  /** The steps to take, last first, or undefined if there is no way. */
  find(journey: Journey): Waypoint[] | undefined {
    const { from, to, within } = journey;
    const { map } = this.surfaces;
    const startTile = map.indexOf(from);
    const startLevel = this.surfaces.column(startTile).findIndex((surface) => surface.z === from.z);
    const start = startTile * LEVELS + Math.max(0, startLevel);
    this.#search++;
    this.#open.clear();
    this.#reach(start, -1, 0, 0);

    const limit = this.expanded + NODE_LIMIT;
    while (this.#open.size > 0 && this.expanded < limit) {
      const node = this.#open.pop() % NODE_RANGE;
      if (this.#done[node] === this.#search) continue;
      this.#done[node] = this.#search;
      this.expanded++;
      const tile = Math.floor(node / LEVELS);
      const x = tile % map.width;
      const y = (tile - x) / map.width;
      if (Math.abs(x - to.x) <= within && Math.abs(y - to.y) <= within) return this.#trace(node);
      this.#expand(node, x, y, node === start ? from.z : this.#heightOf(node), journey);
    }
    return undefined;
  }

  /** Whether a diagonal step from (x, y) is shut off by furniture or void on both sides. */
  pinched(x: number, y: number, z: number, dx: number, dy: number): boolean {
    return dx !== 0 && dy !== 0 && !this.#passable(x + dx, y, z) && !this.#passable(x, y + dy, z);
  }

  #expand(
    node: number,
    x: number,
    y: number,
    z: number,
    { to, within, maySit, throughUnits }: Journey,
  ): void {
    const { width, depth } = this.surfaces.map;
    for (let facing = 0; facing < 8; facing++) {
      const dx = STEP_X[facing] ?? 0;
      const dy = STEP_Y[facing] ?? 0;
      if (x + dx < 0 || y + dy < 0 || x + dx >= width || y + dy >= depth) continue;
      const tile = (y + dy) * width + x + dx;
      if (!throughUnits && this.taken[tile] !== 0) continue;
      const awayX = Math.max(0, Math.abs(x + dx - to.x) - within);
      const awayY = Math.max(0, Math.abs(y + dy - to.y) - within);
      const remaining = STRAIGHT * Math.max(awayX, awayY) + (DIAGONAL - STRAIGHT) * Math.min(awayX, awayY);
      const column = this.surfaces.column(tile);
      for (let level = 0; level < column.length; level++) {
        const surface = column[level];
        const next = tile * LEVELS + level;
        if (!surface || Math.abs(surface.z - z) > STEP_LIMIT) continue;
        // A seat can end a walk, but is never crossed.
        if (surface.posture !== 'stand' && !(maySit && within === 0 && remaining === 0)) continue;
        const cost =
          (this.#cost[node] ?? 0) + (facing % 2 === 0 ? STRAIGHT : DIAGONAL) + Math.max(0, surface.z - z);
        if (this.#seen[next] === this.#search && (this.#cost[next] ?? 0) <= cost) continue;
        if (!this.pinched(x, y, z, dx, dy)) this.#reach(next, node, cost, remaining);
      }
    }
  }

  #passable(x: number, y: number, z: number): boolean {
    for (const surface of this.surfaces.column(y * this.surfaces.map.width + x)) {
      if (surface.posture === 'stand' && Math.abs(surface.z - z) <= STEP_LIMIT) return true;
    }
    return false;
  }

  #reach(node: number, parent: number, cost: number, remaining: number): void {
    this.#seen[node] = this.#search;
    this.#cost[node] = cost;
    this.#parent[node] = parent;
    this.#open.push(((cost + remaining) * REMAINING_RANGE + remaining) * NODE_RANGE + node);
  }

  #heightOf(node: number): number {
    return this.surfaces.column(Math.floor(node / LEVELS))[node % LEVELS]?.z ?? 0;
  }

  #trace(end: number): Waypoint[] {
    const steps: Waypoint[] = [];
    for (let node = end; this.#parent[node] !== -1; node = this.#parent[node] ?? 0) {
      const { x, y } = this.surfaces.map.pointOf(Math.floor(node / LEVELS));
      steps.push({ x, y, z: this.#heightOf(node) });
    }
    return steps;
  }
}
