import type { Arrival, Profile } from './commands.js';
import { Refusal } from './events.js';
import { walkToSide } from './features/places.js';
import { arriveByTeleport } from './features/teleports.js';
import type { Feature } from './loop.js';
import { playerKey, playerOf, type Unit } from './model.js';
import type { World } from './world.js';

export interface Occupant extends Arrival {
  /** Spectators, and visitors beyond the room's capacity, have none. */
  unit: Unit | undefined;
}

/** Who is in the room, whether or not they have a place on its floor. */
export class Occupants implements Feature {
  readonly name = 'occupants';
  readonly all = new Map<number, Occupant>();
  /** Those with a character and no unit, longest wait first. */
  readonly #overflow = new Set<Occupant>();
  #standing = 0;

  constructor(private readonly world: World) {}

  of(unit: Unit): Occupant | undefined {
    return this.all.get(playerOf(unit.key));
  }

  enter(arrival: Arrival): void {
    this.leave(arrival.player);
    const occupant = { ...arrival, unit: undefined };
    this.all.set(arrival.player, occupant);
    this.update(occupant, {});
  }

  update(occupant: Occupant, changes: Partial<Profile>): void {
    occupant.name = changes.name ?? occupant.name;
    occupant.figure = changes.figure ?? occupant.figure;
    occupant.canEdit = changes.canEdit ?? occupant.canEdit;
    occupant.side = changes.side ?? occupant.side;
    const { unit, name, figure } = occupant;
    if (figure === '') {
      this.#withdraw(occupant);
    } else if (unit) {
      this.world.units.change(unit, { name, figure });
      if (changes.side !== undefined) walkToSide(this.world, unit, changes.side);
    } else {
      this.#overflow.add(occupant);
      this.cycle();
    }
  }

  leave(player: number): void {
    const occupant = this.all.get(player);
    if (occupant) this.#withdraw(occupant);
    this.all.delete(player);
  }

  cycle(): void {
    for (const occupant of this.#overflow) {
      if (this.#standing >= this.world.definition.capacity || !this.#admit(occupant)) return;
    }
  }

  isAtRest(): boolean {
    return this.#overflow.size === 0;
  }

  #admit(occupant: Occupant): boolean {
    const { definition, units, loop } = this.world;
    const door = definition.doors.find(({ area }) => area === occupant.from);
    const berth = (door && units.berthNear(door)) ?? units.berthNear(definition.entry);
    if (!berth) return false;
    const { player, name, figure, side, pad } = occupant;
    const unit = units.add(playerKey(player), 'player', { name, figure }, berth, 3);
    occupant.unit = unit;
    occupant.pad = undefined;
    this.#overflow.delete(occupant);
    this.#standing++;
    if (pad !== undefined) arriveByTeleport(this.world, unit, pad);
    else if (side !== undefined) walkToSide(this.world, unit, side);
    loop.signal('entered', unit);
    return true;
  }

  #withdraw(occupant: Occupant): void {
    this.#overflow.delete(occupant);
    if (!occupant.unit) return;
    this.world.units.remove(occupant.unit);
    occupant.unit = undefined;
    this.#standing--;
  }
}

export function unitOf({ unit, figure }: Occupant): Unit {
  if (unit) return unit;
  throw new Refusal(
    figure === '' ? 'Pick a character to step onto the floor.' : 'The floor is full for now.',
  );
}
