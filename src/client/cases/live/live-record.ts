import type { Item } from '../../../case/case.js';
import { sameName } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { areaName } from '../../../court/session/areas.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import { hasOwnerTag, ownedBy, taggedSides, withoutOwner } from '../../../protocol/owner-tag.js';
import type { Evidence } from '../../../protocol/shared-packets.js';
import { CourtShelf } from '../../evidence/shelves.js';
import { isInCharge } from '../../visit/commands/cm-seat.js';
import type { Answers } from '../../visit/commands/command-line.js';
import { useTool } from '../../visit/commands/tools.js';
import type { Visit } from '../../visit/visit.js';

/** A case's evidence in a server's court record. An item is known there by its name. */
export class LiveRecord {
  readonly #shelf: CourtShelf;

  constructor(private readonly visit: Visit) {
    this.#shelf = new CourtShelf(visit);
  }

  /** Whether the server's list is the area's, and not what the character carries. */
  get inView(): boolean {
    return this.visit.court.session.evidenceSource !== 'inventory';
  }

  find({ name }: Pick<Evidence, 'name'>): ListedEvidence | undefined {
    return this.inView ? this.#shelf.items.find((listed) => sameName(listed.name, name)) : undefined;
  }

  stateOf(item: Item): 'absent' | 'hidden' | 'shown' {
    const listed = this.find(item);
    if (!listed) return 'absent';
    return taggedSides(listed) ? 'hidden' : 'shown';
  }

  /** Puts an item before everyone. Some servers hide whatever a CM adds, until it is edited. */
  async show(item: Item): Promise<boolean> {
    if (!this.inView || (!this.find(item) && !(await this.#shelf.add(withoutOwner(item))))) return false;
    const listed = this.find(item);
    return listed !== undefined && (!taggedSides(listed) || this.#shelf.edit(listed, ownedBy(item, ['all'])));
  }

  /** Moves a player to the side from which these secrets are seen. */
  async giveSide(secrets: readonly Item[], player: Answers): Promise<void> {
    if (secrets.length === 0 || !this.#mayHide) return;
    await useTool(this.visit, 'moveToSide', player);
    // akashi sends them no new list until some item is edited.
    const listed = secrets.map((item) => this.find(item)).find(Boolean);
    if (listed) this.visit.actions.editEvidence(listed, listed);
  }

  get #mayHide(): boolean {
    const { session } = this.visit.court;
    return session.dialect.hidesEvidence && this.inView && isInCharge(session);
  }

  /**
   * Enters secrets for the sides that may see each. A blank item goes first, and becomes the secret only if the
   * server has shown that it now hides items. Whatever is left stays on this computer.
   */
  async hide(secrets: readonly { readonly item: Item; readonly sides: readonly string[] }[]): Promise<void> {
    const { session } = this.visit.court;
    const { nowHidesEvidence, choices } = session.dialect;
    const wanted = secrets.filter(({ item, sides }) => sides.length > 0 && !this.find(item));
    if (wanted.length === 0 || !this.#mayHide) return;
    const { told } = await useTool(this.visit, 'evidenceMode', { choice: choices.hidden });
    const blank = { name: t('Sealed item'), description: '', image: '' };
    for (const { item, sides } of wanted) {
      const listed = this.find(blank) ?? ((await this.#shelf.add(blank)) ? this.find(blank) : undefined);
      if (!listed) return;
      const sameArea = areaName(this.visit.court.session) === areaName(session);
      const hides = nowHidesEvidence?.test(told) ?? hasOwnerTag(listed);
      if (hides && sameArea && (await this.#shelf.edit(listed, ownedBy(item, sides)))) continue;
      await this.#shelf.discard(listed);
      return;
    }
  }
}
