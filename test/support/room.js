import { parseRoom } from '#assize/room/definition';
import { parseFloorMessage } from '#assize/room/messages';
import { Mirror } from '#assize/room/mirror';
import { playerKey } from '#assize/room/model';
import { Room } from '#assize/room/room';

export const flatFloor = (width, depth = width) => `${'0'.repeat(width)}\n`.repeat(depth);

/** A client's view: it reads the room's frames just as they travel. */
class Watcher {
  messages = [];

  receive = (json) => {
    const message = parseFloorMessage(json);
    this.messages.push(message);
    if (message.type === 'snapshot') this.mirror = new Mirror(message.room);
    if (message.type === 'delta') this.mirror.apply(message);
  };
}

/** A room that is ticked by hand. Any error inside it fails the test. */
export class Rig {
  events = [];

  constructor(plan = {}, options = {}) {
    const definition = parseRoom({ heightmap: flatFloor(8), entry: { x: 0, y: 0 }, ...plan });
    this.room = new Room(definition, { name: 'Test', seed: 1, encode: (json) => json, ...options });
  }

  tick(count = 1) {
    for (let done = 0; done < count; done++) {
      const events = this.room.tick();
      const failure = events.find((event) => event.type === 'error');
      if (failure) throw failure.error;
      this.events.push(...events);
    }
    return this;
  }

  send(command) {
    this.room.enqueue(command);
    return this;
  }

  enter(player, details = {}) {
    const profile = { name: `P${player}`, figure: 'Counsel', identity: `id${player}`, canEdit: true };
    return this.send({ type: 'enter', player, ...profile, ...details }).tick();
  }

  ask(player, command, ticks = 1) {
    return this.send({ type: 'floor', player, command }).tick(ticks);
  }

  /** Walks, and stops ticking on arrival. */
  walk(player, x, y) {
    this.ask(player, { type: 'walk', x, y });
    for (let ticks = 0; ticks < 40 && this.place(player).join() !== `${x},${y}`; ticks++) this.tick();
    return this;
  }

  say(player, text, ticks = 1) {
    return this.send({ type: 'say', player, text }).tick(ticks);
  }

  watch(player) {
    const watcher = new Watcher();
    this.room.watch(player, watcher.receive);
    return watcher;
  }

  /** By player id, or by a bot's or pet's name. */
  unit(who) {
    const { units } = this.room.snapshot();
    return units.find((unit) => (typeof who === 'string' ? unit.name === who : unit.key === playerKey(who)));
  }

  place(who) {
    const { x, y } = this.unit(who);
    return [x, y];
  }

  item(kindOrLabel) {
    return this.room.snapshot().items.find((item) => item.kind === kindOrLabel || item.label === kindOrLabel);
  }

  reported(type) {
    return this.events.filter((event) => event.type === type);
  }

  get refusal() {
    return this.reported('refused').at(-1)?.reason;
  }
}
