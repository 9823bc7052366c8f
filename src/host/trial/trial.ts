import { type Id, lastCue, type Line, newLine, type Scene } from '../../case/case.js';
import { linesBefore, openingCues, recited, winningPath } from '../../case/cues.js';
import { findLine, linesAt, linesOfPlace } from '../../case/edit.js';
import { placesOf } from '../../case/explore.js';
import { counselName } from '../../case/message.js';
import { itemNamed } from '../../case/names.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import { FULL_BAR, PENALTY_BARS, STOP_TRACK } from '../../protocol/shared-packets.js';
import type { Choice, Step } from '../../room/case-messages.js';
import type { FloorCommand } from '../../room/commands.js';
import type { Playbill } from '../floor/floors.js';
import type { AreaWatcher } from '../game/area.js';
import type { Player } from '../game/player.js';
import { requireParticipant } from '../game/rights.js';
import { Investigations, linesBeforeScene } from '../investigation/investigations.js';
import { takeRequest } from '../investigation/requests.js';
import { refuse } from '../problems.js';
import type { Beat } from '../troupe/performance.js';
import type { Troupe } from '../troupe/troupe.js';
import { Choices, type Offer } from './choices.js';

const BACK = /^\W*(back|previous)\W*$|^\s*<\s*$/i;

const openingOf = (scene: Scene): Line[] => openingCues(scene).map(({ line }) => line);

/** The rules of a scripted trial: what each line from a player makes the cast do next. */
export class Trial implements AreaWatcher, Playbill {
  readonly investigations: Investigations;
  #scene: Scene | undefined;
  #statement = 0;
  /** It starts for the first player who comes, and not for any who are here when it is staged. */
  #begun: boolean;
  /** Coming back to the area does not start it again for these. */
  readonly #finishers = new WeakSet<Player>();
  readonly #briefed = new WeakSet<Player>();
  readonly #choices: Choices;

  constructor(
    private readonly troupe: Troupe,
    /** The line that it starts from, in a rehearsal. */
    private readonly from: Id = '',
  ) {
    this.#begun = this.#hasPlayers;
    this.investigations = new Investigations(troupe);
    this.#choices = new Choices(troupe, () => this.#offer());
  }

  get isOver(): boolean {
    return !this.#scene && !this.troupe.performance.underWay && !this.investigations.current;
  }

  get #hasPlayers(): boolean {
    return [...this.troupe.area.players].some(({ character }) => character);
  }

  entered(player: Player): void {
    this.investigations.current?.admit(player);
    this.changed(player);
  }

  changed(player: Player): void {
    this.#brief(player);
    this.investigations.current?.views.refresh();
    if (player.character && !this.#begun && !this.#finishers.has(player)) this.#start(player);
  }

  left(player: Player): void {
    const inquiry = this.investigations.current;
    inquiry?.grounds.forget(player);
    inquiry?.views.refresh();
    if (!this.#hasPlayers) this.close();
  }

  /** Stops it where it stands, and keeps its progress. */
  close(): void {
    this.investigations.suspend();
    this.#conclude([]);
    this.#begun = false;
  }

  showing(player: Player): void {
    this.investigations.current?.views.update(player, true);
    this.#choices.repeatTo(player);
  }

  take(player: Player, request: FloorCommand): boolean {
    if (request.type === 'choose') this.#choose(player, request.choice);
    const inquiry = this.investigations.current;
    return request.type === 'choose' || (inquiry !== undefined && takeRequest(inquiry, player, request));
  }

  restart(player: Player): void {
    this.investigations.forget();
    this.#start(player);
  }

  #start(player: Player): void {
    this.#begun = true;
    const { value, company, area } = this.troupe;
    const isOutsider = company.playerIsCounsel && !company.roleOf(player);
    company.counsel = (isOutsider ? player.character?.name : undefined) ?? counselName(value);
    for (const bar of PENALTY_BARS) area.setPenalty(bar, FULL_BAR);
    const { reached } = this.investigations;
    if (reached) {
      this.investigations.restore(reached);
      area.announce('The case goes on from where it was left. /trial starts it again.');
      this.#open(value.scenes.indexOf(reached.scene), reached.heard.length, [], reached.searched);
      return;
    }
    this.investigations.forget();
    this.troupe.setScene(linesBefore(value, this.from));
    if (company.playerIsCounsel) this.#resume();
    else this.finish(this.#runThrough());
  }

  /** Ends the trial for everyone here, with these last lines. */
  finish(lines: readonly Line[]): void {
    for (const player of this.troupe.area.players) this.#finishers.add(player);
    this.investigations.forget();
    this.#conclude(lines);
  }

  spoke(message: IcMessage, player: Player | undefined): void {
    if (!player) return;
    const { underWay, awaitsReply } = this.troupe.performance;
    this.troupe.performance.yieldTo(message);
    // Presenting a clue gives it to every side.
    if (message.evidence > 0) this.investigations.current?.changed();
    this.investigations.current?.endIfSolved(this.troupe.performance);
    if (!this.#scene) return;
    if (!underWay) this.#examine(this.#scene, message);
    else if (message.shout && !awaitsReply)
      player.tell('The court notes your enthusiasm. Shouts count once it is your turn.');
  }

  #offer(): Offer {
    const { underWay, awaitsReply } = this.troupe.performance;
    if (!this.#scene || underWay) {
      const waits = underWay && awaitsReply && this.troupe.company.playerIsCounsel;
      return { choices: waits ? ['continue'] : [], statement: 0, statements: 0 };
    }
    const back: Choice[] = this.#statement > 0 ? ['back'] : [];
    const statements = this.#scene.statements.length;
    return { choices: [...back, 'next', 'press', 'present'], statement: this.#statement + 1, statements };
  }

  #choose(player: Player, step: Step): void {
    requireParticipant(player);
    if (!this.#offer().choices.includes(step)) refuse('Wait for your turn.');
    player.pace('ic');
    const scene = this.#scene;
    this.troupe.performance.yieldTo();
    if (scene && step !== 'continue') this.#turnTo(scene, this.#statement + (step === 'next' ? 1 : -1));
  }

  #conclude(lines: readonly Beat[]): void {
    this.#scene = undefined;
    this.troupe.performance.play(lines);
  }

  #brief(player: Player): void {
    const role = this.troupe.company.roleOf(player);
    if (!role?.brief || this.#briefed.has(player)) return;
    this.#briefed.add(player);
    player.tell(`Your brief as ${role.name}, which nobody else sees:\n${role.brief}`);
  }

  /** With the counsel played by the host, the case runs along its winning path. */
  #runThrough(): readonly Line[] {
    const path = winningPath(this.troupe.value, 'all').map(({ line }) => line);
    const at = path.findIndex(({ id }) => id === this.from);
    const aside = at < 0 ? findLine(this.troupe.value, this.from) : undefined;
    return aside ? linesAt(this.troupe.value, aside.place).slice(aside.index) : path.slice(Math.max(0, at));
  }

  #resume(): void {
    const { scenes } = this.troupe.value;
    const found = findLine(this.troupe.value, this.from);
    if (!found) {
      this.#open(0);
      return;
    }
    const { place, index } = found;
    const rest = linesAt(this.troupe.value, place).slice(index);
    if ('owner' in place) {
      this.#resumeInPlace(rest);
      return;
    }
    const scene = scenes.find(({ id, statements }) =>
      place.scene === undefined ? statements.length > 0 : id === place.scene,
    );
    const inOpening = scene ? openingOf(scene).findIndex(({ id }) => id === this.from) : -1;
    if (!scene || place.part === 'won' || place.part === 'lost') this.finish(rest);
    else if (inOpening >= 0)
      this.#open(scenes.indexOf(scene), inOpening, [], inOpening >= scene.lines.length);
    else if (place.part === 'statements') this.#turnTo(scene, index);
    else if (place.part === 'pressed')
      this.#turnTo(scene, scene.statements.findIndex(({ id }) => id === place.statement) + 1, rest);
    else this.#turnTo(scene, 0, rest);
  }

  /** Plays a talk to everyone, puts the court's own stage back, and opens the places. */
  #resumeInPlace(talk: readonly Line[]): void {
    const { value } = this.troupe;
    const scene = value.scenes.find((one) =>
      placesOf(value, one)
        .flatMap(linesOfPlace)
        .some(({ line }) => line.id === this.from),
    );
    if (!scene) {
      this.finish(talk);
      return;
    }
    const before = [...linesBeforeScene(value, scene), ...scene.lines];
    const back = newLine({
      background: lastCue(before, 'background') || value.background,
      music: lastCue(before, 'music') || STOP_TRACK,
    });
    this.#open(value.scenes.indexOf(scene), scene.lines.length, [...talk, back]);
  }

  /** Plays on from a scene to the next investigation or cross-examination, or to the verdict. */
  #open(index: number, skipped = 0, first: readonly Line[] = [], searched = false): void {
    const { scenes } = this.troupe.value;
    const ahead = scenes.slice(index);
    const searches = (scene: Scene): boolean => scene.places.length > 0 && !(searched && scene === ahead[0]);
    const next = ahead.find((scene) => searches(scene) || scene.statements.length > 0);
    const played = next ? ahead.slice(0, ahead.indexOf(next) + 1) : ahead;
    const lines = [
      ...first,
      ...played.flatMap((scene) => (searches(scene) ? scene.lines : openingOf(scene))).slice(skipped),
    ];
    if (next && searches(next)) {
      const leadOn = (): void => this.#open(scenes.indexOf(next), next.lines.length, [], true);
      this.#conclude([...lines, () => this.investigations.begin(next, leadOn)]);
    } else if (next) this.#turnTo(next, 0, lines);
    else this.finish([...lines, ...this.troupe.value.won]);
  }

  #examine(scene: Scene, { shout, evidence, text }: IcMessage): void {
    const at = this.#statement;
    const statement = scene.statements[at];
    const presented = this.troupe.area.evidence.items[evidence - 1];
    if (shout?.kind === 'holdit') {
      this.#turnTo(scene, at + 1, statement?.pressed);
      return;
    }
    if (!shout && !presented) {
      this.#turnTo(scene, BACK.test(text) ? Math.max(0, at - 1) : at + 1);
      return;
    }
    if (!shout || !presented) {
      this.#turnTo(scene, at, this.troupe.value.emptyHanded);
      return;
    }
    if (presented.name === itemNamed(this.troupe.value, statement?.answer ?? '')?.name) {
      const { scenes } = this.troupe.value;
      const next = scenes.indexOf(scene) + 1;
      if (scenes[next]) this.troupe.progress.reach(scenes[next].id);
      this.#open(next);
      return;
    }

    const left = Math.max(0, this.troupe.area.penalties.defense - this.troupe.value.penalty);
    this.troupe.area.setPenalty('defense', left);
    if (left === 0) this.finish(this.troupe.value.lost);
    else this.#turnTo(scene, at, this.troupe.value.wrong);
  }

  /** Plays `first`, then a statement, and waits. Past the last statement come the hint and the first again. */
  #turnTo(scene: Scene, index: number, first: readonly Line[] = []): void {
    const statement = scene.statements[index];
    if (statement) {
      [this.#scene, this.#statement] = [scene, index];
      this.troupe.performance.play([...first, recited(scene, statement)]);
    } else if (scene.statements.some(({ answer }) => answer !== '')) {
      this.#turnTo(scene, 0, [...first, ...scene.hint]);
    } else {
      // A testimony that is still being written must not end the rehearsal.
      this.#open(this.troupe.value.scenes.indexOf(scene) + 1, 0, first);
    }
  }
}
