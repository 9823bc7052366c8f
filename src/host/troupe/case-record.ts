import type { Case, Item, Line } from '../../case/case.js';
import { broughtOutBy, mayKnow, openingItems } from '../../case/evidence.js';
import { folderOf, itemNamed } from '../../case/names.js';
import { ownedBy, withoutOwner } from '../../protocol/owner-tag.js';
import type { Area } from '../game/area.js';
import { type Exhibit, exhibitOf } from '../game/evidence-table.js';
import type { Player } from '../game/player.js';
import { CASE_AUTHOR, FIND_AUTHOR, isPlayersSecret, SCRIPT_AUTHOR } from '../game/secrets.js';
import type { Company } from './company.js';

/** A case's evidence in an area. A secret that only bots know is not put there until it comes out. */
export class CaseRecord {
  /** What the case itself has put in the record. */
  #issued = new Set<Item>();

  constructor(
    private readonly area: Area,
    private readonly value: Case,
    private readonly company: Company,
  ) {}

  /** Puts the evidence as these lines leave it, and keeps whatever players added themselves. */
  reset(played: readonly Line[]): void {
    const theirs = this.area.evidence.items.filter(
      (item) =>
        isPlayersSecret(item) ||
        (item.secret?.author !== FIND_AUTHOR && !this.value.evidence.some(({ name }) => name === item.name)),
    );
    this.#issued = new Set(openingItems(this.value));
    const opening = [...this.#issued].flatMap((item) => this.#exhibits(item));
    this.#set([...played.reduce((items, line) => this.#after(items, line), opening), ...theirs]);
  }

  /** Enters and reveals what a line does. */
  follow(line: Line): void {
    const items = this.#after(this.area.evidence.items, line);
    if (items !== this.area.evidence.items) this.#set(items);
  }

  /** Whether a player sees the item, or without one whether everyone does. Evidence that a player wrote is not it. */
  shows(item: Item, viewer?: Player): boolean {
    if (!this.#issued.has(item)) return false;
    const { area } = this;
    const seen = viewer ? area.evidenceFor(viewer) : area.evidence.items.filter(({ secret }) => !secret);
    const find = this.#findOf(item);
    return find ? seen.includes(find) : seen.some((exhibit) => isCopyOf(item, exhibit));
  }

  /** For a clue that has been found. */
  wasPresented(item: Item): boolean {
    return !this.#findOf(item) && this.area.evidence.items.some((one) => !one.secret && isCopyOf(item, one));
  }

  /** Makes a clue the secret of these players too. Nobody else is sent anything, so its moment tells them nothing. */
  confide(item: Item, keys: readonly string[]): void {
    const { area } = this;
    const { items } = area.evidence;
    if (this.shows(item)) return;
    this.#issued.add(item);
    const old = this.#findOf(item);
    const secret = { author: FIND_AUTHOR, sides: [...new Set([...(old?.secret?.sides ?? []), ...keys])] };
    // The tag names no side, since it would tell each that the other has found it too.
    const exhibit = { ...ownedBy(item, ['finder']), secret };
    void area.evidence.change({ items: old ? items.with(items.indexOf(old), exhibit) : [...items, exhibit] });
    for (const player of area.players)
      if (keys.includes(player.key)) player.send(area.evidencePacket(player));
  }

  /** Its place in the whole table plus one, or 0. */
  positionOf(name: string): number {
    return placeOf(this.area.evidence.items, itemNamed(this.value, name)) + 1;
  }

  #findOf(item: Item): Exhibit | undefined {
    return this.area.evidence.items.find(
      ({ name, secret }) => name === item.name && secret?.author === FIND_AUTHOR,
    );
  }

  #after<Items extends readonly Exhibit[]>(before: Items, line: Line): Items | Exhibit[] {
    let items: Items | Exhibit[] = before;
    const entering = itemNamed(this.value, line.enters);
    if (entering) this.#issued.add(entering);
    if (entering && placeOf(items, entering) < 0) items = [...items, ...this.#exhibits(entering)];
    for (const item of broughtOutBy(this.value, line)) {
      this.#issued.add(item);
      const place = placeOf(items, item);
      if (place < 0) items = [...items, withoutOwner(item)];
      else if (items[place]?.secret) items = items.with(place, withoutOwner(item));
    }
    return items;
  }

  /** The item as it joins the table, unless no player may see it. */
  #exhibits(item: Item): Exhibit[] {
    if (!item.secret) return [exhibitOf(item, SCRIPT_AUTHOR)];
    const role = this.company.open;
    if (!role || !mayKnow(item, role.name, '')) return [];
    const secret = { author: CASE_AUTHOR, sides: [folderOf(role).toLowerCase()] };
    // The tag is how a client knows to keep it out of what it shares.
    return [{ ...ownedBy(item, [this.company.sideOf(role)]), secret }];
  }

  #set(items: readonly Exhibit[]): void {
    // The next line may show the new item, so clients cannot wait for the disk.
    void this.area.evidence.change({ items });
    this.area.sendEvidence();
  }
}

function isCopyOf(item: Item, exhibit: Exhibit): boolean {
  return exhibit.name === item.name && withoutOwner(exhibit).description === withoutOwner(item).description;
}

function placeOf(items: readonly Exhibit[], wanted: Item | undefined): number {
  return items.findIndex((item) => item.name === wanted?.name && !isPlayersSecret(item));
}
