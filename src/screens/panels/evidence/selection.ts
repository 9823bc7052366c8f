import { findEvidence, type ListedEvidence } from '../../../court/session/evidence.js';

/** The item that is open. It follows the item as the list changes around it. */
export class Selection {
  #seen: ListedEvidence | undefined;
  #list: readonly ListedEvidence[] = [];

  select(item: ListedEvidence | undefined): void {
    this.#seen = item;
    this.#list = [];
  }

  in(items: readonly ListedEvidence[]): ListedEvidence | undefined {
    const seen = this.#seen;
    if (!seen || items === this.#list) return seen;
    const renamed = items.length === this.#list.length && items.find(({ index }) => index === seen.index);
    this.#list = items;
    return (this.#seen = findEvidence(items, seen) ?? (renamed || undefined));
  }
}
