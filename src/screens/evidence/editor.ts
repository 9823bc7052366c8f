import { findEvidence, sameEvidence, type ListedEvidence } from '../../court/session/evidence.js';
import type { Evidence } from '../../protocol/shared-packets.js';
import { TextEdit } from '../../ui/text-edit.js';
import type { Shelf } from './shelves.js';

const BLANK: Evidence = { name: '', description: '', image: 'empty.png' };

/** One item being written. The player's text stays in it until the shelf has taken it. */
export class EvidenceEditor {
  readonly name: TextEdit;
  readonly description: TextEdit;
  readonly image: TextEdit;
  status: 'writing' | 'saving' | 'refused' | 'closed' = 'writing';

  constructor(
    private readonly shelf: Shelf,
    /** The version that the player started from; none for a new item. */
    private seen?: ListedEvidence,
  ) {
    const { name, description, image } = seen ?? BLANK;
    this.name = new TextEdit(name);
    this.description = new TextEdit(description);
    this.image = new TextEdit(image);
  }

  get isNew(): boolean {
    return this.seen === undefined;
  }

  get item(): Evidence {
    const image = this.image.text.trim() || BLANK.image;
    return { name: this.name.text, description: this.description.text, image };
  }

  get edited(): boolean {
    const { name, description, image } = this;
    const written = { name: name.text, description: description.text, image: image.text };
    return !sameEvidence(written, this.seen ?? BLANK);
  }

  /** What somebody else has done to the item meanwhile: their version of it, or that it has gone. */
  get conflict(): ListedEvidence | 'removed' | undefined {
    const { seen, status } = this;
    if (!seen || status === 'saving') return undefined;
    const current = findEvidence(this.shelf.items, seen);
    if (!current) return 'removed';
    return sameEvidence(current, seen) ? undefined : current;
  }

  /** Each field can undo this. */
  adopt(theirs: ListedEvidence): void {
    this.seen = theirs;
    for (const key of ['name', 'description', 'image'] as const) this[key].set(theirs[key]);
  }

  /** Writes over the item as it now stands, or adds it if it has gone or `asNew` is set. */
  async save(asNew = false): Promise<void> {
    const { item, seen, shelf } = this;
    const current = seen && !asNew ? findEvidence(shelf.items, seen) : undefined;
    this.status = 'saving';
    const taken = current
      ? sameEvidence(current, item) || (await shelf.edit(current, item))
      : await shelf.add(item);
    this.status = taken ? 'closed' : 'refused';
  }
}
