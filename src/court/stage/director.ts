// Moves messages from the queue, through their shout and the wait for their assets, onto the stage.
import { castOf, planAct } from './act.js';
import type { Cue } from './cue.js';
import { lasting, replaces, stillLasting } from './lasting.js';
import { type Line, isNarration } from './line.js';
import { askFor } from './needs.js';
import type { StageEvent } from './output.js';
import type { Place, Props } from './props.js';
import type { StageSettings } from './settings.js';
import { shoutSplash } from './splash.js';
import type { Entrance, StageState } from './state.js';

/** How long after its arrival a message waits for an asset that decides its timeline, and for its speaker and scene. */
export const PATIENCE_MS = { timeline: 1500, essentials: 600 } as const;
/** A message that reaches the stage long after it arrived still waits this long. */
const LEAST_PATIENCE_MS = 150;
/** Once the essentials are there, the rest gets this long to join them. */
const GRACE_MS = 30;
const YIELD_TO_SHOUT_MS = 1500;

/** What the director works with, and where it reports. */
export interface Crew {
  readonly state: StageState;
  readonly props: Props;
  readonly settings: StageSettings;
  /** Nothing is waited for. */
  readonly skipping: boolean;
  cue(cue: Cue): void;
  announce(type: StageEvent['type'], line: Line, at: number): void;
  /** The timeline is about to change at this time, so the old one's sounds are due up to it. */
  turn(at: number): void;
}

export function moveTo(state: StageState, { background, side }: Place, at: number): void {
  if (background !== state.place.background) state.placeSince = at;
  state.place = { background, side };
}

/** Stops the current message where it is. */
export function cut(crew: Crew, at: number): void {
  const { state } = crew;
  crew.turn(at);
  if (state.entrance && !state.entrance.started) crew.announce('skipped', state.entrance.line, at);
  if (state.act && state.act.cutAt > at) state.act = { ...state.act, cutAt: at };
  if (state.cast && state.cast.cutAt > at) state.cast = { ...state.cast, cutAt: at };
  if (state.shout) state.shout = { ...state.shout, end: Math.min(at, state.shout.end) };
  state.entrance = null;
  state.yieldsAt = Infinity;
}

/** Sends the oldest waiting messages to the log, leaving `keep`. */
export function skipWaiting(crew: Crew, keep: number, at: number): void {
  const { queue, entrance } = crew.state;
  if (queue.length <= keep) return;
  // The log must stay in order, so a message that is still loading is announced first.
  if (entrance) announceStart(crew, entrance, at);
  for (const line of queue.splice(0, queue.length - keep)) crew.announce('skipped', line, at);
}

/** Interrupts whatever is playing with the first waiting message. */
export function beginNext(crew: Crew, at: number): void {
  const { state } = crew;
  const line = state.queue.shift();
  if (!line) return;
  cut(crew, at);
  state.entrance = { line, step: line.message.shout ? 'shout' : 'scene', at, deadline: null, started: false };
  if (state.queue[0]?.message.shout) state.yieldsAt = at + YIELD_TO_SHOUT_MS;
}

function announceStart(crew: Crew, entrance: Entrance, at: number): void {
  if (!entrance.started) crew.announce('started', entrance.line, at);
  crew.state.entrance = { ...entrance, started: true };
}

/** When the first waiting message is due. */
function turnOfNext({ state, settings }: Crew): number {
  const [next] = state.queue;
  if (!next) return Infinity;
  if (state.entrance) return state.yieldsAt;
  const textEnd = state.act?.crawl.end ?? -Infinity;
  const hold = next.message.shout && next.receivedAt <= textEnd ? 0 : Math.max(0, settings.stayMs);
  return Math.min(state.yieldsAt, Math.max(next.receivedAt, textEnd + hold));
}

/** When the stage next changes course by the clock alone. */
export function nextTurn(crew: Crew): number {
  const { entrance } = crew.state;
  return Math.min(turnOfNext(crew), entrance?.deadline ?? entrance?.at ?? Infinity);
}

/** When an entrance that is due can take its step: on time if nothing held it up, and at its deadline at the latest. */
function readyAt({ line, step, at, deadline }: Entrance, now: number, { props, skipping }: Crew): number {
  if (skipping) return at;
  const needs = askFor(line, props);
  const patience = (ms: number): number => Math.max(line.receivedAt + ms, at + LEAST_PATIENCE_MS);
  if (step === 'shout' ? needs.shout : needs.preanim) return patience(PATIENCE_MS.timeline);
  if (step === 'scene' && needs.essentials)
    return Math.max(patience(PATIENCE_MS.essentials), Math.min(now, deadline ?? at));
  const earliest = deadline === null ? at : now;
  const grace = step === 'scene' && needs.trimmings ? GRACE_MS : 0;
  return Math.min(earliest + grace, deadline ?? Infinity);
}

function shout(crew: Crew, entrance: Entrance, at: number): void {
  const { state, props } = crew;
  const { message } = entrance.line;
  const found = message.shout && props.shout(message.shout, message.character);
  state.shout = shoutSplash(found?.bubble ?? 'missing', at);
  crew.cue({ kind: 'stop-sfx', at });
  if (found) crew.cue({ kind: 'sfx', at, sound: found.voice });
  state.entrance = { ...entrance, step: 'scene', at: state.shout.end, deadline: null, started: true };
}

function changeScene(crew: Crew, { line }: Entrance, at: number): void {
  const { state } = crew;
  const narrates = isNarration(line.message);
  if (lasting(state, 'loop')?.line.message.loopSfx && replaces(line.message, 'loop'))
    crew.cue({ kind: 'stop-loop', at });
  const placed = narrates && state.cast ? { ...line, side: state.place.side } : line;
  state.beneath = narrates ? stillLasting(state) : [];
  state.act = planAct(placed, state, at, crew.props, crew.settings);
  if (!narrates) state.cast = castOf(state.act);
  moveTo(state, placed, at);
  state.entrance = state.shout = null;
}

/** Takes the next step that is due by `now`. Returns false if there is none. */
export function step(crew: Crew, now: number): boolean {
  const { state } = crew;
  const { entrance } = state;
  const turn = turnOfNext(crew);
  if (entrance && entrance.at <= Math.min(now, turn)) {
    const at = readyAt(entrance, now, crew);
    if (at <= Math.min(now, turn)) {
      crew.turn(at);
      announceStart(crew, entrance, at);
      if (entrance.step === 'shout') shout(crew, entrance, at);
      else changeScene(crew, entrance, at);
      return true;
    }
    state.entrance = { ...entrance, deadline: at };
  }
  if (turn > now) return false;
  beginNext(crew, turn);
  return true;
}
