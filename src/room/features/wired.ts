import type { Condition, Effect, Rule, Trigger } from '../definition.js';
import type { Feature } from '../loop.js';
import { ticksIn, type Unit } from '../model.js';
import type { World } from '../world.js';
import { mentions } from './roaming.js';
import type { WiredActions } from './wired-actions.js';

export const WIRED_LIMITS = {
  rulesPerChain: 64,
  effectsPerChain: 128,
  queuedPerChain: 128,
  depth: 10,
  delayedPerRoom: 512,
  /** Rules tried and effects run, over all chains. */
  workPerTick: 1024,
} as const;

interface Firing {
  rule: Rule;
  actor: Unit | undefined;
  depth: number;
}

/** Everything that follows from one event. Each rule runs at most once in it, so a loop ends by itself. */
class Chain {
  readonly queue: Firing[] = [];
  readonly fired = new Set<Rule>();
  effects = 0;
  depth = 0;
}

/** Runs the room's rules: a trigger, then conditions, then effects. */
export class Wired implements Feature {
  readonly name = 'wired';
  #waiting: Chain[] = [];
  #current: Chain | undefined;
  #delayed = 0;
  #work = 0;
  readonly #turns = new Map<Rule, number>();

  constructor(
    private readonly world: World,
    private readonly actions: Pick<WiredActions, 'holds' | 'perform'>,
  ) {
    const { loop } = world;
    loop.on('entered', (unit) => this.#fire((on) => on.type === 'enter', unit));
    loop.on('said', (unit, text) =>
      this.#fire((on) => on.type === 'say' && mentions(text, on.keyword), unit),
    );
    loop.on('walkedOn', (unit, item) =>
      this.#fire((on) => on.type === 'step_on' && on.item === item.label, unit),
    );
    loop.on('walkedOff', (unit, item) =>
      this.#fire((on) => on.type === 'step_off' && on.item === item.label, unit),
    );
    loop.on('switched', (item) => this.#fire((on) => on.type === 'state' && on.item === item.label));
    loop.on('gameStarted', () => this.#fire((on) => on.type === 'game_start'));
    loop.on('gameEnded', () => this.#fire((on) => on.type === 'game_end'));
    loop.on('scored', (unit, before, after) => {
      this.#fire((on) => on.type === 'score' && before < on.points && after >= on.points, unit);
    });
  }

  cycle(): void {
    this.#fire((on) => on.type === 'timer' && this.world.loop.tick % ticksIn(on.seconds) === 0);
    const chains = this.#waiting;
    this.#waiting = [];
    for (const chain of chains) {
      this.#within(chain, () => {
        for (const firing of chain.queue) this.#run(chain, firing);
      });
    }
    this.#work = 0;
  }

  isAtRest(): boolean {
    const { wired } = this.world.definition;
    return this.#waiting.length === 0 && !wired.some(({ trigger }) => trigger.type === 'timer');
  }

  /** Only players set off rules; a wandering pet does not. */
  #fire(matches: (trigger: Trigger) => boolean, actor?: Unit): void {
    if (actor && actor.kind !== 'player') return;
    this.#enqueue(
      this.world.definition.wired.filter((rule) => matches(rule.trigger)),
      actor,
    );
  }

  /** What an effect sets off joins the effect's own chain, one level deeper. */
  #enqueue(rules: Rule[], actor: Unit | undefined): void {
    if (rules.length === 0) return;
    const chain = this.#current ?? new Chain();
    if (!this.#current) this.#waiting.push(chain);
    const depth = this.#current ? chain.depth + 1 : 0;
    for (const rule of rules) {
      if (depth > WIRED_LIMITS.depth || chain.queue.length >= WIRED_LIMITS.queuedPerChain) return;
      chain.queue.push({ rule, actor, depth });
    }
  }

  #run(chain: Chain, { rule, actor, depth }: Firing): void {
    if (chain.fired.has(rule) || chain.fired.size >= WIRED_LIMITS.rulesPerChain || !this.#spend()) return;
    chain.fired.add(rule);
    chain.depth = depth;
    const passes = (condition: Condition): boolean => this.actions.holds(condition, actor) !== condition.not;
    const { conditions, any } = rule;
    if (conditions.length > 0 && !(any ? conditions.some(passes) : conditions.every(passes))) return;
    for (const effect of this.#choose(rule)) {
      if (chain.effects++ >= WIRED_LIMITS.effectsPerChain) return;
      if (effect.delay > 0) this.#postpone(effect, actor, depth);
      else this.#perform(effect, actor);
    }
  }

  #choose(rule: Rule): Effect[] {
    const { effects, pick } = rule;
    if (pick === 'all' || effects.length === 0) return effects;
    const turn = this.#turns.get(rule) ?? 0;
    this.#turns.set(rule, turn + 1);
    const index =
      pick === 'random' ? this.world.random.between(0, effects.length - 1) : turn % effects.length;
    return effects.slice(index, index + 1);
  }

  /** A delayed effect starts a chain with fresh budgets, but keeps its depth. */
  #postpone(effect: Effect, actor: Unit | undefined, depth: number): void {
    if (this.#delayed >= WIRED_LIMITS.delayedPerRoom) return;
    this.#delayed++;
    this.world.loop.after(ticksIn(effect.delay), () => {
      this.#delayed--;
      const chain = new Chain();
      chain.depth = depth;
      this.#waiting.push(chain);
      this.#within(chain, () => this.#perform(effect, actor));
    });
  }

  #perform(effect: Effect, trigger: Unit | undefined): void {
    if (!this.#spend() || (trigger && effect.type === 'message' && !this.world.units.isHere(trigger))) return;
    const actor = trigger && this.world.units.isHere(trigger) ? trigger : undefined;
    if (effect.type !== 'call') this.actions.perform(effect, actor);
    else
      this.#enqueue(
        this.world.definition.wired.filter((rule) => rule.name === effect.rule),
        actor,
      );
  }

  #spend(): boolean {
    return this.#work++ < WIRED_LIMITS.workPerTick;
  }

  #within(chain: Chain, run: () => void): void {
    this.#current = chain;
    this.world.loop.guard(this.name, run);
    this.#current = undefined;
  }
}
