import { areaName } from '../../court/session/areas.js';
import { findEvidence, sameEvidence, type ListedEvidence } from '../../court/session/evidence.js';
import type { Evidence } from '../../protocol/shared-packets.js';
import { runTool } from '../visit/commands/tools.js';
import { whileLinked } from '../visit/link/answers.js';
import type { Visit } from '../visit/visit.js';
import type { Inventory } from './inventory.js';

/** A list of evidence that can be changed. The promises say whether the change was taken. */
export interface Shelf {
  readonly items: readonly ListedEvidence[];
  readonly reorderable: boolean;
  /** The area whose record it is. The player's own list has none. */
  readonly area?: string;
  add(item: Evidence): Promise<boolean>;
  edit(seen: ListedEvidence, item: Evidence): Promise<boolean>;
  remove(seen: ListedEvidence): void;
  swap(one: ListedEvidence, other: ListedEvidence): void;
}

/** A server that saves its evidence first, as ours does, sends the list after its other answers. */
const LIST_DELAY_MS = 2000;

/** Every shelf of one visit knows what the others have sent. */
const awaitedIn = new WeakMap<Visit, Set<string>>();

/** The list that the server shows. */
export class CourtShelf implements Shelf {
  /** The names of the player's own additions and edits that the server has yet to answer. */
  readonly awaited: Set<string>;

  constructor(private readonly visit: Visit) {
    this.awaited = awaitedIn.get(visit) ?? new Set();
    awaitedIn.set(visit, this.awaited);
  }

  get items(): readonly ListedEvidence[] {
    return this.visit.court.session.evidence;
  }

  get area(): string {
    return areaName(this.visit.court.session);
  }

  get reorderable(): boolean {
    const { dialect, evidenceSource } = this.visit.court.session;
    return dialect.tools.swapEvidence !== undefined && evidenceSource !== 'inventory';
  }

  /** Servers may write an owner tag into the description, so the item is known by its name. */
  add(item: Evidence): Promise<boolean> {
    const before = this.#namesakes(item);
    const send = (then: () => void): boolean => this.visit.actions.addEvidence(item, then);
    return this.#attempt(item, send, () => this.#namesakes(item) > before);
  }

  edit(seen: ListedEvidence, item: Evidence): Promise<boolean> {
    const copies = (): number => this.items.filter((other) => sameEvidence(other, seen)).length;
    const before = copies();
    const send = (then: () => void): boolean => this.visit.actions.editEvidence(seen, item, then);
    return this.#attempt(item, send, () => copies() < before && this.#namesakes(item) > 0);
  }

  remove(seen: ListedEvidence): void {
    this.visit.actions.deleteEvidence(seen);
  }

  /** As `remove`, for those who must wait: each deletion renumbers the rest. */
  discard(seen: ListedEvidence): Promise<boolean> {
    const before = this.#namesakes(seen);
    const send = (then: () => void): boolean => this.visit.actions.deleteEvidence(seen, then);
    return this.#attempt(seen, send, () => this.#namesakes(seen) < before);
  }

  swap(one: ListedEvidence, other: ListedEvidence): void {
    const first = this.visit.court.session.dialect.firstSwapNumber;
    const places = [one, other].map((item) => this.items.indexOf(item));
    if (places.includes(-1)) return;
    const [number, second] = places.map((place) => String(place + first));
    runTool(this.visit, 'swapEvidence', { number, other: second });
  }

  /** Whether the list is what the character carries, from which an item can be left in the area. */
  get droppable(): boolean {
    const { dialect, evidenceSource } = this.visit.court.session;
    return dialect.tools.dropEvidence !== undefined && evidenceSource === 'inventory';
  }

  drop(seen: ListedEvidence): void {
    const item = findEvidence(this.items, seen);
    if (item && this.droppable) runTool(this.visit, 'dropEvidence', { number: String(item.index) });
  }

  #namesakes(item: Evidence): number {
    return this.items.filter(({ name }) => name.trim() === item.name.trim()).length;
  }

  /** True once a list `shows` the change. False if none follows the server's answer, or the connection ends. */
  #attempt(
    item: Evidence,
    send: (onAnswered: () => void) => boolean,
    shows: () => boolean,
  ): Promise<boolean> {
    this.awaited.add(item.name);
    return whileLinked(this.visit, (finish, on) => {
      on('packet', ({ type }) => {
        if (type === 'LE' && shows()) finish(true);
      });
      if (!send(() => setTimeout(finish, LIST_DELAY_MS, false).unref())) finish(false);
    }).finally(() => this.awaited.delete(item.name));
  }
}

export function privateShelf(inventory: Inventory): Shelf {
  return {
    get items() {
      return inventory.items;
    },
    reorderable: true,
    add(item) {
      inventory.add([item]);
      return Promise.resolve(true);
    },
    edit(seen, item) {
      inventory.edit(seen, item);
      return Promise.resolve(true);
    },
    remove: (seen) => inventory.remove(seen),
    swap: (one, other) => inventory.swap(one, other),
  };
}
