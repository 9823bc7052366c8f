import type { Case, Item, Line } from '../../case/case.js';
import { broughtOutBy, evidenceOf, mayKnow } from '../../case/evidence.js';
import { folderOf, itemNamed } from '../../case/names.js';
import type { Area } from '../game/area.js';
import { type Exhibit, exhibitOf } from '../game/evidence-table.js';
import { CASE_AUTHOR, isPlayersSecret, SCRIPT_AUTHOR } from '../game/secrets.js';
import type { Company } from './company.js';

/** A case's evidence in an area. A secret that only bots know is not put there until it comes out. */
export class CaseRecord {
  constructor(
    private readonly area: Area,
    private readonly value: Case,
    private readonly company: Company,
  ) {}

  /** Puts the evidence as these lines leave it, and keeps whatever players added themselves. */
  reset(played: readonly Line[]): void {
    const theirs = this.area.evidence.items.filter(
      (item) => isPlayersSecret(item) || !this.value.evidence.some(({ name }) => name === item.name),
    );
    const opening = this.value.evidence.filter(({ later }) => !later).flatMap((item) => this.#exhibits(item));
    this.#set([...played.reduce((items, line) => this.#after(items, line), opening), ...theirs]);
  }

  /** Enters and reveals what a line does. */
  follow(line: Line): void {
    const items = this.#after(this.area.evidence.items, line);
    if (items !== this.area.evidence.items) this.#set(items);
  }

  /** Its place in the whole table plus one, or 0. */
  positionOf(name: string): number {
    return placeOf(this.area.evidence.items, itemNamed(this.value, name)) + 1;
  }

  #after<Items extends readonly Exhibit[]>(before: Items, line: Line): Items | Exhibit[] {
    let items: Items | Exhibit[] = before;
    const entering = itemNamed(this.value, line.enters);
    if (entering && placeOf(items, entering) < 0) items = [...items, ...this.#exhibits(entering)];
    for (const item of broughtOutBy(this.value, line)) {
      const place = placeOf(items, item);
      if (place < 0) items = [...items, evidenceOf(item)];
      else if (items[place]?.secret) items = items.with(place, evidenceOf(item));
    }
    return items;
  }

  /** The item as it joins the table, unless no player may see it. */
  #exhibits(item: Item): Exhibit[] {
    if (!item.secret)
      return [exhibitOf(item, this.area.evidence.mode === 'hidden' ? SCRIPT_AUTHOR : undefined)];
    const role = this.company.open;
    if (!role || !mayKnow(item, role.name, '')) return [];
    const { description, ...rest } = evidenceOf(item);
    // The tag is how a client knows to keep it out of what it shares.
    const tagged = `<owner=${this.company.sideOf(role)}>\n${description}`;
    return [
      {
        ...rest,
        description: tagged,
        secret: { author: CASE_AUTHOR, sides: [folderOf(role).toLowerCase()] },
      },
    ];
  }

  #set(items: readonly Exhibit[]): void {
    // The next line may show the new item, so clients cannot wait for the disk.
    void this.area.evidence.change({ items });
    this.area.sendEvidence();
  }
}

function placeOf(items: readonly Exhibit[], wanted: Item | undefined): number {
  return items.findIndex((item) => item.name === wanted?.name && !isPlayersSecret(item));
}
