import type { Shelf } from '../../../client/evidence/shelves.js';
import type { Drafts, Fields, Kept, LeftDraft } from '../../../client/visit/drafts.js';
import { findEvidence, sameEvidence, type ListedEvidence } from '../../../court/session/evidence.js';
import type { Evidence } from '../../../protocol/shared-packets.js';
import { TextEdit } from '../../../ui/text-edit.js';

export const EVIDENCE_DRAFTS = 'evidence';

const BLANK: Evidence = { name: '', description: '', image: 'empty.png' };

let opened = 0;

/** One item being written. The player's text stays in it until the shelf has taken it. */
export class EvidenceEditor {
  /** Tells its widgets from those of the editor before it. */
  readonly key = `editor ${(opened += 1)}`;
  readonly name: TextEdit;
  readonly description: TextEdit;
  readonly image: TextEdit;
  status: 'writing' | 'saving' | 'refused' | 'closed' = 'writing';
  #kept: Kept | undefined;
  /** Where it was opened, which a move or a reconnection does not change. */
  readonly #area: string | undefined;

  constructor(
    private readonly shelf: Shelf,
    /** The version that the player started from; none for a new item. */
    private seen?: ListedEvidence,
  ) {
    const { name, description, image } = seen ?? BLANK;
    this.#area = shelf.area;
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

  /** Keeps the text as a draft until the editor closes. Call it whenever the fields have been drawn. */
  keep(drafts: Drafts, from?: LeftDraft): void {
    this.#kept ??= drafts.keep(EVIDENCE_DRAFTS, from);
    this.#kept.write(this.status !== 'closed' && this.edited ? this.#fields() : undefined);
  }

  close(): void {
    this.status = 'closed';
    this.#kept?.write(undefined);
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
    if (taken) this.close();
    else this.status = 'refused';
  }

  #fields(): Fields {
    const { seen } = this;
    return {
      ...this.item,
      ...(this.#area !== undefined && { area: this.#area }),
      ...(seen && {
        seenName: seen.name,
        seenDescription: seen.description,
        seenImage: seen.image,
        seenIndex: String(seen.index),
      }),
    };
  }
}
