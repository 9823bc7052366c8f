import { sameEvidence, type ListedEvidence } from '../../court/session/evidence.js';
import type { Family } from '../../protocol/quirks.js';
import type { Evidence } from '../../protocol/shared-packets.js';
import type { Visit } from '../visit/visit.js';
import type { Inventory } from './inventory.js';

/** A list of evidence that can be changed. The promises say whether the change was taken. */
export interface Shelf {
  readonly items: readonly ListedEvidence[];
  readonly reorderable: boolean;
  add(item: Evidence): Promise<boolean>;
  edit(seen: ListedEvidence, item: Evidence): Promise<boolean>;
  remove(seen: ListedEvidence): void;
  swap(one: ListedEvidence, other: ListedEvidence): void;
}

/** What `/evidence_swap` calls the first item, in the families that have it. */
const FIRST_SWAP_NUMBER: Partial<Record<Family, number>> = { akashi: 0, assize: 0, kfo: 1 };

/** The list that the server shows. */
export class CourtShelf implements Shelf {
  constructor(private readonly visit: Visit) {}

  get items(): readonly ListedEvidence[] {
    return this.visit.court.session.evidence;
  }

  get reorderable(): boolean {
    const { quirks, evidenceSource } = this.visit.court.session;
    return quirks.family in FIRST_SWAP_NUMBER && evidenceSource !== 'inventory';
  }

  /** Servers may write an owner tag into the description, so the item is known by its name. */
  async add(item: Evidence): Promise<boolean> {
    const namesakes = (): number => this.items.filter(({ name }) => name.trim() === item.name.trim()).length;
    const before = namesakes();
    return (
      (await this.#answered((then) => this.visit.actions.addEvidence(item, then))) && namesakes() > before
    );
  }

  async edit(seen: ListedEvidence, item: Evidence): Promise<boolean> {
    if (!(await this.#answered((then) => this.visit.actions.editEvidence(seen, item, then)))) return false;
    const untouched = this.items.some((it) => it.index === seen.index && sameEvidence(it, seen));
    return !untouched && this.items.some(({ name }) => name.trim() === item.name.trim());
  }

  remove(seen: ListedEvidence): void {
    this.visit.actions.deleteEvidence(seen);
  }

  swap(one: ListedEvidence, other: ListedEvidence): void {
    const first = FIRST_SWAP_NUMBER[this.visit.court.session.quirks.family];
    const places = [one, other].map((item) => this.items.indexOf(item));
    if (first === undefined || places.includes(-1)) return;
    this.visit.ooc.say(`/evidence_swap ${places.map((place) => place + first).join(' ')}`);
  }

  /** False if nothing was sent, or the connection ended first. */
  #answered(send: (onAnswered: () => void) => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      const finish = (answered: boolean): void => {
        stop();
        resolve(answered);
      };
      const stop = this.visit.court.events.on('link', () => finish(false));
      if (!send(() => finish(true))) finish(false);
    });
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
