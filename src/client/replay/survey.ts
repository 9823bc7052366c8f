import { setImmediate } from 'node:timers/promises';
import { type Recording, countUpTo } from '../../content/demo.js';
import type { ThemeChoice } from '../../content/theme-chain.js';
import type { StageSettings } from '../../court/stage/settings.js';
import { Stage } from '../../court/stage/stage.js';
import { Cursor } from './cursor.js';
import { type Assets, PatientFacts } from './patient-facts.js';
import { Transcript } from './transcript.js';

/** A seek replays no more than about this many packets, or this much of a backlog. */
const PACKETS_A_STEP = 64;
const BACKLOG_STEP_MS = 120_000;

/** A checkpoint copies the queue, so a longer backlog gets fewer of them. */
const STEP_MS_FOR_EACH_WAITING = 200;

/** The demo ends once the last words have been read, and a banner in its last packet has had its time. */
const LAST_WORDS_MS = 1500;
const LAST_PACKET_MS = 3000;

const INSTANT_MS = 0.01;
const SLICE_MS = 8;

export interface SurveyOptions {
  readonly recordedAt?: number;
  readonly settings?: StageSettings;
  readonly theme?: ThemeChoice | undefined;
}

/**
 * Plays a demo unseen, waiting for each asset that decides its timing, and leaves checkpoints behind.
 * Up to `reached`, any moment can be had at once, exactly as playing from the start gives it.
 */
export class Survey {
  readonly facts: PatientFacts;
  readonly transcript: Transcript;
  readonly #checkpoints: Cursor[];
  readonly #checkpointTimes: number[];
  #front: Cursor;
  #end: number | undefined;

  constructor(
    readonly demo: Recording,
    assets: Assets,
    { recordedAt = 0, settings, theme }: SurveyOptions = {},
  ) {
    this.facts = new PatientFacts(assets);
    const stage = new Stage(this.facts);
    stage.skipping = true;
    if (settings) stage.settings = settings;
    if (theme) stage.theme = theme;
    this.transcript = new Transcript(assets, recordedAt, stage.settings.customShownames);
    this.#front = new Cursor(demo, stage);
    this.#checkpoints = [this.#front];
    this.#checkpointTimes = [this.#front.time];
  }

  get finished(): boolean {
    return this.#end !== undefined;
  }

  /** Negative until the first packets have been surveyed. */
  get reached(): number {
    return this.#end ?? this.#checkpointTimes.at(-1) ?? -1;
  }

  /** Until the survey has finished, the least that it can be. */
  get duration(): number {
    return Math.max(this.reached, this.demo.times.at(-1) ?? 0);
  }

  /** Surveys at least up to `time`, giving way to other work as it goes. Call it once at a time. */
  async extend(time = Infinity, signal?: AbortSignal, onProgress?: () => void): Promise<void> {
    let sliceStart = performance.now();
    while (!this.finished && this.reached < time && !signal?.aborted) {
      await this.#step();
      onProgress?.();
      if (performance.now() - sliceStart < SLICE_MS) continue;
      await setImmediate();
      sliceStart = performance.now();
    }
  }

  /**
   * A cursor an instant before `moment`, so that playing on sounds what is due right then. The moment must
   * have been reached, or lie past the end.
   */
  cursorBefore(moment: number): Cursor {
    const time = moment - INSTANT_MS;
    const cursor = (this.#checkpoints[countUpTo(this.#checkpointTimes, time) - 1] ?? this.#front).fork();
    cursor.runTo(time);
    cursor.stage.skipping = false;
    return cursor;
  }

  /** When the message that began at `start` has all its text showing, or as much as it gets to show. */
  completionOf(start: number): number {
    const { starts } = this.transcript;
    const next = starts[countUpTo(starts, start)] ?? this.reached;
    return Math.max(start, Math.min(this.cursorBefore(next).stage.textEndsAt, next - 1));
  }

  #nextStop(): number {
    const { time, played, stage } = this.#front;
    const { times } = this.demo;
    const byPackets =
      played < times.length ? times[Math.min(played + PACKETS_A_STEP, times.length - 1)] : undefined;
    if (byPackets !== undefined && !this.#front.busy) return byPackets;
    const byBacklog = time + Math.max(BACKLOG_STEP_MS, stage.waiting.length * STEP_MS_FOR_EACH_WAITING);
    return Math.min(byPackets ?? Infinity, byBacklog);
  }

  async #step(): Promise<void> {
    const stop = this.#nextStop();
    const { cursor, stretch } = await this.facts.settle(() => {
      const fork = this.#front.fork();
      return { cursor: fork, stretch: fork.runTo(stop) };
    });
    this.#front = cursor;
    this.#checkpoints.push(cursor);
    this.#checkpointTimes.push(stop);
    this.transcript.add(stretch);
    if (cursor.played < this.demo.times.length || cursor.busy) return;
    const lastPacket = this.demo.times.at(-1) ?? 0;
    this.#end = Math.ceil(Math.max(cursor.stage.textEndsAt + LAST_WORDS_MS, lastPacket + LAST_PACKET_MS));
  }
}
