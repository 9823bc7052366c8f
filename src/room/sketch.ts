import type { RoomDefinition } from './definition.js';
import { Heightmap } from './heightmap.js';
import { Mirror } from './mirror.js';
import { botKey, NOBODY, QUARTERS, type Item, type Unit } from './model.js';
import { Surfaces } from './surfaces.js';

const NO_TRAITS = { hand: '', team: '', mount: NOBODY, owner: NOBODY, saddle: false, publicRide: false };

/** A room as it would open, for an editor to draw. A piece's id is its index, and one that does not fit is still shown. */
export function sketch(definition: RoomDefinition): Mirror {
  const map = new Heightmap(definition.heightmap);
  const surfaces = new Surfaces(map);
  const items = definition.furniture.map((entry, id): Item => {
    const pinned = entry.height === undefined ? undefined : Math.round(entry.height * QUARTERS);
    const landing = surfaces.landing(entry, undefined, pinned);
    const item = {
      ...entry,
      id,
      z: typeof landing === 'number' ? landing : Math.max(0, map.heightAt(entry)),
    };
    if (typeof landing === 'number') surfaces.add(item);
    return item;
  });
  const units = definition.bots.map(({ name, figure, x, y, facing }, index): Unit => {
    const { z = 0, posture = 'stand' } = surfaces.nearest({ x, y }, 0) ?? {};
    return { ...NO_TRAITS, key: botKey(index), kind: 'bot', name, figure, x, y, z, facing, posture };
  });
  const heights = Array.from(map.floor, (_, tile) => surfaces.top(tile));
  return new Mirror({ ...definition, name: '', heightmap: map.rows, heights, units, items, game: null });
}
