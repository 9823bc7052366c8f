/** What each wired condition asks, and what each effect does. */
import { MAX_TARGETS, type Condition, type Effect } from '../definition.js';
import { ahead } from '../geometry.js';
import { playerOf, type Item, type Unit } from '../model.js';
import type { World } from '../world.js';
import type { Bots } from './bots.js';
import type { Games } from './games.js';

export class WiredActions {
  constructor(
    private readonly world: World,
    private readonly bots: Bots,
    private readonly games: Games,
  ) {}

  holds(condition: Condition, actor: Unit | undefined): boolean {
    const { items, units, random } = this.world;
    switch (condition.type) {
      case 'occupied':
        return this.#targets(condition.item).every((item) => items.isOccupied(item));
      case 'state':
        return this.#targets(condition.item).every((item) => item.state === condition.state);
      case 'holding':
        return actor?.hand.toLowerCase() === condition.hand.toLowerCase();
      case 'team':
        return actor?.team === condition.team;
      case 'players':
        return units.players.length >= condition.least;
      case 'playing':
        return this.games.running !== undefined;
      case 'chance':
        return random.between(1, 100) <= condition.percent;
    }
  }

  perform(effect: Exclude<Effect, { type: 'call' }>, actor: Unit | undefined): void {
    const { items, units, loop } = this.world;
    const named = (text: string): string => text.replaceAll('{name}', () => actor?.name ?? '');
    switch (effect.type) {
      case 'toggle':
        for (const item of this.#targets(effect.item)) items.setState(item, item.state + 1);
        break;
      case 'set':
        for (const item of this.#targets(effect.item)) items.setState(item, effect.state);
        break;
      case 'move':
        for (const item of this.#targets(effect.item)) this.#push(item, effect.towards);
        break;
      case 'teleport':
        if (actor) this.#teleport(actor, effect.item);
        break;
      case 'message':
        loop.report({
          type: 'message',
          player: actor ? playerOf(actor.key) : null,
          text: named(effect.text),
        });
        break;
      case 'bot_say':
        this.bots.speak(effect.bot, named(effect.text));
        break;
      case 'give':
        if (actor) units.change(actor, { hand: effect.hand });
        break;
      case 'start_game':
        if (!this.games.running) this.games.start(effect.game);
        break;
      case 'join':
        if (actor) this.games.join(actor, effect.team);
        break;
      case 'score':
        if (actor) this.games.award(actor, effect.points);
    }
  }

  #targets(label: string): Item[] {
    return this.world.items.where((item) => item.label === label).slice(0, MAX_TARGETS);
  }

  #push(item: Item, towards: number): void {
    const to = ahead(item, towards);
    const z = this.world.items.landing({ ...item, ...to }, item);
    if (typeof z === 'number') this.world.items.move(item, to, z);
  }

  #teleport(actor: Unit, label: string): void {
    const { units, walking, random } = this.world;
    const target = random.pick(this.#targets(label));
    const berth = target && (units.berthAt(target, target.z) ?? units.berthNear(target));
    if (!berth) return;
    walking.divert(actor);
    units.put(units.bodyOf(actor), berth, actor.facing);
  }
}
