import type { Case, Line, Role } from '../../case/case.js';
import { lineMessage } from '../../case/message.js';
import { folderOf, roleNamed, sameName } from '../../case/names.js';
import { type CharIni, parseCharIni } from '../../content/char-ini.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import type { Court } from '../game/court.js';
import type { Player } from '../game/player.js';

/** The roles of a case: the one that is left to a player, and the rest, whom the host plays. */
export class Company {
  /** Stands in for `{name}`. */
  counsel = '';
  /** Undefined if the player is a counsel from outside the cast. */
  readonly open: Role | undefined;

  constructor(
    private readonly court: Court,
    private readonly value: Case,
    private readonly inis: ReadonlyMap<string, CharIni>,
    role = value.counsel,
  ) {
    this.open = roleNamed(value, role);
  }

  get playerIsCounsel(): boolean {
    return this.open === roleNamed(this.value, this.value.counsel);
  }

  /** The roles whose characters no player may take. */
  get bots(): Role[] {
    return this.value.cast.filter((role) => !this.open || !sameName(folderOf(role), folderOf(this.open)));
  }

  /** The open role, if this player has its character. */
  roleOf({ character }: Player): Role | undefined {
    return character && this.open && sameName(character.name, folderOf(this.open)) ? this.open : undefined;
  }

  /** A counsel has enough to do, so their written lines are spoken for them. */
  isPlayers({ who }: Line): boolean {
    return !this.playerIsCounsel && roleNamed(this.value, who) === this.open;
  }

  sideOf(role: Role): string {
    return role.side || this.#ini(folderOf(role)).side;
  }

  message(line: Line, evidence: (name: string) => number): IcMessage {
    return lineMessage(this.value, line, {
      ini: (folder) => this.#ini(folder),
      charId: (folder) => this.court.charIdOf(folder),
      evidence,
      counsel: this.counsel,
    });
  }

  #ini(folder: string): CharIni {
    return this.inis.get(folder) ?? parseCharIni('', folder);
  }
}
