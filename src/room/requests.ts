import type { FloorCommand } from './commands.js';
import { Refusal } from './events.js';
import type { Furnishing } from './features/furnishing.js';
import type { Games } from './features/games.js';
import { useItem } from './features/interactions.js';
import type { Pets } from './features/pets.js';
import { spotUnder } from './features/places.js';
import { ahead, distance, type Point } from './geometry.js';
import type { Item } from './model.js';
import { type Occupant, unitOf } from './occupants.js';
import { STEP_LIMIT } from './pathfinder.js';
import type { World } from './world.js';

/** Carries out what a client asks for, if it may, or throws a Refusal. */
export class Requests {
  constructor(
    private readonly world: World,
    private readonly furnishing: Furnishing,
    private readonly pets: Pets,
    private readonly games: Games,
  ) {}

  handle(from: Occupant, command: FloorCommand): void {
    switch (command.type) {
      case 'walk':
        this.#walk(from, command);
        break;
      case 'step':
        this.#step(from, command.facing);
        break;
      case 'use':
        useItem(this.world, unitOf(from), this.#item(command.item));
        break;
      case 'drop':
        this.world.units.change(unitOf(from), { hand: '' });
        break;
      case 'place':
        this.#editor(from).place(command);
        break;
      case 'move':
        this.#editor(from).move(this.#item(command.item), command);
        break;
      case 'rotate':
        this.#editor(from).rotate(this.#item(command.item));
        break;
      case 'pickup':
        this.#editor(from).pickUp(this.#item(command.item));
        break;
      case 'adopt':
        this.pets.adopt(from, unitOf(from), command.species, command.name);
        break;
      case 'order':
        this.pets.order(from, unitOf(from), command.pet, command.order);
        break;
      case 'ride':
        this.pets.ride(from, unitOf(from), command.pet);
        break;
      case 'dismount':
        this.pets.dismount(unitOf(from));
        break;
      case 'play':
        if (!from.canEdit && spotUnder(this.world, unitOf(from))?.side !== 'jud') {
          throw new Refusal('Only the judge, a case manager or a moderator can start that.');
        }
        this.games.start(command.game);
        break;
      default:
      // The server answers the rest, since watching and cases outlast any one room.
    }
  }

  #walk(from: Occupant, to: Point): void {
    const { walking, loop, surfaces } = this.world;
    const unit = unitOf(from);
    if (surfaces.map.heightAt(to) < 0) throw new Refusal('There is no floor there.');
    walking.send(unit, to, {
      arrive: () => loop.signal('arrived', unit),
      fail: () => {
        if (distance(unit, to) > 1)
          loop.report({ type: 'refused', player: from.player, reason: 'There is no way through.' });
      },
    });
  }

  /** A key press moves one tile or only turns; it never starts a detour. */
  #step(from: Occupant, facing: number): void {
    const { units, walking } = this.world;
    const body = units.bodyOf(unitOf(from));
    const to = ahead(body, facing);
    const berth = units.berthAt(to, body.z);
    const open = berth && Math.abs(berth.surface.z - body.z) <= STEP_LIMIT;
    if (open && !walking.pathfinder.pinched(body.x, body.y, body.z, to.x - body.x, to.y - body.y)) {
      this.#walk(from, to);
    } else {
      walking.stop(body);
      units.turn(body, facing);
    }
  }

  #editor(from: Occupant): Furnishing {
    if (!from.canEdit) throw new Refusal('Only a case manager or a moderator can change the furniture.');
    return this.furnishing;
  }

  #item(id: number): Item {
    const item = this.world.items.all.get(id);
    if (!item) throw new Refusal('That piece of furniture is gone.');
    return item;
  }
}
