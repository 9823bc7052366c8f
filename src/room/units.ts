import { ahead, type Point } from './geometry.js';
import type { Journal } from './journal.js';
import type { Loop } from './loop.js';
import { MAX_NAME } from './messages.js';
import { NOBODY, playerOf, QUARTERS, type Item, type Pose, type Traits, type Unit } from './model.js';
import { STEP_LIMIT } from './pathfinder.js';
import type { Surface, Surfaces } from './surfaces.js';

const RIDING_HEIGHT = QUARTERS;

/** A place that a unit can be put. */
export interface Berth extends Point {
  surface: Surface;
}

/** Every player, bot and pet in the room. All movement ends in `put`, which holds the one collision rule. */
export class Units {
  readonly all = new Map<number, Unit>();
  /** The key of the unit on each tile. A rider has no tile of its own. */
  readonly taken: Float64Array;
  readonly #riders = new Map<Unit, Unit>();
  readonly #underfoot = new Map<Unit, Item | undefined>();

  constructor(
    private readonly surfaces: Surfaces,
    private readonly loop: Loop,
    private readonly journal: Journal,
    /** Doors and spots, which nobody is put on by accident. */
    private readonly reserved: ReadonlySet<number>,
  ) {
    this.taken = new Float64Array(surfaces.map.floor.length);
  }

  get players(): Unit[] {
    return [...this.all.values()].filter((unit) => unit.kind === 'player');
  }

  at(point: Point): Unit | undefined {
    return this.all.get(this.taken[this.surfaces.map.indexOf(point)] ?? NOBODY);
  }

  isHere(unit: Unit): boolean {
    return this.all.get(unit.key) === unit;
  }

  /** The unit that does the walking: a rider's mount, or the unit itself. */
  bodyOf(unit: Unit): Unit {
    return this.all.get(unit.mount) ?? unit;
  }

  /** The unit that does the deciding: a mount's rider, or the unit itself. */
  driverOf(unit: Unit): Unit {
    return this.#riders.get(unit) ?? unit;
  }

  itemUnder(unit: Unit): Item | undefined {
    return this.#underfoot.get(this.bodyOf(unit));
  }

  berthAt({ x, y }: Point, z = 0): Berth | undefined {
    const surface = this.surfaces.nearest({ x, y }, z);
    return surface && !this.at({ x, y }) ? { x, y, surface } : undefined;
  }

  /** The closest free standing place that can be walked to from `origin`. */
  berthNear(origin: Point): Berth | undefined {
    const { map } = this.surfaces;
    const queue = [
      { x: origin.x, y: origin.y, z: this.surfaces.nearest(origin, 0)?.z ?? map.heightAt(origin) },
    ];
    const seen = new Set([map.indexOf(origin)]);
    for (const point of queue) {
      const berth = this.berthAt(point, point.z);
      if (berth?.surface.posture === 'stand' && !this.reserved.has(map.indexOf(point))) return berth;
      for (const facing of [4, 2, 0, 6]) {
        const next = ahead(point, facing);
        const surface = this.surfaces.nearest(next, point.z);
        if (surface?.posture !== 'stand' || Math.abs(surface.z - point.z) > STEP_LIMIT) continue;
        if (!seen.has(map.indexOf(next))) queue.push({ x: next.x, y: next.y, z: surface.z });
        seen.add(map.indexOf(next));
      }
    }
    return undefined;
  }

  add(key: number, kind: Unit['kind'], traits: Partial<Traits>, berth: Berth, facing: number): Unit {
    const unit: Unit = {
      key,
      kind,
      x: berth.x,
      y: berth.y,
      z: 0,
      facing,
      posture: 'stand',
      name: '',
      figure: '',
      hand: '',
      team: '',
      mount: NOBODY,
      owner: NOBODY,
      saddle: false,
      publicRide: false,
    };
    this.all.set(key, unit);
    this.journal.units.add(key);
    this.change(unit, traits);
    this.put(unit, berth, facing);
    return unit;
  }

  /** A mount must have no rider. */
  remove(unit: Unit): void {
    this.loop.signal('leaving', unit);
    if (unit.mount === NOBODY) this.#lift(unit);
    else this.#riders.delete(this.bodyOf(unit));
    this.all.delete(unit.key);
    this.journal.units.add(unit.key);
  }

  change(unit: Unit, traits: Partial<Traits>): void {
    if (Object.entries(traits).every(([trait, value]) => unit[trait as keyof Traits] === value)) return;
    const { hand = unit.hand } = traits;
    if (unit.kind === 'player' && hand !== unit.hand)
      this.loop.report({ type: 'handed', player: playerOf(unit.key), hand });
    Object.assign(unit, traits);
    unit.name = unit.name.slice(0, MAX_NAME);
    unit.figure = unit.figure.slice(0, MAX_NAME);
    this.journal.units.add(unit.key);
  }

  /** Moves a body, unless another is on the tile. A seat or a bed decides the facing. */
  put(body: Unit, { x, y, surface }: Berth, facing: number): boolean {
    const tile = this.surfaces.map.indexOf({ x, y });
    if (this.taken[tile] !== NOBODY && this.taken[tile] !== body.key) return false;
    this.#vacate(body);
    this.taken[tile] = body.key;
    const forced = surface.posture === 'stand' ? undefined : surface.item?.facing;
    this.pose(body, { x, y, z: surface.z, facing: forced ?? facing, posture: surface.posture });
    this.#tread(body, surface.item);
    return true;
  }

  turn(body: Unit, facing: number): void {
    if (body.posture === 'stand' && body.facing !== facing) this.pose(body, { facing });
  }

  pose(body: Unit, pose: Partial<Pose>): void {
    Object.assign(body, pose);
    this.journal.poses.add(body.key);
    const rider = this.#riders.get(body);
    if (rider) this.pose(rider, { x: body.x, y: body.y, z: body.z + RIDING_HEIGHT, facing: body.facing });
  }

  mount(rider: Unit, pet: Unit): void {
    this.#lift(rider);
    this.#riders.set(pet, rider);
    this.change(rider, { mount: pet.key });
    this.pose(rider, { posture: 'sit' });
    this.pose(pet, { posture: 'stand' });
  }

  /** False if there is nowhere to get down. */
  dismount(rider: Unit): boolean {
    const berth = this.berthNear(rider);
    if (!berth) return false;
    this.#riders.delete(this.bodyOf(rider));
    this.change(rider, { mount: NOBODY });
    return this.put(rider, berth, rider.facing);
  }

  /** Sets whoever is on a tile back on a surface, after the furniture there has changed. */
  settle(point: Point): void {
    const body = this.at(point);
    if (!body) return;
    const surface = this.surfaces.nearest(point, body.z);
    const berth = surface ? { x: point.x, y: point.y, surface } : this.berthNear(point);
    if (berth) this.put(body, berth, body.facing);
  }

  #lift(body: Unit): void {
    this.#vacate(body);
    this.#tread(body, undefined);
    this.#underfoot.delete(body);
  }

  #vacate(body: Unit): void {
    const tile = this.surfaces.map.indexOf(body);
    if (this.taken[tile] === body.key) this.taken[tile] = NOBODY;
  }

  #tread(body: Unit, item: Item | undefined): void {
    const before = this.#underfoot.get(body);
    if (before === item) return;
    this.#underfoot.set(body, item);
    if (before) this.loop.signal('walkedOff', this.driverOf(body), before);
    if (item) this.loop.signal('walkedOn', this.driverOf(body), item);
  }
}
