import { PET_ORDERS, type PetOrder } from '../commands.js';
import { Refusal } from '../events.js';
import { distance } from '../geometry.js';
import type { Feature } from '../loop.js';
import { MAX_PETS, NOBODY, petKey, playerOf, ticksIn, type Species, type Unit } from '../model.js';
import type { Occupant, Occupants } from '../occupants.js';
import { reconcile, type SavedPet, type SavedRoom } from '../saved.js';
import type { World } from '../world.js';
import { keepUp, mentions, wander } from './roaming.js';

const MAX_PER_OWNER = 10;
const CALLS: Record<Species, string> = { horse: 'Neigh!', dog: 'Woof!', cat: 'Mrrow.' };

interface Pet {
  unit: Unit;
  /** As it was when the pet came into the room. A pet with no owner belongs to the house. */
  record: SavedPet;
  leader: Unit | undefined;
  staying: boolean;
  nextDecision: number;
}

/** Pets wander, follow, obey and carry riders. */
export class Pets implements Feature {
  readonly name = 'pets';
  readonly removed: string[];
  readonly #pets = new Map<number, Pet>();
  /** Saved pets that there is no room for at present. */
  readonly #kennelled: SavedPet[];
  #serial = 0;

  constructor(
    private readonly world: World,
    private readonly occupants: Occupants,
    saved: SavedRoom | undefined,
  ) {
    const listed = world.definition.pets.map(({ public_ride: publicRide, ...pet }) => {
      const origin = [pet.species, pet.name, pet.saddle, publicRide].join();
      return { ...pet, publicRide, owner: '', origin };
    });
    this.removed = (saved?.removed ?? []).filter((origin) => listed.some((pet) => pet.origin === origin));
    this.#kennelled = reconcile(listed, saved?.pets ?? [], this.removed).filter(
      (record) => !this.#add(record),
    );
    world.loop.on('entered', (player) => {
      const identity = occupants.of(player)?.identity;
      for (const { unit, record } of this.#pets.values()) {
        if (record.owner !== '' && record.owner === identity) world.units.change(unit, { owner: player.key });
      }
    });
    world.loop.on('leaving', (player) => {
      for (const pet of this.#pets.values()) {
        if (pet.unit.owner === player.key) world.units.change(pet.unit, { owner: NOBODY });
        if (pet.leader === player) pet.leader = undefined;
      }
    });
    world.loop.on('said', (speaker, text) => this.#hear(speaker, text));
  }

  adopt(owner: Occupant, beside: Unit, species: Species, name: string): void {
    const owned = [...this.#pets.values()].filter(({ record }) => record.owner === owner.identity);
    if (owned.length >= MAX_PER_OWNER)
      throw new Refusal(`You may keep at most ${MAX_PER_OWNER} pets in a room.`);
    if (this.#pets.size >= MAX_PETS) throw new Refusal(`A room holds at most ${MAX_PETS} pets.`);
    const { x, y } = beside;
    const unit = this.#add({
      origin: '',
      name,
      species,
      x,
      y,
      owner: owner.identity,
      saddle: false,
      publicRide: false,
    });
    if (!unit) throw new Refusal('There is no room for a pet here.');
    this.world.units.change(unit, { owner: beside.key });
  }

  order(from: Occupant, player: Unit, key: number, order: PetOrder): void {
    const pet = this.#find(key);
    const everyday = PET_ORDERS.some((candidate) => candidate === order);
    const allowed = everyday ? this.#obeys(pet, from) : this.#owns(pet, from) || from.canEdit;
    if (!allowed) throw new Refusal(`${pet.unit.name} is not yours.`);
    if (this.#isRidden(pet)) throw new Refusal(`${pet.unit.name} is being ridden.`);
    this.#obey(pet, player, order);
  }

  ride(from: Occupant, rider: Unit, key: number): void {
    const { walking, units, loop } = this.world;
    const pet = this.#find(key);
    const obstacle = this.#whyNotRide(pet, from, rider);
    if (obstacle) throw new Refusal(obstacle);
    const refuse = (reason: string): void =>
      loop.report({ type: 'refused', player: playerOf(rider.key), reason });
    walking.stop(pet.unit);
    pet.leader = undefined;
    pet.nextDecision = loop.tick + ticksIn(30);
    walking.send(rider, pet.unit, {
      within: 1,
      arrive: () => {
        const near = distance(rider, pet.unit) <= 1;
        const late =
          near && units.isHere(pet.unit) ? this.#whyNotRide(pet, from, rider) : `${pet.unit.name} has gone.`;
        if (late) {
          refuse(late);
          return;
        }
        walking.stop(pet.unit);
        units.mount(rider, pet.unit);
      },
      fail: () => refuse(`You cannot reach ${pet.unit.name}.`),
    });
  }

  dismount(rider: Unit): void {
    if (rider.mount === NOBODY) throw new Refusal('You are not riding.');
    this.world.walking.stop(rider);
    if (!this.world.units.dismount(rider)) throw new Refusal('There is no room to get down.');
  }

  cycle(): void {
    const { loop, random, journal } = this.world;
    for (const pet of this.#pets.values()) {
      if (this.#isRidden(pet)) continue;
      if (pet.leader) keepUp(this.world, pet.unit, pet.leader);
      else if (!pet.staying && loop.tick >= pet.nextDecision) {
        pet.nextDecision = loop.tick + ticksIn(random.between(5, 15));
        if (random.between(1, 8) === 1) journal.say(pet.unit, CALLS[pet.record.species]);
        else wander(this.world, pet.unit, pet.unit);
      }
    }
  }

  isAtRest(): boolean {
    return this.#pets.size === 0;
  }

  save(): SavedPet[] {
    const present = [...this.#pets.values()].map(({ record, unit: { x, y, saddle, publicRide } }) => {
      return { ...record, x, y, saddle, publicRide };
    });
    return [...present, ...this.#kennelled];
  }

  #add(record: SavedPet): Unit | undefined {
    const { units, loop, definition } = this.world;
    const berth = units.berthNear(record) ?? units.berthNear(definition.entry);
    if (!berth || this.#pets.size >= MAX_PETS) return undefined;
    const { name, species: figure, saddle, publicRide } = record;
    const unit = units.add(petKey(this.#serial++), 'pet', { name, figure, saddle, publicRide }, berth, 4);
    this.#pets.set(unit.key, {
      unit,
      record,
      leader: undefined,
      staying: false,
      nextDecision: loop.tick + ticksIn(5),
    });
    return unit;
  }

  #find(key: number): Pet {
    const pet = this.#pets.get(key);
    if (!pet) throw new Refusal('That pet is not here.');
    return pet;
  }

  #owns(pet: Pet, occupant: Occupant): boolean {
    return pet.record.owner !== '' && pet.record.owner === occupant.identity;
  }

  #obeys(pet: Pet, occupant: Occupant): boolean {
    return pet.record.owner === '' || this.#owns(pet, occupant);
  }

  #isRidden({ unit }: Pet): boolean {
    return this.world.units.driverOf(unit) !== unit;
  }

  #whyNotRide(pet: Pet, occupant: Occupant, rider: Unit): string | undefined {
    const { name, saddle, publicRide } = pet.unit;
    if (rider.mount !== NOBODY) return 'You are riding already.';
    if (!saddle) return `${name} has no saddle.`;
    if (!publicRide && !this.#owns(pet, occupant)) return `Only the owner may ride ${name}.`;
    return this.#isRidden(pet) ? `${name} already has a rider.` : undefined;
  }

  /** A line with a pet's name and an order in it is that order, so players on any client can give one. */
  #hear(speaker: Unit, text: string): void {
    const occupant = this.occupants.of(speaker);
    const order = PET_ORDERS.find((candidate) => mentions(text, candidate));
    if (!occupant || !order) return;
    for (const pet of this.#pets.values()) {
      const addressed = pet.unit.name !== '' && mentions(text, pet.unit.name);
      if (addressed && this.#obeys(pet, occupant) && !this.#isRidden(pet)) this.#obey(pet, speaker, order);
    }
  }

  #obey(pet: Pet, player: Unit, order: PetOrder): void {
    const { units, walking, journal } = this.world;
    const { unit, record } = pet;
    switch (order) {
      case 'speak':
        journal.say(unit, CALLS[record.species]);
        return;
      case 'saddle':
      case 'unsaddle':
        if (record.species !== 'horse') throw new Refusal('Only a horse takes a saddle.');
        units.change(unit, { saddle: order === 'saddle' });
        return;
      case 'share':
      case 'unshare':
        units.change(unit, { publicRide: order === 'share' });
        return;
      case 'dismiss':
        if (record.origin !== '') this.removed.push(record.origin);
        this.#pets.delete(unit.key);
        units.remove(unit);
        return;
      default:
        pet.leader = order === 'follow' ? player : undefined;
        pet.staying = order !== 'follow' && order !== 'free';
        walking.stop(unit);
        units.pose(unit, { posture: order === 'sit' ? 'sit' : 'stand' });
        if (order === 'come') walking.send(unit, player, { within: 1 });
    }
  }
}
