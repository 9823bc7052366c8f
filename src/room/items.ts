import { CATALOGUE, footprint, type Placement } from './catalogue.js';
import type { Point } from './geometry.js';
import type { Journal } from './journal.js';
import type { Loop } from './loop.js';
import type { Item } from './model.js';
import type { Surfaces } from './surfaces.js';
import type { Units } from './units.js';

/** The room's furniture. Each change updates the surfaces, and settles whoever was standing on them. */
export class Items {
  readonly all = new Map<number, Item>();
  #nextId = 1;

  constructor(
    private readonly surfaces: Surfaces,
    private readonly units: Units,
    private readonly loop: Loop,
    private readonly journal: Journal,
  ) {}

  where(test: (item: Item) => boolean): Item[] {
    return [...this.all.values()].filter(test);
  }

  isOccupied(item: Placement): boolean {
    return footprint(item).some((point) => this.units.at(point));
  }

  /** The height an item would rest at, or why it cannot go there. An item may be turned under whoever is on it. */
  landing(placement: Placement, moving?: Item, pinned?: number): number | string {
    const inTheWay = footprint(placement).some((point) => {
      const unit = this.units.at(point);
      return unit && (!moving || this.units.itemUnder(unit) !== moving);
    });
    return inTheWay ? 'Someone is standing there.' : this.surfaces.landing(placement, moving, pinned);
  }

  add({ kind, x, y, z, facing, state, label, value, picture }: Omit<Item, 'id'>): Item {
    const item = {
      id: this.#nextId++,
      kind,
      x,
      y,
      z,
      facing,
      state,
      label,
      value,
      ...(picture && { picture }),
    };
    this.all.set(item.id, item);
    this.surfaces.add(item);
    this.#changed(item, footprint(item));
    return item;
  }

  remove(item: Item): void {
    this.all.delete(item.id);
    this.surfaces.remove(item);
    this.#changed(item, footprint(item));
  }

  move(item: Item, { x, y }: Point, z: number, facing = item.facing): void {
    const left = footprint(item);
    this.surfaces.remove(item);
    Object.assign(item, { x, y, z, facing });
    this.surfaces.add(item);
    this.#changed(item, [...left, ...footprint(item)]);
  }

  /** False if the item is gone, or is a gate with someone in it. */
  setState(item: Item, state: number): boolean {
    const { surface, states } = CATALOGUE[item.kind];
    if (!this.all.has(item.id) || (surface === 'gate' && this.isOccupied(item))) return false;
    if (item.state === state % states) return true;
    item.state = state % states;
    this.surfaces.refresh(item);
    this.#changed(item, []);
    this.loop.signal('switched', item);
    return true;
  }

  #changed(item: Item, tiles: Point[]): void {
    this.journal.items.add(item.id);
    for (const point of tiles) {
      this.journal.tiles.add(this.surfaces.map.indexOf(point));
      this.units.settle(point);
    }
  }
}
