import { CATALOGUE, extent } from '../../../../room/catalogue.js';
import { GLINT } from '../art/building.js';
import { project } from '../projection.js';
import { Rank, type Piece, type Scene } from '../scene.js';
import type { Thing } from './leads.js';

/** In quarters, so that a glint does not hide a small thing. */
const ABOVE_SMALL = 2.5;

/** A glint on each thing that has yet to be searched, whether or not it hides anything. */
export function glintsOf(scene: Scene, things: readonly Thing[]): Piece[] {
  const { items, map } = scene.mirror;
  return things
    .filter(({ searched }) => !searched)
    .map((thing) => {
      const item = items.get(thing.item);
      const { x, y } = item ?? thing;
      const tiles = item ? extent(item) : { x: 1, y: 1 };
      const z = item ? item.z + Math.max(CATALOGUE[item.kind].height, ABOVE_SMALL) : map.heightAt(thing);
      const nearest = { x: x + tiles.x - 1, y: y + tiles.y - 1, z };
      const at = project({ x: (x + nearest.x) / 2, y: (y + nearest.y) / 2, z });
      return { order: scene.orderOf(nearest, Rank.backrest), at, drawing: GLINT };
    });
}
