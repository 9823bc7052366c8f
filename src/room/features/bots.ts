import type { BotDefinition } from '../definition.js';
import { Refusal } from '../events.js';
import { distance, facingTowards } from '../geometry.js';
import type { Feature } from '../loop.js';
import { botKey, MAX_BOTS, ticksIn, type Unit } from '../model.js';
import type { World } from '../world.js';
import { spotsOf } from './places.js';
import { keepUp, mentions, wander } from './roaming.js';

const HEARING = 6;
const REACH = 3;
const ANSWER_GAP = ticksIn(2);
const PATROL_PAUSE = ticksIn(4);

interface Bot {
  unit: Unit;
  script: BotDefinition;
  leader: Unit | undefined;
  stop: number;
  line: number;
  nextMove: number;
  nextLine: number;
  nextAnswer: number;
}

/** Bots stand, wander, patrol or follow, say their lines and answer keywords. */
export class Bots implements Feature {
  readonly name = 'bots';
  readonly #bots = new Map<string, Bot>();
  #serial = 0;

  constructor(private readonly world: World) {
    for (const script of world.definition.bots) this.#add(script);
    world.loop.on('said', (speaker, text) => {
      for (const bot of this.#bots.values()) this.#answer(bot, speaker, text);
    });
  }

  /** Adds a bot with no habits of its own, for the server to speak through. */
  cast(name: string, figure: string, side = ''): void {
    const spots = spotsOf(this.world, side);
    const spot = spots.find((candidate) => !this.world.units.at(candidate)) ?? spots[0];
    const { x, y } = spot ?? this.world.definition.entry;
    const silent = { route: [], lines: [], answers: [], shuffle: false, seconds: 0 };
    this.#add({ name, figure, x, y, facing: spot?.facing ?? 4, mode: 'stand', ...silent });
  }

  /** By its name or, failing that, its figure. */
  unitOf(name: string): Unit | undefined {
    return (this.#bots.get(name) ?? [...this.#bots.values()].find(({ unit }) => unit.figure === name))?.unit;
  }

  /** Only a bubble. */
  show(name: string, text: string): void {
    const unit = this.unitOf(name);
    if (unit) this.world.journal.say(unit, text);
  }

  /** A bubble, and a line for those who cannot see the floor. */
  speak(name: string, text: string): void {
    const bot = this.#bots.get(name);
    if (!bot) return;
    this.show(name, text);
    this.world.loop.report({ type: 'botSpeech', name, text });
  }

  cycle(): void {
    for (const bot of this.#bots.values()) {
      this.#move(bot);
      this.#chatter(bot);
    }
  }

  isAtRest(): boolean {
    return [...this.#bots.values()].every(
      ({ leader, script, nextAnswer }) =>
        !leader && script.mode === 'stand' && script.lines.length === 0 && nextAnswer <= this.world.loop.tick,
    );
  }

  #remove(name: string): void {
    const bot = this.#bots.get(name);
    if (bot) this.world.units.remove(bot.unit);
    this.#bots.delete(name);
  }

  #add(script: BotDefinition): void {
    const { units, loop } = this.world;
    const { name, figure, facing } = script;
    this.#remove(name);
    if (this.#bots.size >= MAX_BOTS) throw new Refusal(`A room holds at most ${MAX_BOTS} bots.`);
    const berth = units.berthAt(script) ?? units.berthNear(script);
    if (!berth) return;
    const unit = units.add(botKey(this.#serial++), 'bot', { name, figure }, berth, facing);
    const nextLine = loop.tick + ticksIn(script.seconds);
    this.#bots.set(name, {
      unit,
      script,
      leader: undefined,
      stop: 0,
      line: 0,
      nextMove: 0,
      nextLine,
      nextAnswer: 0,
    });
  }

  #move(bot: Bot): void {
    const { loop, walking, random, units } = this.world;
    const { unit, script } = bot;
    if (bot.leader) {
      if (units.isHere(bot.leader)) keepUp(this.world, unit, bot.leader);
      else this.#goHome(bot);
    } else if (script.mode === 'patrol') {
      if (walking.destinationOf(unit)) bot.nextMove = loop.tick + PATROL_PAUSE;
      else if (loop.tick >= bot.nextMove) {
        walking.send(unit, script.route[bot.stop++ % script.route.length] ?? script);
        bot.nextMove = loop.tick + PATROL_PAUSE;
      }
    } else if (script.mode === 'wander' && loop.tick >= bot.nextMove) {
      wander(this.world, unit, script);
      bot.nextMove = loop.tick + ticksIn(random.between(5, 38));
    }
  }

  #goHome(bot: Bot): void {
    const { unit, script } = bot;
    bot.leader = undefined;
    this.world.walking.send(unit, script, { arrive: () => this.world.units.turn(unit, script.facing) });
  }

  #chatter(bot: Bot): void {
    const { loop, random, journal } = this.world;
    const { lines, shuffle, seconds } = bot.script;
    if (lines.length === 0 || loop.tick < bot.nextLine) return;
    bot.nextLine = loop.tick + ticksIn(seconds);
    journal.say(bot.unit, (shuffle ? random.pick(lines) : lines[bot.line++ % lines.length]) ?? '');
  }

  #answer(bot: Bot, speaker: Unit, text: string): void {
    const { loop, units, walking } = this.world;
    const { unit, script } = bot;
    if (loop.tick < bot.nextAnswer || distance(unit, speaker) > HEARING) return;
    const answer = script.answers.find(({ keywords }) => keywords.some((keyword) => mentions(text, keyword)));
    if (!answer) return;
    bot.nextAnswer = loop.tick + ANSWER_GAP;
    units.turn(unit, facingTowards(unit, speaker));
    this.speak(
      script.name,
      answer.reply.replaceAll('{name}', () => speaker.name),
    );
    if (answer.action === 'follow') bot.leader = speaker;
    if (answer.action === 'stay') this.#goHome(bot);
    const hand = answer.give;
    if (hand === undefined) return;
    walking.send(unit, speaker, {
      within: REACH,
      arrive: () => {
        if (units.isHere(speaker)) units.change(speaker, { hand });
        this.#goHome(bot);
      },
    });
  }
}
