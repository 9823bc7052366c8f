import { distance } from '../../../room/geometry.js';
import { parseFloorMessage, type Delta, type FloorMessage } from '../../../room/messages.js';
import { Mirror } from '../../../room/mirror.js';
import { NOBODY, TICK_MS, type Item, type Unit } from '../../../room/model.js';
import { DataError } from '../../../room/schema.js';
import { Surfaces } from '../../../room/surfaces.js';
import type { Position } from './projection.js';

/** A little longer than a tick, so that a late delta does not make a walker stop and start. */
export const GLIDE_MS = TICK_MS * 1.08;
const NOTICE_MS = 4000;
const BUBBLE_MS = 3500;
const BUBBLE_MS_PER_CHARACTER = 40;

/** Where something appears to be between two ticks. */
export interface Motion extends Position {
  /** From 0 to 1 through the step. Undefined at rest. */
  readonly progress?: number;
}

interface Glide {
  readonly from: Position;
  readonly start: number;
}

export interface Remark {
  readonly text: string;
  readonly until: number;
}

/** The room as this client knows it, and the short-lived things that only the view cares about. */
export class FloorModel {
  mirror: Mirror | undefined;
  you = NOBODY;
  canEdit = false;
  notice: Remark | undefined;
  /** Why the floor cannot be shown. */
  problem: string | undefined;
  /** When the running game's time is up. */
  gameEndsAt = 0;
  /** Oldest first. */
  readonly bubbles = new Map<number, Remark>();
  readonly #unitGlides = new Map<number, Glide>();
  readonly #itemGlides = new Map<number, Glide>();
  #surfaces: Surfaces | undefined;

  get me(): Unit | undefined {
    return this.mirror?.units.get(this.you);
  }

  /** The stacks, worked out by the server's own rules. A new object whenever the furniture has changed. */
  surfacesOf(mirror: Mirror): Surfaces {
    if (!this.#surfaces) {
      this.#surfaces = new Surfaces(mirror.map);
      for (const item of mirror.items.values()) this.#surfaces.add(item);
    }
    return this.#surfaces;
  }

  /** Gives the message, unless it cannot be read. */
  receive(json: string, now: number): FloorMessage | undefined {
    try {
      const message = parseFloorMessage(json);
      this.#take(message, now);
      return message;
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      // With a message missing, the copy can no longer be trusted. The next snapshot mends it.
      this.mirror = undefined;
      this.problem = error.message;
      return undefined;
    }
  }

  unitMotion(unit: Unit, now: number): Motion {
    return motion(unit, this.#unitGlides.get(unit.key), now);
  }

  itemMotion(item: Item, now: number): Motion {
    return motion(item, this.#itemGlides.get(item.id), now);
  }

  #take(message: FloorMessage, now: number): void {
    switch (message.type) {
      case 'snapshot':
        this.mirror = new Mirror(message.room);
        this.you = message.you;
        this.canEdit = message.canEdit;
        this.problem = this.notice = this.#surfaces = undefined;
        for (const passing of [this.bubbles, this.#unitGlides, this.#itemGlides]) passing.clear();
        break;
      case 'delta':
        if (this.mirror) this.#advance(this.mirror, message, now);
        break;
      case 'rights':
        this.canEdit = message.canEdit;
        return;
      case 'notice':
      case 'refused':
        this.notice = {
          text: message.type === 'notice' ? message.text : message.reason,
          until: now + NOTICE_MS,
        };
        return;
      default:
        return;
    }
    const game = message.type === 'snapshot' ? message.room.game : message.game;
    if (game) this.gameEndsAt = now + (game.endTick - message.tick) * TICK_MS;
  }

  #advance(mirror: Mirror, delta: Delta, now: number): void {
    const units = new Map(mirror.units);
    const items = new Map(delta.items?.length || delta.removed?.length ? mirror.items : []);
    mirror.apply(delta);
    startGlides(this.#unitGlides, units, mirror.units, now);
    startGlides(this.#itemGlides, items, mirror.items, now);
    if (delta.items?.length || delta.removed?.length) this.#surfaces = undefined;

    for (const [key, { until }] of this.bubbles) if (until <= now) this.bubbles.delete(key);
    for (const { key, text } of delta.speech ?? []) {
      this.bubbles.delete(key);
      const until = now + BUBBLE_MS + text.length * BUBBLE_MS_PER_CHARACTER;
      if (mirror.units.has(key)) this.bubbles.set(key, { text, until });
    }
  }
}

/** A move of one tile glides, from wherever the thing appears to be. A longer one is a jump. */
function startGlides(
  glides: Map<number, Glide>,
  before: ReadonlyMap<number, Position>,
  after: ReadonlyMap<number, Position>,
  now: number,
): void {
  for (const [key, old] of before) {
    const next = after.get(key);
    if (!next || distance(old, next) > 1) glides.delete(key);
    else if (distance(old, next) === 1)
      glides.set(key, { from: motion(old, glides.get(key), now), start: now });
  }
}

function motion({ x, y, z }: Position, glide: Glide | undefined, now: number): Motion {
  if (!glide || now >= glide.start + GLIDE_MS) return { x, y, z };
  const { from } = glide;
  const progress = Math.max(0, now - glide.start) / GLIDE_MS;
  const between = (start: number, end: number): number => start + (end - start) * progress;
  return { x: between(from.x, x), y: between(from.y, y), z: between(from.z, z), progress };
}
