import type { Case, Item, Role } from '../../../case/case.js';
import { isSecret, mayKnow } from '../../../case/evidence.js';
import { folderOf, roleNamed, sameName } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { type CharIni, parseCharIni } from '../../../content/char-ini.js';
import { taggedSides, withoutOwner } from '../../../protocol/owner-tag.js';
import { type Person, peopleOf } from '../../visit/people.js';
import type { Visit } from '../../visit/visit.js';
import { loadCast } from '../case-art.js';
import type { Progress } from './saved-runs.js';

/** Most characters stand there, so it is no place for a secret. */
const COMMON_SIDE = 'wit';

/** A case's roles on a server: who plays each, and what each may know. */
export class LiveCast {
  #inis = new Map<string, CharIni>();

  constructor(
    private readonly visit: Visit,
    private readonly run: { readonly value: Case; readonly progress: Progress },
  ) {}

  async load(): Promise<void> {
    this.#inis = await loadCast(this.visit.court.library, this.run.value);
  }

  /** The other players in the area. */
  get company(): Person[] {
    const { session } = this.visit.court;
    return peopleOf(session).filter(({ own, area }) => !own && area === session.area);
  }

  iniOf(folder: string): CharIni {
    return this.#inis.get(folder) ?? parseCharIni('', folder);
  }

  hasArt(role: Role): boolean {
    return this.#inis.has(folderOf(role));
  }

  /** Until the host says, a role is played by whoever here has its character. */
  isPlayed(who: string): boolean {
    const role = roleNamed(this.run.value, who);
    if (!role) return false;
    const chosen = Object.entries(this.run.progress.played).find(([name]) => name === role.name)?.[1];
    return chosen ?? this.company.some(({ character }) => sameName(character, folderOf(role)));
  }

  sideOf(role: Role): string {
    const counsels = role === roleNamed(this.run.value, this.run.value.counsel);
    return (
      role.side ||
      (this.#inis.get(folderOf(role))?.side ?? (counsels ? 'def' : COMMON_SIDE))
    ).toLowerCase();
  }

  knows(role: Role, item: Item): boolean {
    return isSecret(item) && mayKnow(item, role.name, this.sideOf(role));
  }

  /** Servers hide by side. A side gets a secret if a player there needs it, and every role there may know it. */
  sidesFor(item: Item): string[] {
    const { cast, counsel } = this.run.value;
    const needs = (role: Role): boolean =>
      this.knows(role, item) && (this.isPlayed(role.name) || sameName(role.name, counsel));
    const sides = item.secret
      ? cast.filter(needs).map((role) => this.sideOf(role))
      : (taggedSides(item) ?? []);
    const isSafe = (side: string): boolean =>
      /^[\w-]+$/.test(side) &&
      !['all', 'none', COMMON_SIDE].includes(side) &&
      cast.every((role) => this.sideOf(role) !== side || this.knows(role, item));
    return [...new Set(sides)].filter(isSafe);
  }

  /** A role's brief, with those of these secrets that it may know. */
  briefOf(role: Role, secrets: readonly Item[]): string {
    const own = secrets.filter((item) => this.knows(role, item)).map(withoutOwner);
    const listed = own.map(
      ({ name, description }) => `${t('Secret evidence: {name}.', { name })} ${description}`,
    );
    return [role.brief, ...listed].join('\n').trim();
  }
}
