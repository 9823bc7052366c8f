import { Memo } from '../../common/memo.js';
import type { AssetRef, Facts } from '../../content/asset-ref.js';
import type { Scenery } from '../../content/background.js';
import { BUILT_IN_THEME, type ThemeChoice } from '../../content/theme-chain.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import { composeScene } from './compose-scene.js';
import type { Cue } from './cue.js';
import { type Crew, beginNext, nextTurn, skipWaiting, step } from './director.js';
import { lasting } from './lasting.js';
import { type Line, shownameOf } from './line.js';
import { Moment } from './moment.js';
import { askFor } from './needs.js';
import type { StageEvent, StageOutput } from './output.js';
import { BANNER_PATIENCE_MS, applyPacket, clear, raiseBanner } from './packets.js';
import { Props } from './props.js';
import type { Scene } from './scene.js';
import { DEFAULT_STAGE_SETTINGS } from './settings.js';
import { emoteCue, soundsBetween } from './sounds.js';
import { emptyStage } from './state.js';

/** Sounds are handed out at least this long before they are due, and at most twice that. */
const CUE_LEAD_MS = 40;
const PREFETCHED_LINES = 8;

/**
 * The courtroom's stage, as a function of packets, time and what is known of the assets. Call `advance` after
 * packets, when an asset arrives, and at the time that it last asked for. Time never runs backwards.
 */
export class Stage {
  /** A change of speed applies from the next message. */
  settings = DEFAULT_STAGE_SETTINGS;
  /** For seeking: no cues, no waiting, and only the assets that decide the timeline are asked for. */
  skipping = false;

  #state = emptyStage();
  #live: Props;
  #ahead: Props;
  #cues: Cue[] = [];
  #events: StageEvent[] = [];
  /** The current message's sounds before this time have been handed out. */
  #cuedUntil = -Infinity;
  #shownScenery: Scenery | null = null;
  #upcoming: readonly AssetRef[] = [];
  readonly #prefetched = new Memo<readonly AssetRef[]>();
  readonly #prepared = new WeakMap<Line, Set<string>>();

  constructor(readonly facts: Facts) {
    this.#live = new Props(facts, BUILT_IN_THEME, 'live');
    this.#ahead = new Props(facts, BUILT_IN_THEME, 'speculative');
  }

  get theme(): ThemeChoice {
    return this.#live.theme;
  }

  set theme(theme: ThemeChoice) {
    this.#live = new Props(this.facts, theme, 'live');
    this.#ahead = new Props(this.facts, theme, 'speculative');
  }

  /** The messages that wait for their turn, oldest first. */
  get waiting(): IcMessage[] {
    return this.#state.queue.map(({ message }) => message);
  }

  /** When the current message's text ends: Infinity while that is unknown, -Infinity on an empty stage. */
  get textEndsAt(): number {
    const { entrance, act } = this.#state;
    return entrance ? Infinity : (act?.crawl.end ?? -Infinity);
  }

  /** Takes any packet; those that matter are MS, BN, RT, MC, HP, SC, LE and DONE. */
  receive(packet: ServerPacket, now: number): void {
    this.#change(now, (crew) => applyPacket(crew, packet, now));
  }

  /** Jumps to the newest message. Those before it go straight to the log. */
  catchUp(now: number): void {
    this.#change(now, (crew) => {
      skipWaiting(crew, 1, now);
      beginNext(crew, now);
    });
  }

  /** Cuts the current message short for the next, if one is waiting. */
  skipOne(now: number): void {
    this.#change(now, (crew) => {
      beginNext(crew, now);
    });
  }

  /** Sends the queue to the log and leaves only the scenery, as when the area changes. */
  clear(now: number): void {
    this.#change(now, (crew) => {
      clear(crew, now);
      crew.state.penalties = {};
    });
  }

  /** Runs up to `now`, and hands out what has happened since the last call. */
  advance(now: number): StageOutput {
    const crew = this.#crew();
    this.#run(crew, now);
    const nextSound = this.#cueUntil(this.skipping ? now : now + 2 * CUE_LEAD_MS);
    if (!this.skipping) this.#prefetch(now);
    const nextAt = Math.min(this.#nextTurn(crew), nextSound - CUE_LEAD_MS);
    const output = { cues: this.#cues, events: this.#events, nextAt };
    this.#cues = [];
    this.#events = [];
    return output;
  }

  /** What to draw. Advance to `now` first. */
  scene(now: number): Scene {
    const scenery = this.#live.scenery(this.#state.place);
    if (scenery !== 'pending') this.#shownScenery = scenery === 'missing' ? null : scenery;
    const moment = new Moment(now);
    moment.reached(this.#nextTurn(this.#crew()));
    const view = { state: this.#state, props: this.#live, settings: this.settings, moment };
    return { ...composeScene(view, this.#shownScenery), upcoming: this.#upcoming };
  }

  /** The music and the looping effect that are sounding at `now`, to start them again after a seek. */
  ongoing(now: number): Cue[] {
    const { music, shout } = this.#state;
    const act = lasting(this.#state, 'loop');
    const emote = act && !shout ? emoteCue(act, this.#live, this.settings) : undefined;
    const loops = emote?.kind === 'loop' && emote.at < Math.min(now, act?.cutAt ?? now);
    return [...music.filter(({ track }) => track), ...(loops ? [emote] : [])];
  }

  /** An independent copy as of the last `advance`, to keep as a checkpoint for seeking. */
  fork(): Stage {
    const { settings, skipping } = this;
    const copy = Object.assign(new Stage(this.facts), { settings, skipping });
    copy.#state = { ...this.#state, queue: [...this.#state.queue] };
    copy.#live = this.#live;
    copy.#ahead = this.#ahead;
    copy.#cuedUntil = this.#cuedUntil;
    return copy;
  }

  #crew(): Crew {
    const { settings, skipping } = this;
    return {
      state: this.#state,
      props: this.#live,
      settings,
      skipping,
      cue: (cue) => {
        if (!skipping) this.#cues.push(cue);
      },
      announce: (type, line, at) => {
        this.#events.push({
          type,
          at,
          message: line.message,
          showname: shownameOf(line, this.#live, settings),
        });
      },
      turn: (at) => {
        this.#cueUntil(at);
        this.#cuedUntil = at;
      },
    };
  }

  #change(now: number, apply: (crew: Crew) => void): void {
    const crew = this.#crew();
    this.#run(crew, now);
    apply(crew);
    this.#run(crew, now);
  }

  #run(crew: Crew, now: number): void {
    while (step(crew, now));
    raiseBanner(crew, now);
  }

  #nextTurn(crew: Crew): number {
    return Math.min(nextTurn(crew), (crew.state.pendingBanner?.calledAt ?? Infinity) + BANNER_PATIENCE_MS);
  }

  /** Returns the time of the first sound that is left. */
  #cueUntil(time: number): number {
    const from = this.#cuedUntil;
    this.#cuedUntil = Math.max(from, time);
    if (this.skipping) return Infinity;
    const { cues, nextAt } = soundsBetween(this.#state, from, this.#cuedUntil, this.#live, this.settings);
    for (const cue of cues) this.#cues.push(cue);
    return nextAt;
  }

  #prefetch(now: number): void {
    const { entrance, act, queue } = this.#state;
    const current = entrance?.line ?? act?.line;
    const lines = [...(current ? [current] : []), ...queue.slice(0, PREFETCHED_LINES)];
    const { revision } = this.facts;
    const ask = (): AssetRef[] => this.#askFor(lines, current, now);
    // Speculation may be shed unannounced, so the lines that wait are asked for every time.
    const settled = revision !== undefined && queue.length === 0;
    this.#upcoming = settled ? this.#prefetched.get([current, revision, this.#live], ask) : ask();
  }

  /** Returns the pictures that will be wanted soonest. */
  #askFor(lines: readonly Line[], current: Line | undefined, now: number): AssetRef[] {
    return lines.flatMap((line, index) => {
      const { pictures, sounds } = askFor(line, line === current ? this.#live : this.#ahead);
      const prepared = this.#prepared.get(line) ?? new Set();
      this.#prepared.set(line, prepared);
      for (const sound of sounds) {
        if (!prepared.has(sound.key)) this.#cues.push({ kind: 'prepare', at: now, sound });
        prepared.add(sound.key);
      }
      return index < 2 ? pictures : [];
    });
  }
}
