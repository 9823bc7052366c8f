import type { Case, Id, Line, Scene } from '../../case/case.js';
import { linesBefore, openingCues, recited, winningPath } from '../../case/cues.js';
import { findLine, linesAt } from '../../case/edit.js';
import { counselName } from '../../case/message.js';
import { itemNamed } from '../../case/names.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import { FULL_BAR, PENALTY_BARS } from '../../protocol/shared-packets.js';
import type { Area, AreaWatcher } from '../game/area.js';
import type { Player } from '../game/player.js';
import type { Company } from './company.js';
import type { Performance } from './performance.js';

const BACK = /^\W*(back|previous)\W*$|^\s*<\s*$/i;

const openingOf = (scene: Scene): Line[] => openingCues(scene).map(({ line }) => line);

/** The rules of a scripted trial: what each line from a player makes the cast do next. */
export class Trial implements AreaWatcher {
  #scene: Scene | undefined;
  #statement = 0;
  #begun = false;
  /** Coming back to the area does not start it again for these. */
  readonly #finishers = new WeakSet<Player>();
  readonly #briefed = new WeakSet<Player>();

  constructor(
    private readonly area: Area,
    private readonly value: Case,
    private readonly company: Company,
    private readonly performance: Performance,
    /** The line that it starts from, in a rehearsal. */
    private readonly from: Id = '',
  ) {}

  entered(player: Player): void {
    this.changed(player);
  }

  changed(player: Player): void {
    this.#brief(player);
    if (player.character && !this.#begun && !this.#finishers.has(player)) this.start(player);
  }

  left(): void {
    if ([...this.area.players].some(({ character }) => character)) return;
    this.#conclude([]);
    this.#begun = false;
  }

  start(player: Player): void {
    this.#begun = true;
    const { value, company, from } = this;
    const isOutsider = company.playerIsCounsel && !company.roleOf(player);
    company.counsel = (isOutsider ? player.character?.name : undefined) ?? counselName(value);
    this.performance.setScene(linesBefore(value, from));
    for (const bar of PENALTY_BARS) this.area.setPenalty(bar, FULL_BAR);
    if (company.playerIsCounsel) this.#resume();
    else this.finish(this.#runThrough());
  }

  /** Ends the trial for everyone here, with these last lines. */
  finish(lines: readonly Line[]): void {
    for (const player of this.area.players) this.#finishers.add(player);
    this.#conclude(lines);
  }

  spoke(message: IcMessage, player: Player | undefined): void {
    if (!player) return;
    const { underWay, awaitsReply } = this.performance;
    this.performance.yieldTo(message);
    if (!this.#scene) return;
    if (!underWay) this.#examine(this.#scene, message);
    else if (message.shout && !awaitsReply)
      player.tell('The court notes your enthusiasm. Shouts count once it is your turn.');
  }

  #conclude(lines: readonly Line[]): void {
    this.#scene = undefined;
    this.performance.play(lines);
  }

  #brief(player: Player): void {
    const role = this.company.roleOf(player);
    if (!role?.brief || this.#briefed.has(player)) return;
    this.#briefed.add(player);
    player.tell(`Your brief as ${role.name}, which nobody else sees:\n${role.brief}`);
  }

  /** With the counsel played by the host, the case runs along its winning path. */
  #runThrough(): readonly Line[] {
    const path = winningPath(this.value, 'all').map(({ line }) => line);
    const at = path.findIndex(({ id }) => id === this.from);
    const aside = at < 0 ? findLine(this.value, this.from) : undefined;
    return aside ? linesAt(this.value, aside.place).slice(aside.index) : path.slice(Math.max(0, at));
  }

  #resume(): void {
    const { scenes } = this.value;
    const found = findLine(this.value, this.from);
    if (!found) {
      this.#open(0);
      return;
    }
    const { place, index } = found;
    const rest = linesAt(this.value, place).slice(index);
    const scene = scenes.find(({ id, statements }) =>
      place.scene === undefined ? statements.length > 0 : id === place.scene,
    );
    const inOpening = scene ? openingOf(scene).findIndex(({ id }) => id === this.from) : -1;
    if (!scene || place.part === 'won' || place.part === 'lost') this.finish(rest);
    else if (inOpening >= 0) this.#open(scenes.indexOf(scene), inOpening);
    else if (place.part === 'statements') this.#turnTo(scene, index);
    else if (place.part === 'pressed')
      this.#turnTo(scene, scene.statements.findIndex(({ id }) => id === place.statement) + 1, rest);
    else this.#turnTo(scene, 0, rest);
  }

  /** Plays on from a scene to the next cross-examination, or to the verdict. */
  #open(index: number, skipped = 0, first: readonly Line[] = []): void {
    const ahead = this.value.scenes.slice(index);
    const next = ahead.find(({ statements }) => statements.length > 0);
    const played = next ? ahead.slice(0, ahead.indexOf(next) + 1) : ahead;
    const lines = [...first, ...played.flatMap(openingOf).slice(skipped)];
    if (next) this.#turnTo(next, 0, lines);
    else this.finish([...lines, ...this.value.won]);
  }

  #examine(scene: Scene, { shout, evidence, text }: IcMessage): void {
    const at = this.#statement;
    const statement = scene.statements[at];
    const presented = this.area.evidence.items[evidence - 1];
    if (shout?.kind === 'holdit') {
      this.#turnTo(scene, at + 1, statement?.pressed);
      return;
    }
    if (!shout && !presented) {
      this.#turnTo(scene, BACK.test(text) ? Math.max(0, at - 1) : at + 1);
      return;
    }
    if (!shout || !presented) {
      this.#turnTo(scene, at, this.value.emptyHanded);
      return;
    }
    if (presented.name === itemNamed(this.value, statement?.answer ?? '')?.name) {
      this.#open(this.value.scenes.indexOf(scene) + 1);
      return;
    }

    const left = Math.max(0, this.area.penalties.defense - this.value.penalty);
    this.area.setPenalty('defense', left);
    if (left === 0) this.finish(this.value.lost);
    else this.#turnTo(scene, at, this.value.wrong);
  }

  /** Plays `first`, then a statement, and waits. Past the last statement come the hint and the first again. */
  #turnTo(scene: Scene, index: number, first: readonly Line[] = []): void {
    const statement = scene.statements[index];
    if (statement) {
      [this.#scene, this.#statement] = [scene, index];
      this.performance.play([...first, recited(scene, statement)]);
    } else if (scene.statements.some(({ answer }) => answer !== '')) {
      this.#turnTo(scene, 0, [...first, ...scene.hint]);
    } else {
      // A testimony that is still being written must not end the rehearsal.
      this.#open(this.value.scenes.indexOf(scene) + 1, 0, first);
    }
  }
}
