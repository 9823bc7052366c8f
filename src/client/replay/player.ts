import { Alarm, type Clock } from '../../common/clock.js';
import { clamp } from '../../common/rect.js';
import { spriteRef } from '../../content/asset-names.js';
import { countUpTo } from '../../content/demo.js';
import type { SessionState } from '../../court/session/state.js';
import type { Scene } from '../../court/stage/scene.js';
import type { CourtSound } from '../media/sound/court-sound.js';
import { Commentary } from './commentary.js';
import type { Cursor } from './cursor.js';
import { SILENCE_HEAD_MS, SILENCE_TAIL_MS } from './silences.js';
import type { Survey } from './survey.js';
import type { Logs } from './transcript.js';

export const SPEEDS = [0.5, 0.75, 1, 1.25, 1.5, 2, 4] as const;

/** "Previous" this soon after a message began means the one before it. */
const JUST_BEGUN_MS = 1000;

/** How many packets ahead sprites are fetched. */
const LOOKAHEAD = 12;

export interface Audience {
  /** It must place the demo's times with `clockTimeOf`. */
  readonly sound: Pick<CourtSound, 'play' | 'restart' | 'stop'>;
  /** Something changed that the last scene did not foresee. */
  readonly changed: () => void;
  /** What playing has just got to, or the message that was stepped to. What a seek passes over is not told. */
  readonly tell?: (logs: Logs) => void;
}

/** Moves through a surveyed demo in real time. Loading takes no demo time: it waits, as a video buffers. */
export class Player {
  skipsSilences = false;
  #playing = false;
  #speed = 1;
  #position = 0;
  /** The clock's time at `#position`. */
  #since: number;
  /** Undefined while a seek waits for the survey. */
  #cursor: Cursor | undefined;
  /** Undefined until it plays on from a seek. */
  #commentary: Commentary | undefined;
  /** Nothing new can be needed before this time. */
  #nextStep = -Infinity;
  #stalled = true;
  #sounding = false;
  readonly #alarm: Alarm;

  constructor(
    readonly survey: Survey,
    private readonly clock: Clock,
    private readonly audience: Audience,
  ) {
    this.#since = clock.now();
    this.#alarm = new Alarm(clock, () => this.advance());
  }

  get playing(): boolean {
    return this.#playing;
  }

  get moving(): boolean {
    return this.#playing && !this.#stalled;
  }

  get speed(): number {
    return this.#speed;
  }

  get position(): number {
    return this.#position;
  }

  get buffering(): boolean {
    return this.#stalled;
  }

  get session(): SessionState | undefined {
    return this.#cursor?.session;
  }

  /** What to draw at the position of the last `advance`. */
  scene(): Scene | undefined {
    return this.#cursor?.stage.scene(this.#cursor.time);
  }

  /** The clock's time when the demo gets to `time`, if it plays on. Speed leaves the pitch of sounds alone. */
  clockTimeOf(time: number): number {
    return this.#since + (time - this.#position) / this.#speed;
  }

  setPlaying(playing: boolean): void {
    this.advance();
    if (playing === this.#playing) return;
    this.#playing = playing;
    if (playing) {
      // The cursor has already handed out the sounds of this moment, unheard.
      this.seek(this.survey.finished && this.#position >= this.survey.duration ? 0 : this.#position);
    } else {
      this.#hush();
      this.advance();
    }
  }

  setSpeed(speed: number): void {
    this.advance();
    this.#speed = speed;
    this.advance();
  }

  seek(time: number): void {
    this.#position = clamp(time, 0, this.survey.duration);
    this.#cursor = this.#commentary = undefined;
    this.#nextStep = -Infinity;
    this.#stalled = true;
    this.#hush();
    this.advance();
  }

  /** Goes to the message that began at `start`. While paused, to where all its text shows. */
  showMessage(start: number): void {
    this.seek(this.#playing ? start : this.survey.completionOf(start));
    if (this.#playing) return;
    const lines = this.survey.transcript.ic.filter(({ shownAt }) => shownAt === start);
    this.audience.tell?.({ ic: lines.map(({ entry }) => entry), ooc: [] });
  }

  stepMessage(direction: 1 | -1): void {
    const { starts } = this.survey.transcript;
    const current = countUpTo(starts, this.#position) - 1;
    const restarts =
      direction < 0 && this.#playing && this.#position - (starts[current] ?? 0) > JUST_BEGUN_MS;
    const begun = starts[current] ?? -1;
    const start = restarts ? begun : starts[direction > 0 ? current + 1 : countUpTo(starts, begun - 0.5) - 1];
    if (start !== undefined && start >= 0) this.showMessage(start);
    else this.seek(direction > 0 ? this.survey.reached : 0);
  }

  /** Catches up with the clock. Call it before drawing, and when an asset arrives or the survey moves on. */
  advance(): void {
    const { survey } = this;
    const now = this.clock.now();
    const elapsed = this.moving ? (now - this.#since) * this.#speed : 0;
    const wasStalled = this.#stalled;
    this.#since = now;
    this.#stalled = !this.#moveTo(this.#position + elapsed);
    const ended = this.#playing && survey.finished && this.#position >= survey.duration;
    if (ended) {
      this.#playing = false;
      this.#hush();
    }
    const silenceCheck = this.skipsSilences ? this.#position + SILENCE_TAIL_MS : Infinity;
    const due = Math.min(this.#nextStep, silenceCheck, survey.reached);
    this.#alarm.setAt(this.moving ? this.clockTimeOf(due) : Infinity);
    if (ended || wasStalled !== this.#stalled) this.audience.changed();
  }

  close(): void {
    this.#playing = false;
    this.#alarm.clear();
    this.#hush();
  }

  /** Returns false, and stays where it is, if the survey or an asset has yet to come. */
  #moveTo(wanted: number): boolean {
    const { survey, audience } = this;
    if (!survey.finished && this.#position >= survey.reached) return false;
    const cursor = (this.#cursor ??= survey.cursorBefore(this.#position));
    const time = Math.min(Math.max(wanted, this.#silenceEnd(cursor)), survey.reached);
    if (time >= this.#nextStep && survey.facts.watch(() => cursor.fork().runTo(time)).pending.length > 0)
      return false;
    this.#position = time;
    if (this.#playing && !this.#sounding) audience.sound.restart(cursor.stage.ongoing(cursor.time), time);
    this.#sounding = this.#playing;
    if (this.#playing) this.#tell(cursor.time, time);
    const { arrivals, events, cues, nextAt } = cursor.runTo(time);
    this.#nextStep = nextAt;
    if (this.#playing) audience.sound.play(cues);
    if (arrivals.length > 0) this.#fetchAhead(cursor);
    if (arrivals.length + events.length > 0) audience.changed();
    return true;
  }

  #tell(from: number, to: number): void {
    const logs = (this.#commentary ??= new Commentary(this.survey.transcript, from)).upTo(to);
    if (logs.ic.length + logs.ooc.length > 0) this.audience.tell?.(logs);
  }

  #fetchAhead(cursor: Cursor): void {
    for (const { character, emote } of cursor.coming(LOOKAHEAD)) {
      if (emote === '') continue;
      this.survey.facts.warm(spriteRef(character, emote, 'talking'), 'speculative');
      this.survey.facts.warm(spriteRef(character, emote, 'idle'), 'speculative');
    }
  }

  /** Where the silence that the cursor is in is nearly over, or 0. */
  #silenceEnd(cursor: Cursor): number {
    if (!this.#playing || !this.skipsSilences || cursor.busy) return 0;
    const { stirs } = this.survey.transcript;
    const count = countUpTo(stirs, this.#position);
    const quietSince = Math.max(cursor.stage.textEndsAt, stirs[count - 1] ?? -Infinity);
    if (this.#position < quietSince + SILENCE_HEAD_MS) return 0;
    return (stirs[count] ?? this.survey.reached) - SILENCE_TAIL_MS;
  }

  #hush(): void {
    if (this.#sounding) this.audience.sound.stop(this.#position);
    this.#sounding = false;
  }
}
