/** What works by itself in a place, and how far a player gets with it. That is found by playing in the real room. */
import { CATALOGUE } from '../room/catalogue.js';
import type { RoomCommand } from '../room/commands.js';
import type { RoomDefinition } from '../room/definition.js';
import { ticksIn } from '../room/model.js';
import { Room } from '../room/room.js';
import type { Goal } from '../room/walking.js';
import { folded } from './names.js';

const PLAYER = 0;
/** A player who has not moved for this long is no longer being carried anywhere. */
const STILL_TICKS = ticksIn(3);
const LONGEST_STEP_TICKS = ticksIn(300);
/** Past this many runs from the entry, what has not been reached counts as out of reach. */
const MOST_RUNS = 600;
const SEEDS_FOR_LUCK = 8;

/** The ids in the room of the pieces that a search also uses or steps on. */
export function mechanismsIn({ furniture, wired }: RoomDefinition): number[] {
  const watched = wired
    .flatMap(({ trigger, conditions }) => [trigger, ...conditions])
    .flatMap((part) => ('item' in part ? part.item : []));
  return furniture.flatMap(({ kind, label, value }, at) => {
    // A pad that names an area would take the player out of the case.
    const works =
      kind === 'teleport'
        ? value === ''
        : kind === 'roller' || kind === 'tray' || CATALOGUE[kind].use === 'serve';
    return works || watched.includes(label) ? at + 1 : [];
  });
}

export const hasMechanisms = (plan: RoomDefinition): boolean =>
  plan.wired.length > 0 || mechanismsIn(plan).length > 0;

/** Somewhere to walk to, with this in hand or, for '', with anything. */
export interface Errand {
  readonly goal: Goal;
  readonly holding: string;
}

export interface Start {
  /** The ids of the gates that are open, and that a search opens again. */
  readonly open: readonly number[];
  /** What the player may come in with, in lower case. */
  readonly hands: readonly string[];
  /** Where to stand to search each piece, in their order. */
  readonly pieces: readonly Goal[];
}

/** One thing that a player on any client can do, and how long they then wait. */
interface Step {
  readonly goal?: Goal;
  readonly then: readonly RoomCommand[];
  readonly ticks: number;
}

interface Route {
  readonly hand: string;
  readonly seed: number;
  readonly steps: readonly Step[];
}

/** One player alone in a new room. */
class Run {
  readonly #room: Room<string>;

  constructor(plan: RoomDefinition, open: readonly number[], { hand, seed, steps }: Route) {
    this.#room = new Room(plan, { name: '', seed, encode: String });
    const then: RoomCommand[] = [
      ...open.map((item) => ({ type: 'open', item }) as const),
      { type: 'enter', player: PLAYER, identity: '', name: '', figure: 'player', canEdit: false },
      { type: 'hand', player: PLAYER, hand },
    ];
    for (const step of [{ then, ticks: STILL_TICKS }, ...steps]) this.take(step);
  }

  get hand(): string {
    return folded(this.#room.unitOf(PLAYER)?.hand ?? '');
  }

  get state(): string {
    const items = this.#room.snapshot().items.map(({ x, y, state }) => [x, y, state]);
    return [this.#standing, this.hand, this.#room.unitOf(PLAYER)?.team, items].join('/');
  }

  get #standing(): string {
    const { x, y } = this.#room.unitOf(PLAYER) ?? {};
    return [x, y].join();
  }

  /** Gives what was in hand on reaching its goal, if it was reached. */
  take({ goal, then, ticks }: Step): string | undefined {
    const before = this.#standing;
    const held = !goal || this.#walk(goal) ? this.hand : undefined;
    if (held !== undefined) for (const command of then) this.#room.enqueue(command);
    else if (this.#standing === before) return undefined;
    for (
      let tick = 0, still = 0;
      tick < ticks || (still < STILL_TICKS && tick < LONGEST_STEP_TICKS);
      tick++
    ) {
      const stood = this.#standing;
      this.#room.tick();
      still = this.#standing === stood ? still + 1 : 0;
    }
    return held;
  }

  #walk(goal: Goal): boolean {
    this.#room.enqueue({ type: 'approach', player: PLAYER, ...goal });
    for (let tick = 0; tick < LONGEST_STEP_TICKS; tick++) {
      const end = this.#room.tick().find((event) => event.type === 'approached');
      if (end) return end.arrived;
    }
    return false;
  }
}

/** What can change the room: searching its mechanisms, saying its keywords, and waiting for its delays and timers. */
function leversOf(plan: RoomDefinition, { open, pieces }: Start): Step[] {
  const { wired } = plan;
  const mechanisms = mechanismsIn(plan);
  const searches = pieces.map((goal, at) => ({
    goal,
    then: [
      ...(open.includes(at + 1) ? [{ type: 'open', item: at + 1 } as const] : []),
      ...(mechanisms.includes(at + 1) ? [{ type: 'operate', player: PLAYER, item: at + 1 } as const] : []),
    ],
  }));
  const sayings = wired.map(({ trigger }) => ({
    then: trigger.type === 'say' ? [{ type: 'say', player: PLAYER, text: trigger.keyword } as const] : [],
  }));
  const seconds = wired.flatMap(({ trigger, effects }) => [
    trigger.type === 'timer' ? trigger.seconds : 0,
    ...effects.map(({ delay }) => delay),
  ]);
  const waits = new Set([0, ...seconds].map((one) => Math.min(LONGEST_STEP_TICKS, ticksIn(one) + 2)));
  const deeds = [...searches, ...sayings].filter(({ then }) => then.length > 0);
  return [...waits].flatMap((ticks) => [...deeds, { then: [] }].map((deed) => ({ ...deed, ticks })));
}

const takesLuck = ({ wired }: RoomDefinition): boolean =>
  wired.some(({ pick, conditions }) => pick === 'random' || conditions.some(({ type }) => type === 'chance'));

/** Tries every order of steps from the entry, the shortest first. Gives the errands done, and all that came to hand. */
export function playOut<E extends Errand>(
  plan: RoomDefinition,
  start: Start,
  errands: readonly E[],
): { done: E[]; hands: Set<string> } {
  const left = new Set(errands);
  const hands = new Set<string>();
  const levers = leversOf(plan, start);
  const seeds = Array.from({ length: takesLuck(plan) ? SEEDS_FOR_LUCK : 1 }, (_, seed) => seed);
  const routes = seeds.flatMap((seed) =>
    ['', ...start.hands].map((hand): Route => ({ hand, seed, steps: [] })),
  );
  const seen = new Set<string>();
  let runs = 0;
  for (const route of routes) {
    const walks = [...new Set([...left].map(({ goal }) => goal))].map((goal) => ({
      goal,
      then: [],
      ticks: 0,
    }));
    let run: Run | undefined;
    for (const step of [...walks, ...levers] as Step[]) {
      if (!run && runs++ >= MOST_RUNS) break;
      run ??= new Run(plan, start.open, route);
      const before = run.state;
      const held = run.take(step);
      for (const errand of held === undefined ? [] : left)
        if (errand.goal === step.goal && [held, ''].includes(errand.holding)) left.delete(errand);
      hands.add(run.hand);
      const { state } = run;
      // A walk that never began leaves the room as it was, to be used again.
      if (held !== undefined || state !== before) run = undefined;
      if (state === before || seen.has(`${route.seed} ${state}`)) continue;
      seen.add(`${route.seed} ${state}`);
      routes.push({ ...route, steps: [...route.steps, step] });
    }
  }
  hands.delete('');
  return { done: errands.filter((errand) => !left.has(errand)), hands };
}
