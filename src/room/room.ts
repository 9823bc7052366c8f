import { Audience } from './audience.js';
import type { FloorCommand, RoomCommand } from './commands.js';
import type { RoomDefinition } from './definition.js';
import { Refusal, type RoomEvent } from './events.js';
import { Bots } from './features/bots.js';
import { approach } from './features/errands.js';
import { Furnishing } from './features/furnishing.js';
import { Games } from './features/games.js';
import { installPlates, operate } from './features/interactions.js';
import { walkToPlate } from './features/jury.js';
import { Pets } from './features/pets.js';
import { installPlaces } from './features/places.js';
import { rollers } from './features/rollers.js';
import { Saving } from './features/saving.js';
import { installTeleports } from './features/teleports.js';
import { WiredActions } from './features/wired-actions.js';
import { Wired } from './features/wired.js';
import type { Feature } from './loop.js';
import { FLOOR_VERSION, MAX_NAME, MAX_SPEECH } from './messages.js';
import { playerKey, type RoomState, type Unit } from './model.js';
import { type Occupant, Occupants, unitOf } from './occupants.js';
import { Requests } from './requests.js';
import type { SavedRoom } from './saved.js';
import { createWorld, type World } from './world.js';

export const REQUESTS_PER_TICK = 8;
const LASTING: readonly FloorCommand['type'][] = ['place', 'move', 'rotate', 'pickup', 'adopt', 'order'];

export interface RoomOptions<Frame> {
  name: string;
  seed: number;
  saved?: SavedRoom | undefined;
  /** Turns a message into what is sent. Called once for a message, however many receive it. */
  encode: (json: string) => Frame;
}

/** One room. Commands queue up and only `tick` changes anything, so a snapshot always falls between two deltas. */
export class Room<Frame> {
  closed = false;
  #queue: RoomCommand[] = [];
  readonly #requestCounts = new Map<number, number>();
  readonly #name: string;
  /** Whether a bot or a rule waits for a word. */
  readonly #hasKeywords: boolean;
  #resting = false;
  readonly #world: World;
  readonly #audience: Audience<Frame>;
  readonly #occupants: Occupants;
  readonly #bots: Bots;
  readonly #games: Games;
  readonly #saving: Saving;
  readonly #requests: Requests;

  constructor(definition: RoomDefinition, { name, seed, saved, encode }: RoomOptions<Frame>) {
    const world = createWorld(definition, seed);
    this.#world = world;
    this.#name = name.slice(0, MAX_NAME);
    this.#hasKeywords =
      definition.bots.some(({ answers }) => answers.length > 0) ||
      definition.wired.some(({ trigger }) => trigger.type === 'say');
    this.#audience = new Audience(encode);
    installPlaces(world);
    installPlates(world);
    installTeleports(world);
    const furnishing = new Furnishing(world, saved);
    this.#occupants = new Occupants(world);
    this.#bots = new Bots(world);
    this.#games = new Games(world);
    const pets = new Pets(world, this.#occupants, saved);
    const wired = new Wired(world, new WiredActions(world, this.#bots, this.#games));
    this.#saving = new Saving(world, furnishing, pets);
    this.#requests = new Requests(world, furnishing, pets, this.#games);
    for (const feature of [
      this.#occupants,
      rollers(world),
      this.#bots,
      pets,
      this.#games,
      wired,
      this.#saving,
    ]) {
      this.register(feature);
    }
    world.journal.clear();
  }

  /** Whether a tick would do nothing, until the next command. */
  get isAtRest(): boolean {
    return this.#resting && this.#queue.length === 0;
  }

  /** Whether speech would make any difference. Pets listen too, but a room with one is never at rest. */
  get isListening(): boolean {
    return !this.isAtRest || !this.#audience.isEmpty || this.#hasKeywords;
  }

  register(feature: Feature): void {
    this.#resting = false;
    this.#world.loop.register(feature);
  }

  enqueue(command: RoomCommand): void {
    if (this.closed) throw new Error(`The room "${this.#name}" has closed.`);
    if (command.type === 'leave') this.unwatch(command.player);
    if (command.type === 'floor') {
      const count = (this.#requestCounts.get(command.player) ?? 0) + 1;
      this.#requestCounts.set(command.player, count);
      if (count === REQUESTS_PER_TICK + 1) this.#refuse(command.player, 'Too many requests at once.');
      if (count > REQUESTS_PER_TICK) return;
    }
    this.#queue.push(command);
  }

  /** Sends a snapshot now, and every delta from here on. */
  watch(player: number, send: (frame: Frame) => void): void {
    this.#audience.add(player, send);
    this.#audience.tell(player, {
      type: 'snapshot',
      version: FLOOR_VERSION,
      tick: this.#world.loop.tick,
      you: playerKey(player),
      canEdit: this.#occupants.all.get(player)?.canEdit ?? false,
      room: this.snapshot(),
    });
  }

  unwatch(player: number): void {
    this.#audience.remove(player);
  }

  unitOf(player: number): Readonly<Unit> | undefined {
    return this.#occupants.all.get(player)?.unit;
  }

  snapshot(): RoomState {
    const { definition, surfaces, units, items } = this.#world;
    const game = this.#games.state;
    return {
      name: this.#name,
      heightmap: surfaces.map.rows,
      flooring: definition.flooring,
      walls: definition.walls,
      patches: definition.patches,
      heights: Array.from(surfaces.map.floor, (_, tile) => surfaces.top(tile)),
      doors: definition.doors,
      spots: definition.spots,
      units: Array.from(units.all.values(), (unit) => ({ ...unit })).sort((a, b) => a.key - b.key),
      items: Array.from(items.all.values(), (item) => ({ ...item })),
      game: game && { ...game, teams: game.teams.map((team) => ({ ...team })) },
    };
  }

  tick(): RoomEvent[] {
    if (this.closed) return [];
    const { loop, walking, journal, units, items, surfaces } = this.#world;
    const commands = this.#queue;
    this.#queue = [];
    this.#requestCounts.clear();
    loop.tick++;
    for (const command of commands) loop.guard(command.type, () => this.#run(command));
    loop.guard('walking', () => walking.advance());
    loop.cycle();
    this.#resting = walking.isAtRest && loop.isAtRest;

    const delta = journal.flush(loop.tick, units.all, items.all, surfaces);
    if (delta) this.#audience.broadcast(delta);
    if (this.#occupants.all.size === 0 && this.#queue.length === 0) return this.close();
    const events = loop.takeEvents();
    for (const event of events) {
      if (event.type === 'refused')
        this.#audience.tell(event.player, { type: 'refused', reason: event.reason });
    }
    return events;
  }

  close(): RoomEvent[] {
    if (this.closed) return [];
    this.closed = true;
    this.#world.loop.close();
    return [...this.#world.loop.takeEvents(), { type: 'closed' }];
  }

  #run(command: RoomCommand): void {
    switch (command.type) {
      case 'enter':
        this.#occupants.enter(command);
        this.#audience.tell(command.player, { type: 'rights', canEdit: command.canEdit });
        break;
      case 'leave':
        this.#occupants.leave(command.player);
        break;
      case 'addBot':
        this.#bots.cast(command.name, command.figure, command.side);
        break;
      case 'botSay':
        if (command.to) this.#whisper(command.name, command.text, command.to);
        else this.#bots.show(command.name, command.text);
        break;
      case 'open': {
        const gate = this.#world.items.all.get(command.item);
        if (gate) this.#world.items.setState(gate, 1);
        break;
      }
      case 'startGame':
        this.#attempt(
          () => this.#games.start(command.game, command.seconds),
          (text) => this.#world.loop.report({ type: 'message', player: null, text }),
        );
        break;
      default: {
        const occupant = this.#occupants.all.get(command.player);
        if (occupant) this.#runFor(occupant, command);
      }
    }
  }

  /** Bubbles are no part of the state, so a delta of nothing else can go to a few. */
  #whisper(name: string, text: string, to: readonly number[]): void {
    const key = this.#bots.unitOf(name)?.key;
    if (key === undefined) return;
    const speech = [{ key, text: text.slice(0, MAX_SPEECH).toWellFormed() }];
    for (const player of to)
      this.#audience.tell(player, { type: 'delta', tick: this.#world.loop.tick, speech });
  }

  #runFor(
    occupant: Occupant,
    command: Exclude<Extract<RoomCommand, { player: number }>, { type: 'enter' | 'leave' }>,
  ): void {
    const { player, unit, canEdit } = occupant;
    switch (command.type) {
      case 'update':
        this.#occupants.update(occupant, command);
        if (occupant.canEdit !== canEdit)
          this.#audience.tell(player, { type: 'rights', canEdit: occupant.canEdit });
        break;
      case 'say':
        if (!unit || command.text.trim() === '') break;
        this.#world.journal.say(unit, command.text);
        this.#world.loop.signal('said', unit, command.text);
        break;
      case 'approach':
        if (unit) approach(this.#world, unit, command);
        else this.#world.loop.report({ type: 'approached', player, arrived: false });
        break;
      case 'operate': {
        const item = this.#world.items.all.get(command.item);
        if (unit && item) operate(this.#world, unit, item);
        break;
      }
      case 'hand':
        if (unit) this.#world.units.change(unit, { hand: command.hand });
        break;
      case 'vote':
        this.#attempt(
          () => walkToPlate(this.#world, unitOf(occupant), command.vote),
          (text) => this.#world.loop.report({ type: 'message', player, text }),
        );
        break;
      case 'floor':
        this.#attempt(
          () => this.#request(occupant, command.command),
          (reason) => this.#refuse(player, reason),
        );
    }
  }

  #request(from: Occupant, command: FloorCommand): void {
    this.#requests.handle(from, command);
    if (LASTING.includes(command.type)) this.#saving.soon();
    if (command.type === 'play') {
      const text = `${from.name.slice(0, MAX_NAME)} has started the ${command.game === 'jury' ? 'vote' : 'match'}.`;
      this.#audience.broadcast({ type: 'notice', text }, from.player);
    }
  }

  #attempt(action: () => void, refused: (reason: string) => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused(error.message);
    }
  }

  #refuse(player: number, reason: string): void {
    this.#world.loop.report({ type: 'refused', player, reason });
  }
}
