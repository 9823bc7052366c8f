import { CATALOGUE, extent } from '../../../../room/catalogue.js';
import { GLINT } from '../art/building.js';
import { project } from '../projection.js';
import { Rank, type Piece, type Scene } from '../scene.js';
import type { Thing } from './leads.js';

/** A glint on each thing that has yet to be searched, whether or not it hides anything. */
export function glintsOf(scene: Scene, things: readonly Thing[]): Piece[] {
  const { items, map } = scene.mirror;
  return things
    .filter(({ searched }) => !searched)
    .map((thing) => {
      const item = items.get(thing.item);
      const { x, y } = item ?? thing;
      const tiles = item ? extent(item) : { x: 1, y: 1 };
      const z = item ? item.z + CATALOGUE[item.kind].height * 0.8 : map.heightAt(thing);
      const nearest = { x: x + tiles.x - 1, y: y + tiles.y - 1, z };
      const at = project({ x: (x + nearest.x) / 2, y: (y + nearest.y) / 2, z });
      return { order: scene.orderOf(nearest, Rank.backrest), at, drawing: GLINT };
    });
}
