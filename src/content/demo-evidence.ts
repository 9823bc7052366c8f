/** Which of the evidence that one player was sent the whole room could see. */
import { hasOwnerTag, taggedSides, withoutOwner } from '../protocol/owner-tag.js';
import type { Evidence } from '../protocol/shared-packets.js';

/** KFO-Server's own tags, which only a case manager needs. */
const KFO_TAGS = /<(?:can_hide_in|show_in_dark|can_take|editable)=[^>]*>\n?/gi;

/** KFO-Server's first item, which says whether the list is the area's or the player's own inventory. */
export function isInventorySwitch(item: Evidence | undefined): boolean {
  return item?.description.startsWith('Delete this piece of evidence to swap') === true;
}

export function untagged(item: Evidence): Evidence {
  return { ...item, description: withoutOwner(item).description.replace(KFO_TAGS, '') };
}

function contentOf(item: Evidence): string {
  return JSON.stringify([item.name, untagged(item).description, item.image]);
}

/** Follows a player's evidence lists, and gives the part of each that is no secret. */
export class PublicEvidence {
  #sent: readonly Evidence[] = [];
  #viewingInventory = false;
  readonly #presented = new Set<string>();

  /** `secretsAreMarked` says that an item with no `<owner=…>` tag is known to be public. */
  constructor(private readonly secretsAreMarked: boolean) {}

  get items(): Evidence[] {
    return this.#shown().map(untagged);
  }

  receive(items: readonly Evidence[]): void {
    this.#viewingInventory = isInventorySwitch(items[0]) && items[0]?.name === 'Inventory';
    if (!this.#viewingInventory) this.#sent = items;
  }

  /** Makes an item public. Turns its number in the player's list into its number in `items`, or 0 for none. */
  present(number: number): number {
    // Behind an inventory, the area's list may have changed unseen.
    const item = this.#viewingInventory ? undefined : this.#sent[number - 1];
    if (!item) return 0;
    this.#presented.add(contentOf(item));
    return this.#shown().indexOf(item) + 1;
  }

  #shown(): Evidence[] {
    return this.#sent.filter(
      (item) => !isInventorySwitch(item) && (this.#isPublic(item) || this.#presented.has(contentOf(item))),
    );
  }

  #isPublic(item: Evidence): boolean {
    if (!hasOwnerTag(item)) return this.secretsAreMarked;
    return !taggedSides(item) && !item.description.includes('<show_in_dark=2>');
  }
}
