import type { RoomDefinition } from './definition.js';
import { Heightmap } from './heightmap.js';
import { Items } from './items.js';
import { Journal } from './journal.js';
import { Loop } from './loop.js';
import { Random } from './random.js';
import { Surfaces } from './surfaces.js';
import { Units } from './units.js';
import { Walking } from './walking.js';

/** The parts of a room that its features share. */
export interface World {
  readonly definition: RoomDefinition;
  readonly random: Random;
  readonly loop: Loop;
  readonly journal: Journal;
  readonly surfaces: Surfaces;
  readonly units: Units;
  readonly items: Items;
  readonly walking: Walking;
}

export function createWorld(definition: RoomDefinition, seed: number): World {
  const loop = new Loop();
  const journal = new Journal();
  const surfaces = new Surfaces(new Heightmap(definition.heightmap));
  const reserved = [...definition.doors, ...definition.spots].map((point) => surfaces.map.indexOf(point));
  const units = new Units(surfaces, loop, journal, new Set(reserved));
  const items = new Items(surfaces, units, loop, journal);
  const walking = new Walking(surfaces, units, loop);
  return { definition, random: new Random(seed), loop, journal, surfaces, units, items, walking };
}
