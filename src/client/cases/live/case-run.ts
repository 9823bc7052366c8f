import type { Case, Item, Role } from '../../../case/case.js';
import { bookmarkAt, resumeAt } from '../../../case/cues.js';
import { isClue, isPublic, isSecret } from '../../../case/evidence.js';
import { messageOf } from '../../../common/errors.js';
import { t } from '../../../common/i18n.js';
import { Memo } from '../../../common/memo.js';
import { clamp } from '../../../common/rect.js';
import { areaName } from '../../../court/session/areas.js';
import { numberOf } from '../../visit/commands/roll-call.js';
import type { Person } from '../../visit/people.js';
import type { Visit } from '../../visit/visit.js';
import { CaseFile } from '../case-file.js';
import { sendBrief } from './briefs.js';
import { CueSender } from './cue-sender.js';
import { LiveCast } from './live-cast.js';
import { LiveRecord } from './live-record.js';
import { LiveVoices } from './live-voices.js';
import { type Aside, type LiveCue, type RunningOrder, runningOrder } from './running-order.js';
import { AT_THE_START, type Progress, type SavedRuns } from './saved-runs.js';

export type Tell = (text: string, tone: 'success' | 'warning') => void;

/** A case being run on a server, one cue at a time. It does one thing at a time there. */
export class CaseRun {
  readonly cast: LiveCast;
  readonly voices: LiveVoices;
  readonly record: LiveRecord;
  busy = false;
  readonly #sender: CueSender;
  readonly #order = new Memo<RunningOrder>();
  #progress: Progress;
  readonly #stopListening: () => void;
  #warnedIn: string | undefined;

  private constructor(
    private readonly visit: Visit,
    private readonly file: CaseFile,
    private readonly saved: SavedRuns,
    readonly tell: Tell,
  ) {
    this.cast = new LiveCast(visit, this);
    this.voices = new LiveVoices(visit, this, this.cast);
    this.record = new LiveRecord(visit);
    this.#sender = new CueSender(visit, this);
    this.#progress = saved.get(file.path);
    this.#stopListening = visit.court.events.on('changed', () => this.#noteAmendments());
  }

  /** It stands where it was last left on this server. Rejects with a message fit to show. */
  static async open(visit: Visit, path: string, saved: SavedRuns, tell: Tell): Promise<CaseRun> {
    const file = await CaseFile.open(path);
    const run = new CaseRun(visit, file, saved, tell);
    if (file.art !== undefined) visit.court.library.setOwnMounts([file.art]);
    file.watch(() => {
      file.reload().then(
        () => visit.court.events.emit('changed'),
        (error: unknown) => tell(messageOf(error), 'warning'),
      );
    });
    await run.cast.load();
    run.#change({});
    return run;
  }

  get path(): string {
    return this.file.path;
  }

  get value(): Case {
    return this.file.value;
  }

  get progress(): Progress {
    return this.#progress;
  }

  /** The area that the trial is in, if the host is not. After a crash they start in the server's first. */
  get elsewhere(): string | undefined {
    const { area } = this.#progress;
    return area === '' || area === areaName(this.visit.court.session) ? undefined : area;
  }

  get order(): RunningOrder {
    return this.#order.get([this.value, t('Testimony')], () => runningOrder(this.value));
  }

  get aside(): Aside | undefined {
    const { aside } = this.#progress;
    return this.order.asides.find(({ id, cues }) => id === aside?.id && aside.index < cues.length);
  }

  /** The place of the next cue in the winning path, which waits during an aside. */
  get placeInPath(): number {
    return resumeAt(this.order.path, this.#progress.at);
  }

  /** The aside's cues, or else the path's. */
  get cues(): readonly LiveCue[] {
    return this.aside?.cues ?? this.order.path;
  }

  get index(): number {
    return this.aside ? (this.#progress.aside?.index ?? 0) : this.placeInPath;
  }

  /** Undefined once the case is over. */
  get next(): LiveCue | undefined {
    return this.cues[this.index];
  }

  /** The second roles that will be left off the stage: before the trial all of them, and then the next cue's. */
  get unpaired(): string[] {
    const cues =
      this.placeInPath === 0 && !this.aside ? this.cues : this.cues.slice(this.index, this.index + 1);
    return this.voices.unpaired(cues.map(({ line }) => line));
  }

  /** Moves among `cues`. Past either end of an aside, the path goes on. */
  moveTo(index: number): void {
    const { aside } = this;
    if (!aside) this.jumpTo(index);
    else this.#change({ aside: aside.cues[index] ? { id: aside.id, index } : null });
  }

  jumpTo(placeInPath: number): void {
    const { path } = this.order;
    this.#change({ at: bookmarkAt(path, clamp(placeInPath, 0, path.length)), aside: null });
  }

  turnTo({ id }: Aside): void {
    this.#change({ aside: { id, index: 0 } });
  }

  restart(): void {
    this.#change({ ...AT_THE_START, played: this.#progress.played });
  }

  setPlayed({ name }: Role, played: boolean): void {
    this.#change({ played: { ...this.#progress.played, [name]: played } });
  }

  /** Sends the next cue, and moves on once the server has echoed it. Resolves to whether it did. */
  send(reworded?: string): Promise<boolean> {
    return this.#inTurn(async () => {
      const { next, cast, voices } = this;
      if (!next) return false;
      await cast.load();
      // The host hears that voices are forbidden before anything is said without them.
      if (voices.untried && (!(await this.#tryVoices()) || voices.forbidden.length > 0)) return false;
      if (!(await this.#sender.send(next, reworded))) return false;
      if (this.next?.id === next.id) this.moveTo(this.index + 1);
      return true;
    });
  }

  tryVoices(): Promise<boolean> {
    return this.#inTurn(async () => {
      const tried = await this.#tryVoices();
      if (tried && this.voices.forbidden.length === 0)
        this.tell(t('You can speak as the whole cast here.'), 'success');
      return tried;
    });
  }

  async #tryVoices(): Promise<boolean> {
    const voices = await this.voices.test();
    if (voices) this.#change({ voices });
    else this.tell(t('The server takes no line from you here.'), 'warning');
    return voices !== undefined;
  }

  /** The secrets that some role holds by now. */
  get secrets(): Item[] {
    const { shown, given } = this.#progress;
    return this.value.evidence.filter(
      (item) =>
        isSecret(item) &&
        !shown.includes(item.name) &&
        (given.includes(item.name) || !(item.later || isClue(this.value, item))),
    );
  }

  /** Adds what the record should hold by now and does not. A jump past a line brings nothing out. */
  loadEvidence(): Promise<boolean> {
    return this.#inTurn(async () => {
      const { value, record, secrets } = this;
      const open = value.evidence.filter(
        (item) => isPublic(value, item) || this.#progress.shown.includes(item.name),
      );
      for (const item of open) if (!(await this.#show(item))) return false;
      await this.#hide(secrets);
      const count = (state: string): number =>
        secrets.filter((item) => record.stateOf(item) === state).length;
      const counts = { open: open.length, hidden: count('hidden'), kept: count('absent') };
      this.tell(
        t('Evidence loaded. Public: {open}. Hidden: {hidden}. Kept back: {kept}.', counts),
        'success',
      );
      return true;
    });
  }

  reveal(item: Item): Promise<boolean> {
    return this.#inTurn(() => this.enter(item, 'everyone').then(() => true));
  }

  async enter(item: Item, to: 'everyone' | 'its roles'): Promise<void> {
    const list = to === 'everyone' ? 'shown' : 'given';
    this.#change({ [list]: [...new Set([...this.#progress[list], item.name])] });
    if (to === 'everyone') {
      await this.#show(item);
      return;
    }
    await this.#hide([item]);
    if (this.record.stateOf(item) === 'absent')
      this.tell(
        t('{name} was kept back. Send its roles their briefs again to tell them.', { name: item.name }),
        'warning',
      );
  }

  /** Gives a player a role: its brief, and the side from which its hidden evidence is seen. */
  brief(role: Role, to: Person): Promise<boolean> {
    return this.#inTurn(async () => {
      const { visit, cast, secrets } = this;
      const id = await numberOf(visit, to, 'id');
      if (id === undefined) throw new Error(t('The server did not say which player that is.'));
      await sendBrief(visit, to, id, role.name, cast.briefOf(role, secrets));
      this.setPlayed(role, true);
      const side = cast.sideOf(role);
      const own = secrets.filter((item) => cast.knows(role, item) && cast.sidesFor(item).includes(side));
      await this.record.giveSide(own, { side, id: String(id), quoted: to.character });
      this.tell(t('The brief of {name} was sent.', { name: role.name }), 'success');
      return true;
    });
  }

  /** With `forGood`, it does not open by itself on this server again. Its place is kept either way. */
  close(forGood: boolean): Promise<void> {
    this.#stopListening();
    if (forGood) this.saved.set(this.path, { ...this.#progress, open: false });
    if (forGood && this.file.art !== undefined) this.visit.court.library.setOwnMounts([]);
    return this.file.close();
  }

  async #show(item: Item): Promise<boolean> {
    const shown = await this.record.show(item);
    const why = this.record.inView
      ? t('The server did not take {name}. It may allow only a CM to add evidence.', { name: item.name })
      : t('Evidence cannot be loaded while the list shows what you carry.');
    if (!shown) this.tell(why, 'warning');
    return shown;
  }

  #hide(items: readonly Item[]): Promise<void> {
    return this.record.hide(items.map((item) => ({ item, sides: this.cast.sidesFor(item) })));
  }

  /** After a crash, the recorder's list has only the new words, and the case only the old. */
  #noteAmendments(): void {
    const { amended } = this.#progress;
    const fresh = this.visit.testimony.statements
      .filter(
        ({ original, words }) =>
          original !== words && !amended.some(([a, b]) => a === original && b === words),
      )
      .map(({ original, words }): [string, string] => [original, words]);
    if (fresh.length > 0) this.#change({ amended: [...amended, ...fresh] });
  }

  #change(change: Partial<Progress>): void {
    this.#progress = { ...this.#progress, ...change };
    this.saved.set(this.path, { ...this.#progress, open: this.next !== undefined });
    this.visit.court.events.emit('changed');
  }

  async #inTurn(work: () => Promise<boolean>): Promise<boolean> {
    if (this.busy) return false;
    const { elsewhere: area } = this;
    const here = areaName(this.visit.court.session);
    if (area !== undefined && this.#warnedIn !== here) {
      this.#warnedIn = here;
      this.tell(t('This case was being run in {area}. Do that again to carry on here.', { area }), 'warning');
      return false;
    }
    this.#change({ area: here });
    this.busy = true;
    try {
      return await work();
    } catch (error) {
      this.tell(messageOf(error), 'warning');
      return false;
    } finally {
      this.busy = false;
      this.visit.court.events.emit('changed');
    }
  }
}
