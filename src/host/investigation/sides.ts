import type { Case, Item } from '../../case/case.js';
import { isPublic } from '../../case/evidence.js';
import type { Area } from '../game/area.js';
import type { Player } from '../game/player.js';
import { setSide } from '../game/presence.js';
import { refuse } from '../problems.js';
import type { CaseRecord } from '../troupe/case-record.js';
import type { Company } from '../troupe/company.js';
import type { Member, Run, StoredFind } from '../troupe/progress.js';

export type Source = Pick<StoredFind, 'by' | 'place' | 'source'>;

/** Who searches for which side, and what each knows. Anyone may change where they stand, so a side is joined once, in public. */
export class Sides {
  constructor(
    private readonly area: Area,
    private readonly value: Case,
    private readonly company: Company,
    private readonly record: CaseRecord,
    private readonly run: Run,
  ) {}

  get names(): string[] {
    return [...new Set(this.run.members.map(({ side }) => side))];
  }

  /** The side that will cross-examine. */
  get counsel(): string | undefined {
    const { names, company } = this;
    const wanted = [company.open && company.sideOf(company.open).toLowerCase(), 'def'];
    return wanted.find((side) => side !== undefined && names.includes(side)) ?? names[0];
  }

  memberOf({ key }: Pick<Player, 'key'>): Member | undefined {
    return this.run.members.find((member) => member.key === key);
  }

  membersOf(side: string): Member[] {
    return this.run.members.filter((member) => member.side === side);
  }

  playersOf(side: string): Player[] {
    return [...this.area.players].filter((player) => this.memberOf(player)?.side === side);
  }

  /** The CMs who have a seat and no side. */
  get overseers(): Player[] {
    return [...this.area.managers].filter((player) => !this.memberOf(player));
  }

  /** Without `side`, it is their role's, or else where they stand. */
  enlist(player: Player, place: string, side?: string): Member {
    const role = this.company.roleOf(player);
    const joined = (side ?? (role ? this.company.sideOf(role) : player.side)).toLowerCase();
    if (this.run.finds.some((find) => find.side !== joined && find.overseers.includes(player.key)))
      refuse('A CM who has seen one side’s finds cannot search for another.');
    const member = this.memberOf(player) ?? {
      key: player.key,
      side: joined,
      place,
      hand: '',
      visited: [],
      done: [],
    };
    member.side = joined;
    if (!this.run.members.includes(member)) this.run.members.push(member);
    this.area.announce(`${player.label} investigates for ${joined}.`);
    return member;
  }

  discharge(player: Player): void {
    this.run.members = this.run.members.filter(({ key }) => key !== player.key);
    this.area.announce(`${player.label} investigates for nobody.`);
  }

  /** AO2-Client gives up its side for one that a place's background has, so each is sent theirs again. */
  takeStands(): void {
    for (const side of this.names) {
      for (const player of this.playersOf(side)) {
        if (player.side === side) player.send({ type: 'SP', side });
        else setSide(player, side);
      }
    }
  }

  findsOf(key: string): StoredFind[] {
    return this.run.finds.filter(
      (find, at, all) =>
        all.findIndex(({ clue, holders }) => clue === find.clue && holders.includes(key)) === at,
    );
  }

  /** The case's evidence that is theirs to use. */
  itemsOf(key: string): Set<Item> {
    const found = this.findsOf(key).map(({ clue }) => clue);
    const viewer = [...this.area.players].find((player) => player.key === key);
    return new Set(
      this.value.evidence.filter(
        (item) => found.includes(item.name) || isPublic(this.value, item) || this.record.shows(item, viewer),
      ),
    );
  }

  /** Gives a clue to those of a side who lack it, and says whether any did. */
  give(side: string, item: Item, source: Source): boolean {
    const holders = this.membersOf(side)
      .map(({ key }) => key)
      .filter((key) => !this.itemsOf(key).has(item));
    if (holders.length === 0) return false;
    const { overseers } = this;
    this.run.finds.push({
      clue: item.name,
      side,
      ...source,
      holders,
      overseers: overseers.map(({ key }) => key),
    });
    this.record.confide(item, holders);
    const whence =
      source.by === '' ? source.source : `${source.by}, from ${source.source} in ${source.place}`;
    for (const player of this.playersOf(side).filter(({ key }) => holders.includes(key)))
      player.tell(`New evidence: ${item.name} (${whence}). It is your side’s secret until it is presented.`);
    for (const player of overseers) player.tell(`${side} now has ${item.name} (${whence}).`);
    return true;
  }

  noteDone(side: string, id: string): void {
    for (const { done } of this.membersOf(side)) if (!done.includes(id)) done.push(id);
  }
}
