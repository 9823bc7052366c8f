import { footprint, type Placement } from '../catalogue.js';
import { furnish } from '../definition.js';
import { Refusal } from '../events.js';
import { samePlace } from '../geometry.js';
import { MAX_ITEMS, type Item } from '../model.js';
import { reconcile, type SavedItem, type SavedRoom } from '../saved.js';
import { Surfaces } from '../surfaces.js';
import type { World } from '../world.js';
import { PRESSED_KINDS } from './interactions.js';

const MAX_STACK = 16;

type Request = Placement & { z?: number | undefined };

/** Loads, edits and saves the furniture. */
export class Furnishing {
  readonly #origins = new Map<Item, string>();
  /** Saved items that the floor plan no longer has room for. They stay in the save, in case it changes back. */
  readonly #shelved: SavedItem[] = [];
  readonly removed: string[];

  constructor(
    private readonly world: World,
    saved: SavedRoom | undefined,
  ) {
    const listed = furnish(world.definition, new Surfaces(world.surfaces.map));
    this.removed = (saved?.removed ?? []).filter((origin) => listed.some((entry) => entry.origin === origin));
    for (const entry of reconcile(listed, saved?.items ?? [], this.removed)) {
      const fits = typeof world.surfaces.landing(entry, undefined, entry.z) === 'number';
      const momentary = entry.kind === 'teleport' || PRESSED_KINDS.includes(entry.kind);
      if (fits && world.items.all.size < MAX_ITEMS) {
        this.#origins.set(world.items.add(momentary ? { ...entry, state: 0 } : entry), entry.origin);
      } else {
        this.#shelved.push(entry);
      }
    }
  }

  place(request: Request): void {
    const { items } = this.world;
    if (items.all.size >= MAX_ITEMS)
      throw new Refusal(`A room holds at most ${MAX_ITEMS} pieces of furniture.`);
    const label = request.kind === 'teleport' ? this.#unpairedLabel() : '';
    items.add({
      ...request,
      z: this.#landing(request),
      state: request.kind === 'dice' ? 1 : 0,
      label,
      value: '',
    });
  }

  move(item: Item, to: Omit<Request, 'kind'>): void {
    this.world.items.move(item, to, this.#landing({ ...to, kind: item.kind }, item), to.facing);
  }

  rotate(item: Item): void {
    this.move(item, { x: item.x, y: item.y, z: item.z, facing: (item.facing + 2) % 8 });
  }

  pickUp(item: Item): void {
    const origin = this.#origins.get(item);
    if (origin) this.removed.push(origin);
    this.#origins.delete(item);
    this.world.items.remove(item);
  }

  save(): SavedItem[] {
    const standing = [...this.world.items.all.values()].map((item) => {
      const { kind, x, y, z, facing, state, label, value, picture } = item;
      return {
        origin: this.#origins.get(item) ?? '',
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
    });
    return [...standing, ...this.#shelved];
  }

  #landing(request: Request, moving?: Item): number {
    const { definition, items, surfaces } = this.world;
    const ways = [definition.entry, ...definition.doors];
    for (const point of footprint(request)) {
      if (request.kind !== 'rug' && ways.some((way) => samePlace(way, point))) {
        throw new Refusal('The doors and the entry must stay clear.');
      }
      if (surfaces.stack(point).filter((item) => item !== moving).length >= MAX_STACK) {
        throw new Refusal(`A tile holds at most ${MAX_STACK} pieces.`);
      }
    }
    const z = items.landing(request, moving, request.z);
    if (typeof z === 'string') throw new Refusal(z);
    return z;
  }

  /** Teleports placed one after the other become a pair. */
  #unpairedLabel(): string {
    const labels = this.world.items.where((item) => item.kind === 'teleport').map((item) => item.label);
    let pair = 1;
    while (labels.filter((label) => label === `pair ${pair}`).length > 1) pair++;
    return `pair ${pair}`;
  }
}
