import type { Dialect, Tool } from '../../../protocol/dialects/dialect.js';
import { readStatements } from '../../../protocol/dialects/recorder-words.js';
import { taggedSides } from '../../../protocol/owner-tag.js';
import { isInCharge } from '../commands/cm-seat.js';
import { type Answers, blanksOf, commandLines } from '../commands/command-line.js';
import { runTool, useTool } from '../commands/tools.js';
import { answersTo, raiseBanner } from '../link/answers.js';
import type { Line } from '../speaking/speech.js';
import { voiceOf } from '../speaking/voices.js';
import type { Visit } from '../visit.js';
import { STATEMENT_COLOR, type Testimony, TITLE_COLOR, wordsOf } from './testimony.js';

/**
 * Runs the area's testimony: through the server's recorder where that holds it, and otherwise by saying the
 * statements again in the witness's voice. Each promise says whether the server went along.
 */
export class Recorder {
  readonly #testimony: Testimony;

  constructor(private readonly visit: Visit) {
    this.#testimony = visit.testimony;
  }

  get #tools(): Dialect['tools'] {
    return this.visit.court.session.dialect.tools;
  }

  /** Whether the server has a recorder that this player may work. */
  get available(): boolean {
    return this.#tools.record !== undefined && isInCharge(this.visit.court.session);
  }

  /** What can be done to a statement. Anybody can step. */
  get changes(): Record<'amend' | 'insert' | 'remove', boolean> {
    const { amend, amendWithNext, insertNext, recordMore, removeStatement } = this.#tools;
    const can = (tool: unknown): boolean =>
      !this.#testimony.recorded || (this.available && tool !== undefined);
    return {
      amend: can(amend ?? amendWithNext),
      insert: can(insertNext ?? recordMore),
      remove: can(removeStatement),
    };
  }

  /** Gives the title and the banner. */
  async begin(title: string, witness = voiceOf(this.visit, undefined)): Promise<boolean> {
    const testimony = this.#testimony;
    if (testimony.phase === 'telling' && this.#tools.examine) await this.stop();
    const banner = { up: false };
    const stopListening = this.visit.court.events.on('packet', ({ type }) => (banner.up ||= type === 'RT'));
    if (this.available) {
      await this.#use('record', { text: title }, witness);
      if (!this.#takes('record', 'text')) await this.#say({ ...witness, text: title });
    }
    stopListening();
    if (banner.up) return true;
    const titled = await this.#say({ ...witness, text: `~~-- ${title} --`, color: TITLE_COLOR });
    return titled && raiseBanner(this.visit, 'testimony');
  }

  /** A statement as it must be said to be taken down. */
  wording(text: string): string {
    const syntax = this.available ? this.#tools.addStatement : undefined;
    return (syntax && commandLines(syntax, { text })?.join(' ')) ?? text;
  }

  /** Keeps what is said from now on out of the testimony. */
  async stop(): Promise<boolean> {
    const { phase } = this.#testimony;
    const stopped = !this.available || phase === 'told' || (await this.#stopRecording());
    this.#testimony.end();
    return stopped;
  }

  async examine(): Promise<boolean> {
    const testimony = this.#testimony;
    const byTool = this.available && this.#tools.examine !== undefined;
    if (byTool) {
      await this.stop();
      await this.refresh();
    }
    const begun =
      byTool && testimony.recorded
        ? (await this.#use('examine')) && testimony.phase === 'examining'
        : await raiseBanner(this.visit, 'cross-examination');
    if (begun && byTool) testimony.stale = false;
    else if (begun) await this.refresh();
    return begun;
  }

  /** Asks the recorder what it holds. */
  async refresh(): Promise<boolean> {
    const testimony = this.#testimony;
    testimony.stale = false;
    if (!this.#tools.listStatements) return false;
    const answers = await answersTo(this.visit, () => useTool(this.visit, 'listStatements'));
    const told = answers?.map(({ text }) => text) ?? [];
    // Athena's list has no numbers, so it is known by holding a statement.
    const isKnown = (row: string): boolean =>
      testimony.statements.some(({ words }) => words === wordsOf(row));
    const listed =
      told.map(readStatements).findLast((rows) => rows.length > 0) ??
      told.map((text) => text.split('\n')).findLast((rows) => rows.some(isKnown));
    testimony.adopt(listed ?? []);
    this.visit.court.events.emit('changed');
    return listed !== undefined;
  }

  async goTo(number: number): Promise<boolean> {
    const testimony = this.#testimony;
    if (testimony.phase !== 'examining' && !(await this.examine())) return false;
    const statement = testimony.statements[number - 1];
    if (!statement) return false;
    const shown = testimony.recorded
      ? await this.#use('goToStatement', { number: String(number) })
      : await this.#state(number, statement.text);
    if (testimony.recorded) this.#keepSide();
    // Two statements may have the same words.
    if (shown && testimony.statements[number - 1]?.words === statement.words) testimony.at = number;
    return shown;
  }

  async amend(number: number, text: string): Promise<boolean> {
    if (!this.#testimony.recorded) return this.#change('amend', number, text);
    if (!this.#tools.amend) return this.#changeWithNext('amendWithNext', 'amend', number, text);
    if (!this.#takes('amend', 'number') && !(await this.goTo(number))) return false;
    await this.#use('amend', { number: String(number), text }, this.#witness(number));
    await this.refresh();
    return this.#holds(number, text) && this.goTo(number);
  }

  /** Puts a new statement after this one. */
  async insert(number: number, text: string): Promise<boolean> {
    if (!this.#testimony.recorded) return this.#change('insert', number, text);
    return this.#changeWithNext(this.#tools.insertNext ? 'insertNext' : 'recordMore', 'insert', number, text);
  }

  async remove(number: number): Promise<boolean> {
    const testimony = this.#testimony;
    const before = testimony.statements.length;
    if (!testimony.recorded) testimony.remove(number);
    else if (this.#takes('removeStatement', 'number') || (await this.goTo(number))) {
      await this.#use('removeStatement', { number: String(number) });
      await this.refresh();
    }
    return testimony.statements.length < before;
  }

  /** Such a tool acts wherever the recorder stands, and anyone may have moved it. */
  async #changeWithNext(
    tool: Tool,
    change: 'amend' | 'insert',
    number: number,
    text: string,
  ): Promise<boolean> {
    if (!(await this.goTo(number)) || !(await this.#use(tool))) return false;
    const said = await this.#change(change, number, text);
    if (tool === 'recordMore') await this.#stopRecording();
    await this.refresh();
    const changed = change === 'amend' ? number : number + 1;
    // The line that ends a recording has taken the new statement off the stage.
    return said && this.#holds(changed, text) && (tool !== 'recordMore' || this.goTo(changed));
  }

  async #change(change: 'amend' | 'insert', number: number, text: string): Promise<boolean> {
    const testimony = this.#testimony;
    testimony.end();
    Object.assign(testimony, { at: number, expected: change });
    const said = await this.#state(number, text);
    testimony.expected = undefined;
    return said;
  }

  #stopRecording(): Promise<boolean> {
    return this.#use('stopRecording', {}, { ...this.#witness(1), color: TITLE_COLOR });
  }

  /** On the witness's side, a player would lose the evidence that is hidden for their own. */
  #keepSide(): void {
    const { session } = this.visit.court;
    if (session.dialect.stepTakesSide && !isInCharge(session) && session.evidence.some(taggedSides))
      runTool(this.visit, 'takeSide', { side: this.visit.speech.side });
  }

  #holds(number: number, text: string): boolean {
    return this.#testimony.statements[number - 1]?.words === wordsOf(text);
  }

  #witness(number: number): Line {
    const { statements } = this.#testimony;
    return voiceOf(
      this.visit,
      statements[number - 1]?.message ?? statements.find((it) => it.message)?.message,
    );
  }

  #state(number: number, text: string): Promise<boolean> {
    return this.#say({ ...this.#witness(number), text, color: STATEMENT_COLOR });
  }

  #takes(tool: Tool, blank: 'text' | 'number'): boolean {
    return blanksOf(this.#tools[tool] ?? '').includes(blank);
  }

  /** An order that is given in character goes in a voice too, since it may move whoever gives it to another side. */
  async #use(tool: Tool, answers: Answers = {}, voice?: Line): Promise<boolean> {
    const syntax = this.#tools[tool];
    if (typeof syntax !== 'object') return (await useTool(this.visit, tool, answers)).delivered;
    const text = commandLines(syntax, answers)?.join(' ');
    const own = { ...voiceOf(this.visit, undefined), side: this.visit.speech.side };
    return text !== undefined && this.#say({ ...(voice ?? own), text });
  }

  async #say(line: Line): Promise<boolean> {
    return (await this.visit.speech.deliver(line)).delivered;
  }
}
