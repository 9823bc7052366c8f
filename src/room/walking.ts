import { distance, facingTowards, type Point } from './geometry.js';
import type { Loop } from './loop.js';
import type { Unit } from './model.js';
import { Pathfinder, STEP_LIMIT, type Waypoint } from './pathfinder.js';
import type { Surfaces } from './surfaces.js';
import type { Units } from './units.js';

/** Search nodes a tick may spend. Walks beyond it keep their turn and are planned in the next tick. */
export const NODES_PER_TICK = 12_288;
/** A new room's share, which doubles as it is used: until the engine has compiled the search, it is far slower. */
export const FIRST_NODES = 512;
/** How often a walk may find its way barred, without a step between, before it gives up. */
const PATIENCE = 6;

/** A walk ends `within` so many tiles of any one of `tiles`. */
export interface Goal {
  readonly tiles: readonly Point[];
  readonly within: number;
}

export interface Errand {
  /** Stop this many tiles short. */
  within?: number;
  arrive?: () => void;
  fail?: () => void;
  /** The room has put the walker somewhere else. */
  diverted?: () => void;
}

interface Walk {
  body: Unit;
  to: Point;
  errand: Errand;
  /** Last step first. Undefined while the walk waits to be planned. */
  steps: Waypoint[] | undefined;
  setbacks: number;
}

/** Moves every walker one tile a tick, whatever its kind. */
export class Walking {
  readonly pathfinder: Pathfinder;
  readonly #walks = new Map<Unit, Walk>();
  readonly #unplanned = new Set<Unit>();

  constructor(
    private readonly surfaces: Surfaces,
    private readonly units: Units,
    private readonly loop: Loop,
  ) {
    this.pathfinder = new Pathfinder(surfaces, units.taken);
    loop.on('leaving', (unit) => this.stop(unit));
  }

  get isAtRest(): boolean {
    return this.#walks.size === 0;
  }

  /** Replaces any walk that the unit is on. A rider's mount does the walking. */
  send(unit: Unit, { x, y }: Point, errand: Errand = {}): void {
    const body = this.units.bodyOf(unit);
    this.#walks.set(body, { body, to: { x, y }, errand, steps: undefined, setbacks: 0 });
    this.#unplanned.add(body);
  }

  stop(unit: Unit): void {
    const body = this.units.bodyOf(unit);
    this.#walks.delete(body);
    this.#unplanned.delete(body);
  }

  divert(unit: Unit): void {
    const walk = this.#walks.get(this.units.bodyOf(unit));
    if (walk) this.#finish(walk, walk.errand.diverted);
  }

  destinationOf(unit: Unit): Point | undefined {
    return this.#walks.get(this.units.bodyOf(unit))?.to;
  }

  advance(): void {
    const { expanded } = this.pathfinder;
    const budget = expanded + Math.min(NODES_PER_TICK, FIRST_NODES + expanded);
    for (const body of this.#unplanned) {
      if (this.pathfinder.expanded >= budget) break;
      this.#unplanned.delete(body);
      const walk = this.#walks.get(body);
      if (walk) this.#plan(walk);
    }
    for (const walk of [...this.#walks.values()]) {
      if (this.#walks.get(walk.body) === walk) this.#step(walk);
    }
  }

  #plan(walk: Walk): void {
    const { body, to, errand } = walk;
    const exact = !errand.within;
    // A tile that is taken, or cannot be stood on, would cost a search of the whole room to rule out.
    const barred = exact && distance(body, to) > 0 && !this.units.berthAt(to);
    const within = barred ? 1 : (errand.within ?? 0);
    const search = (throughUnits: boolean): Waypoint[] | undefined =>
      this.pathfinder.find({ from: body, to, within, maySit: body.kind !== 'pet', throughUnits });
    // If only other units bar the way, it is worth walking up to them and waiting.
    walk.steps = search(false) ?? search(true);
    if (!walk.steps) this.#finish(walk, errand.fail);
  }

  #step(walk: Walk): void {
    const { body, steps, errand } = walk;
    if (!steps) return;
    const next = steps.at(-1);
    if (next && !this.#tryStep(body, next, steps.length === 1)) {
      this.#replan(walk);
      return;
    }
    if (steps.pop()) walk.setbacks = 0;
    if (steps.length > 0) return;
    if (distance(body, walk.to) <= (errand.within ?? 0)) this.#finish(walk, errand.arrive);
    else if (this.units.berthAt(walk.to)) this.#replan(walk);
    else this.#finish(walk, errand.fail);
  }

  /** Checks the step afresh, since the room may have changed since it was planned. */
  #tryStep(body: Unit, next: Waypoint, isLast: boolean): boolean {
    const surface = this.surfaces.nearest(next, next.z);
    if (!surface || distance(body, next) !== 1 || Math.abs(surface.z - body.z) > STEP_LIMIT) return false;
    if (surface.posture !== 'stand' && (!isLast || body.kind === 'pet')) return false;
    if (this.pathfinder.pinched(body.x, body.y, body.z, next.x - body.x, next.y - body.y)) return false;
    return this.units.put(body, { x: next.x, y: next.y, surface }, facingTowards(body, next));
  }

  #replan(walk: Walk): void {
    walk.steps = undefined;
    if (++walk.setbacks > PATIENCE) this.#finish(walk, walk.errand.fail);
    else this.#unplanned.add(walk.body);
  }

  #finish(walk: Walk, outcome: (() => void) | undefined): void {
    this.stop(walk.body);
    if (outcome) this.loop.guard('walk', outcome);
  }
}
