import { randomInt } from 'node:crypto';
import { channel } from 'node:diagnostics_channel';
import { isDeepStrictEqual } from 'node:util';
import { messageOf } from '../../common/errors.js';
import { plainText } from '../../content/markup.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import { BANNERS } from '../../protocol/shared-packets.js';
import type { Arrival, Profile, RoomCommand } from '../../room/commands.js';
import type { RoomDefinition } from '../../room/definition.js';
import type { RoomEvent } from '../../room/events.js';
import type { FloorMessage } from '../../room/messages.js';
import { TICK_MS, type Unit } from '../../room/model.js';
import { Room } from '../../room/room.js';
import type { SavedRoom } from '../../room/saved.js';
import type { Goal } from '../../room/walking.js';
import type { Area, AreaWatcher } from '../game/area.js';
import type { Player } from '../game/player.js';
import { setSide } from '../game/presence.js';
import type { StoredFile } from '../storage/stored-file.js';
import { flushWrites } from '../transport/connection.js';
import { framesOf } from '../transport/frames.js';
import { Outbox, type Viewing } from './outbox.js';

/** Publishes `{ area, ms }` for each tick, its writes included. */
const ticks = channel('assize:tick');

const frameOf = (payload: string): Buffer => framesOf([{ type: 'FLOOR', payload }]);

export type Passage = Pick<Arrival, 'from' | 'pad'>;

/** What a floor needs from beyond its own area. */
export interface Building {
  watches(player: Player): boolean;
  /** How a player is arriving, if on foot. */
  passageOf(player: Player): Passage | undefined;
  travel(player: Player, area: string, passage: Passage): void;
  /** They have just been sent a snapshot. */
  showing(player: Player): void;
  log(line: string): void;
}

/** An area's own floor, which keeps what players change. */
export interface Keeping {
  readonly file: StoredFile<SavedRoom>;
  saved: SavedRoom | undefined;
}

/** A further floor within an area, such as a place in a case. Nobody edits it. */
export interface Annex {
  readonly name: string;
  /** Run each time that its room opens. */
  prologue(): RoomCommand[];
  atDoor(player: Player): void;
  /** What is in their hand has changed. */
  handed(player: Player, hand: string): void;
}

interface Visitor {
  readonly player: Player;
  /** The side that the room last knew, so that only a change of side walks them anywhere. */
  side: string | undefined;
  viewing: Viewing | undefined;
  /** Told how their latest approach ended. */
  approached?: (arrived: boolean) => void;
}

/** Joins one area to its room. The room exists only while somebody is in the area, and ticks only while something happens in it. */
export class Floor implements AreaWatcher {
  readonly #visitors = new Map<number, Visitor>();
  readonly #outbox = new Outbox();
  readonly #keeping: Keeping | undefined;
  readonly #annex: Annex | undefined;
  #room: Room<Buffer> | undefined;
  #loop: NodeJS.Timeout | undefined;

  constructor(
    private readonly area: Area,
    private plan: RoomDefinition,
    private readonly building: Building,
    use: Keeping | Annex,
  ) {
    if ('file' in use) this.#keeping = use;
    else this.#annex = use;
  }

  entered(player: Player): void {
    const passage = this.building.passageOf(player);
    const side = player.character && player.side;
    this.#visitors.set(player.id, { player, side, viewing: undefined });
    this.#room ??= this.#open();
    this.enqueue({
      type: 'enter',
      player: player.id,
      identity: player.identity,
      ...this.#profile(player),
      ...(passage ?? { side }),
    });
    if (this.building.watches(player)) this.watch(player);
  }

  left(player: Player): void {
    this.unwatch(player);
    this.#visitors.delete(player.id);
    this.enqueue({ type: 'leave', player: player.id });
  }

  changed(player: Player): void {
    const visitor = this.#visitors.get(player.id);
    if (!visitor) return;
    const side = player.character && player.side;
    this.enqueue({
      type: 'update',
      player: player.id,
      ...this.#profile(player),
      ...(side !== visitor.side && { side }),
    });
    visitor.side = side;
  }

  spoke({ text, character }: IcMessage, player: Player | undefined): void {
    if (!this.#room?.isListening) return;
    const words = plainText(text);
    this.enqueue(
      player
        ? { type: 'say', player: player.id, text: words }
        : { type: 'botSay', name: character, text: words },
    );
  }

  enqueue(command: RoomCommand): void {
    const room = this.#room;
    room?.enqueue(command);
    if (!room || this.#loop) return;
    // It stopped a whole tick after its last, so the next need not wait.
    setImmediate(() => this.#tick(room));
    this.#start(room);
  }

  unitOf(player: Player): Readonly<Unit> | undefined {
    return this.#room?.unitOf(player.id);
  }

  /** `approached` is never called if another walk replaces this one. */
  approach(player: Player, goal: Goal, approached: (arrived: boolean) => void): void {
    const visitor = this.#visitors.get(player.id);
    if (!visitor) return;
    player.pace('searching');
    visitor.approached = approached;
    this.enqueue({ type: 'approach', player: player.id, ...goal });
  }

  /** It keeps its turn behind the frames that are waiting. */
  tell(player: Player, message: FloorMessage): void {
    const viewing = this.#visitors.get(player.id)?.viewing;
    if (!viewing) return;
    this.#outbox.add(viewing, frameOf(JSON.stringify(message)));
    this.#outbox.release();
  }

  watch(player: Player): void {
    const visitor = this.#visitors.get(player.id);
    if (!visitor) return;
    const viewing = (visitor.viewing = { player, ended: false });
    this.#room?.watch(player.id, (frame) => this.#outbox.add(viewing, frame));
    this.#outbox.release();
    this.building.showing(player);
  }

  unwatch(player: Player): void {
    const viewing = this.#visitors.get(player.id)?.viewing;
    if (viewing) viewing.ended = true;
    this.#room?.unwatch(player.id);
  }

  replan(plan: RoomDefinition): void {
    if (isDeepStrictEqual(plan, this.plan)) return;
    this.plan = plan;
    this.restart();
  }

  /** Those on the floor enter a new room. */
  restart(): void {
    const players = [...this.#visitors.values()].map(({ player }) => player);
    for (const player of players) this.left(player);
    this.close();
    for (const player of players) this.entered(player);
  }

  close(): void {
    this.#settle(this.#room?.close() ?? []);
  }

  #profile(player: Player): Profile {
    const { character, showname, lastLine } = player;
    // Without a figure they can neither stand on a verdict plate nor set off a bot or a rule.
    const takesPart = !player.muted && this.area.welcomes(player);
    return {
      name: showname || (character?.name ?? player.label),
      figure: takesPart ? (lastLine?.character ?? character?.name ?? '') : '',
      canEdit: takesPart && !this.#annex && this.area.isManagedBy(player),
    };
  }

  #open(): Room<Buffer> {
    const room = new Room(this.plan, {
      name: this.#annex?.name ?? this.area.name,
      seed: randomInt(2 ** 31),
      saved: this.#keeping?.saved,
      encode: frameOf,
    });
    const cast = [...this.area.cast.values()].map(({ name, side }): RoomCommand => ({
      type: 'addBot',
      name,
      figure: name,
      side,
    }));
    for (const command of this.#annex?.prologue() ?? cast) room.enqueue(command);
    this.#start(room);
    return room;
  }

  #start(room: Room<Buffer>): void {
    this.#loop = setInterval(() => (room.isAtRest ? this.#stop() : this.#tick(room)), TICK_MS);
  }

  #stop(): void {
    clearInterval(this.#loop);
    this.#loop = undefined;
  }

  #tick(room: Room<Buffer>): void {
    const start = performance.now();
    this.#settle(room.tick());
    flushWrites();
    ticks.publish({ area: this.area.name, ms: performance.now() - start });
  }

  #settle(events: readonly RoomEvent[]): void {
    const saved = events.findLast((event) => event.type === 'save')?.saved;
    if (saved && this.#keeping) this.#keeping.saved = saved;
    this.#outbox.release(saved && this.#keeping?.file.save(saved));
    for (const event of events) {
      try {
        this.#react(event);
      } catch (error) {
        this.#react({ type: 'error', source: event.type, error });
      }
    }
  }

  #react(event: RoomEvent): void {
    const { area } = this;
    const visitor = 'player' in event && event.player !== null ? this.#visitors.get(event.player) : undefined;
    switch (event.type) {
      case 'side':
        if (!visitor) return;
        visitor.side = event.side;
        setSide(visitor.player, event.side);
        return;
      case 'door':
        if (visitor && this.#annex) this.#annex.atDoor(visitor.player);
        else if (visitor) this.building.travel(visitor.player, event.area, { from: area.name });
        return;
      case 'handed':
        if (visitor) this.#annex?.handed(visitor.player, event.hand);
        return;
      case 'approached':
        visitor?.approached?.(event.arrived);
        return;
      case 'teleport':
        if (visitor) this.building.travel(visitor.player, event.area, { pad: event.pad });
        return;
      case 'gameStarted':
        area.announce(
          event.game === 'jury'
            ? `The jury is out for ${event.seconds} seconds. Jurors, stand on a verdict plate, or type /vote guilty or /vote not-guilty.`
            : `A match of ${event.seconds} seconds has begun on the floor.`,
        );
        return;
      case 'verdict':
        announceVerdict(area, event);
        return;
      case 'botSpeech':
        area.send({ type: 'CT', name: event.name, text: event.text, fromServer: true });
        return;
      case 'message':
        if (event.player === null) area.announce(event.text);
        else visitor?.player.tell(event.text);
        return;
      case 'error':
        this.building.log(`On the floor of ${area.name}, ${event.source} failed: ${messageOf(event.error)}`);
        return;
      case 'closed':
        this.#stop();
        this.#room = undefined;
        return;
      case 'save':
      case 'refused':
        // The save is under way, and the room itself tells whoever it refuses.
        return;
    }
  }
}

function announceVerdict(area: Area, { verdict, guilty, notGuilty }: RoomEvent & { type: 'verdict' }): void {
  if (verdict !== 'hung')
    area.send({ type: 'RT', ...BANNERS[verdict === 'guilty' ? 'guilty' : 'not-guilty'] });
  const outcome = verdict === 'hung' ? 'is hung' : 'has decided';
  area.announce(`The jury ${outcome}: ${guilty} guilty, ${notGuilty} not guilty.`);
}
