/** Drawing the floor of a place. */
import type { CasePlace, PlacePatch } from '../../../case/places.js';
import { type Flooring, flooringAt } from '../../../room/decor.js';
import type { Point } from '../../../room/geometry.js';
import { Heightmap, VOID } from '../../../room/heightmap.js';

const NO_TILE = 'x';

export const hasFloor = (place: CasePlace, tile: Point): boolean =>
  new Heightmap(place.heightmap).heightAt(tile) !== VOID;

/** The plan grows to take in a new tile, and sheds rows and columns that are left empty at its far edges. */
function withSymbol(place: CasePlace, at: Point, symbol: string): CasePlace {
  const { rows: old, width, depth } = new Heightmap(place.heightmap);
  if ((old[at.y]?.[at.x] ?? NO_TILE).toLowerCase() === symbol) return place;
  const rows = Array.from({ length: Math.max(depth, at.y + 1) }, (_, y) => {
    const row = (old[y] ?? '').padEnd(Math.max(width, at.x + 1), NO_TILE);
    return y === at.y ? row.slice(0, at.x) + symbol + row.slice(at.x + 1) : row;
  });
  const used = rows.map((row) => row.replace(/x+$/i, '').length);
  const kept = rows.slice(0, used.findLastIndex(Boolean) + 1).map((row) => row.slice(0, Math.max(...used)));
  return { ...place, heightmap: kept.join('\n') };
}

/** Covers the tiles that differ from the place's own flooring with few rectangles, so the file stays short. */
function withFlooring(place: CasePlace, at: Point, flooring: Flooring): CasePlace {
  const decor = { ...place, patches: [...place.patches] };
  if (flooringAt(decor, at) === flooring) return place;
  decor.patches.push({ ...at, flooring, width: 1, depth: 1 });
  const map = new Heightmap(place.heightmap);
  const left = Array.from(map.floor, (_, tile) => flooringAt(decor, map.pointOf(tile)));
  const patches: PlacePatch[] = [];
  left.forEach((kind, tile) => {
    if (kind === place.flooring) return;
    const { x, y } = map.pointOf(tile);
    const matches = (across: number, down: number): boolean =>
      left[map.indexOf({ x: x + across, y: y + down })] === kind;
    let [width, depth] = [1, 1];
    while (matches(width, 0)) width++;
    while (Array.from({ length: width }).every((_, across) => matches(across, depth))) depth++;
    for (let down = 0; down < depth; down++)
      left.fill(place.flooring, tile + down * map.width, tile + down * map.width + width);
    const old = place.patches.find((one) => one.x === x && one.y === y && one.flooring === kind);
    patches.push({ ...old, flooring: kind, x, y, width, depth });
  });
  return { ...place, patches };
}

/** These give the place itself if the tile is already so. */
export function layTile(place: CasePlace, at: Point, level: number, flooring: Flooring): CasePlace {
  return withFlooring(withSymbol(place, at, level.toString(36)), at, flooring);
}

export const eraseTile = (place: CasePlace, at: Point): CasePlace => withSymbol(place, at, NO_TILE);
