import { type Case, isSpoken, type Item, type Line as CaseLine } from '../../../case/case.js';
import { broughtOutBy } from '../../../case/evidence.js';
import { counselName, textOf } from '../../../case/message.js';
import { itemNamed } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { draftAfterDelivery, EMPTY_DRAFT, KEEPS_NOTHING } from '../../../court/compose/draft.js';
import { splitLine } from '../../../court/compose/parts.js';
import { icLength } from '../../../court/compose/refusals.js';
import { STOP_TRACK } from '../../../protocol/shared-packets.js';
import { useTool } from '../../visit/commands/tools.js';
import { answersTo, raiseBanner } from '../../visit/link/answers.js';
import { Recorder } from '../../visit/testimony/recorder.js';
import { wordsOf } from '../../visit/testimony/testimony.js';
import type { Visit } from '../../visit/visit.js';
import type { LiveCast } from './live-cast.js';
import type { LiveRecord } from './live-record.js';
import type { LiveVoices } from './live-voices.js';
import type { LiveCue } from './running-order.js';
import type { Progress } from './saved-runs.js';

/** What sending needs of the run. */
export interface Production {
  readonly value: Case;
  readonly progress: Progress;
  readonly cast: LiveCast;
  readonly voices: LiveVoices;
  readonly record: LiveRecord;
  tell(text: string, tone: 'warning'): void;
  /** Puts an item before everyone, or gives it to the roles that may know it. */
  enter(item: Item, to: 'everyone' | 'its roles'): Promise<void>;
}

/** Puts cues on a server's stage. */
export class CueSender {
  readonly #recorder: Recorder;
  /** The cue that is done but for its words, so that trying those again repeats nothing else. */
  #prepared: string | undefined;

  constructor(
    private readonly visit: Visit,
    private readonly run: Production,
  ) {
    this.#recorder = new Recorder(visit);
  }

  /** Whether the server has echoed it. `reworded` takes the place of its words. */
  async send(cue: LiveCue, reworded?: string): Promise<boolean> {
    const line = reworded === undefined ? cue.line : { ...cue.line, says: reworded };
    const speaks = isSpoken(line) && (reworded !== undefined || !this.run.cast.isPlayed(line.who));
    if (this.#prepared !== cue.id) {
      await this.#setStage(line);
      if (!(await this.#raise(cue)) && !speaks) return false;
      this.#prepared = cue.id;
    }
    const recalled = cue.kind === 'statement' && reworded === undefined ? await this.#recall(cue) : undefined;
    if (!(recalled ?? (!speaks || (await this.#speak(line, cue.kind === 'testimony'))))) return false;
    this.#prepared = undefined;
    await this.#follow(cue);
    return true;
  }

  /** A server that refuses one of these says so, and the trial goes on without it. */
  async #setStage(line: CaseLine): Promise<void> {
    const { visit, run } = this;
    const { background, music } = line;
    if (background !== '') await this.#ask('background', background, 'BN');
    if (music === STOP_TRACK) visit.actions.stopMusic();
    else if (visit.court.session.music.includes(music)) visit.actions.playTrack(music);
    else if (music !== '') await this.#ask('play', music, 'MC');
    const out = broughtOutBy(run.value, line);
    for (const item of out) await run.enter(item, 'everyone');
    const entering = itemNamed(run.value, line.enters);
    if (entering && !out.includes(entering)) await run.enter(entering, 'its roles');
  }

  /** The server's refusal is passed on, since OOC chat may be behind another tab. */
  async #ask(tool: 'background' | 'play', text: string, effect: 'BN' | 'MC'): Promise<void> {
    const { visit } = this;
    if (tool === 'background' && text === visit.court.session.background) return;
    const seen = new Set<string>();
    const stopListening = visit.court.events.on('packet', ({ type }) => seen.add(type));
    const told = await answersTo(visit, () => useTool(visit, tool, { text }));
    stopListening();
    if (!seen.has(effect))
      this.run.tell(
        `${t('The cue goes on without {name}.', { name: text })} ${told?.[0]?.text ?? ''}`,
        'warning',
      );
  }

  async #raise({ kind, line: { banner }, scene: id }: LiveCue): Promise<boolean> {
    if (banner === '') return true;
    const scene = this.run.value.scenes.find((one) => one.id === id);
    const first = scene?.statements[0];
    if (kind !== 'banner' || !first) return raiseBanner(this.visit, banner);
    if (banner === 'cross-examination') return this.#recorder.examine();
    const { voice, side, showname, narrator, offset } = this.run.voices.speech(first);
    const witness = { ...EMPTY_DRAFT, voice, side, showname, narrator, offset };
    return this.#recorder.begin(scene.title || t('Testimony'), witness);
  }

  /** Shows a statement as the room now has it, amended or not. Undefined if the room does not have it. */
  async #recall({ scene: id, statement = 0 }: LiveCue): Promise<boolean | undefined> {
    const { value, cast, progress } = this.run;
    const { testimony } = this.visit;
    const scene = value.scenes.find((one) => one.id === id);
    if (!scene?.testimony) return undefined;
    if (testimony.phase === 'none' || testimony.stale) await this.#recorder.refresh();
    const numbers = scene.statements.map((line) => {
      const wordings = new Set([wordsOf(textOf(line, counselName(value)))]);
      for (const [before, after] of progress.amended) if (wordings.has(before)) wordings.add(after);
      return testimony.statements.findIndex(({ original }) => wordings.has(original)) + 1;
    });
    const played = cast.isPlayed(scene.statements[statement]?.who ?? '');
    // What a player told, or what was edited before it was sent, is known only by its place.
    const byPlace =
      (played || numbers.some(Boolean)) &&
      testimony.statements.length === numbers.length &&
      !numbers.includes(statement + 1);
    const number = numbers[statement] || (byPlace ? statement + 1 : 0);
    return number > 0 && (testimony.recorded || !played) ? this.#recorder.goTo(number) : undefined;
  }

  /** A line over the server's limit goes in parts. */
  async #speak(line: CaseLine, testifies: boolean): Promise<boolean> {
    const { speech, court } = this.visit;
    const { dialect } = court.session;
    const shown = itemNamed(this.run.value, line.shows);
    const evidence = (shown && this.run.record.find(shown)?.index) ?? null;
    const first = { ...EMPTY_DRAFT, ...this.run.voices.speech(line), evidence };
    const later = { ...draftAfterDelivery(first, first, KEEPS_NOTHING), voice: first.voice, additive: true };
    const worded = (text: string): string => (testifies ? this.#recorder.wording(text) : text);
    const fits = (text: string): boolean => icLength(worded(text), dialect).used <= dialect.icLimit;
    const parts = fits(first.text) ? [first] : (splitLine(first.text, fits, true) ?? [first]);
    for (const [at, { text }] of parts.entries())
      if (!(await speech.deliver({ ...(at === 0 ? first : later), text: worded(text) })).delivered)
        return false;
    return true;
  }

  async #follow({ kind, line, scene: id, statement = 0, penalty }: LiveCue): Promise<void> {
    const { actions, court, ooc } = this.visit;
    if (penalty) actions.setPenalty('defense', court.session.penalties.defense - penalty);
    // The word before it keeps a tip from being taken for a command.
    if (line.tip !== '') ooc.run([t('Tip: {text}', { text: line.tip })]);
    const scene = this.run.value.scenes.find((one) => one.id === id);
    if (kind === 'testimony' && statement + 1 === scene?.statements.length) await this.#recorder.stop();
  }
}
