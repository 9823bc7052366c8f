import { FULL_BAR, PENALTY_BARS } from '../../protocol/shared-packets.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import type { Area, AreaWatcher } from '../game/area.js';
import type { Player } from '../game/player.js';
import type { Performance } from './performance.js';
import type { Beat, Round, Script, Statement } from './script.js';

const GREEN = 1;
const BACK = /^\W*(back|previous)\W*$|^\s*<\s*$/i;

const recited = (round: Round, statement: Statement): Beat => ({
  ...statement,
  color: round.testimony ? GREEN : 0,
});

/** The rules of a scripted trial: what each line from a player makes the cast do next. */
export class Trial implements AreaWatcher {
  #round: Round | undefined;
  #statement = 0;
  #begun = false;
  /** Coming back to the area does not start it again for these. */
  readonly #finishers = new WeakSet<Player>();

  constructor(
    private readonly area: Area,
    private readonly script: Script,
    private readonly performance: Performance,
  ) {}

  entered(player: Player): void {
    this.changed(player);
  }

  changed(player: Player): void {
    if (player.character && !this.#begun && !this.#finishers.has(player)) this.start(player);
  }

  left(): void {
    if ([...this.area.players].some(({ character }) => character)) return;
    this.#conclude([]);
    this.#begun = false;
  }

  start(player: Player): void {
    this.#begun = true;
    this.performance.counsel = player.character?.name ?? 'Counsel';
    this.performance.resetEvidence();
    for (const bar of PENALTY_BARS) this.area.setPenalty(bar, FULL_BAR);
    this.#openRound(0);
  }

  /** Ends the trial for everyone here, with these last beats. */
  finish(beats: readonly Beat[]): void {
    for (const player of this.area.players) this.#finishers.add(player);
    this.#conclude(beats);
  }

  spoke(message: IcMessage, player: Player | undefined): void {
    if (!player) return;
    const { underWay, awaitsReply } = this.performance;
    this.performance.yieldTo(message);
    if (!this.#round) return;
    if (!underWay) this.#examine(this.#round, message);
    else if (message.shout && !awaitsReply)
      player.tell('The court notes your enthusiasm. Shouts count once it is your turn.');
  }

  #conclude(beats: readonly Beat[]): void {
    this.#round = undefined;
    this.performance.play(beats);
  }

  #openRound(index: number): void {
    const round = this.script.rounds[index];
    if (!round) {
      this.finish(this.script.won);
      return;
    }
    this.#round = round;
    const testimony: Beat[] = [
      { banner: 'testimony' },
      ...round.statements,
      ...round.briefing,
      { banner: 'cross-examination' },
    ];
    this.#turnTo(round, 0, [...round.opening, ...(round.testimony ? testimony : round.briefing)]);
  }

  #examine(round: Round, { shout, evidence, text }: IcMessage): void {
    const at = this.#statement;
    const statement = round.statements[at];
    const presented = this.area.evidence.items[evidence - 1];
    if (shout?.kind === 'holdit') {
      this.#turnTo(round, at + 1, statement?.pressed);
      return;
    }
    if (!shout && !presented) {
      this.#turnTo(round, BACK.test(text) ? Math.max(0, at - 1) : at + 1);
      return;
    }
    if (!shout || !presented) {
      this.#turnTo(round, at, this.script.empty_handed);
      return;
    }
    if (presented.name === statement?.answer) {
      this.#openRound(this.script.rounds.indexOf(round) + 1);
      return;
    }

    const left = Math.max(0, this.area.penalties.defense - this.script.penalty);
    this.area.setPenalty('defense', left);
    if (left === 0) this.finish(this.script.lost);
    else this.#turnTo(round, at, this.script.wrong);
  }

  /** Plays `first`, then a statement, and waits. Past the last statement come the hint and the first again. */
  #turnTo(round: Round, index: number, first: readonly Beat[] = []): void {
    const statement = round.statements[index];
    if (!statement) {
      this.#turnTo(round, 0, [...first, ...round.hint]);
      return;
    }
    this.#statement = index;
    this.performance.play([...first, recited(round, statement)]);
  }
}
