/** Everything on the floor as a list of pieces, in the order they are painted. */
import type { Color } from '../../../gfx/color.js';
import { inset, NO_RECT, rect, shift, union, type Point, type Rect } from '../../../common/rect.js';
import { CATALOGUE, footprint } from '../../../room/catalogue.js';
import { flooringAt } from '../../../room/decor.js';
import { ahead, samePlace } from '../../../room/geometry.js';
import { VOID, type Heightmap } from '../../../room/heightmap.js';
import type { Mirror } from '../../../room/mirror.js';
import type { Item } from '../../../room/model.js';
import type { Surfaces } from '../../../room/surfaces.js';
import { PAINT } from './art/brush.js';
import { daylightDrawing, FOUNDATION, inlayDrawing, tileDrawing } from './art/building.js';
import type { WallFeature } from './art/finishes.js';
import { furnitureDrawing } from './art/furniture.js';
import { wallDrawing } from './art/walls.js';
import type { Motion } from './floor-model.js';
import { HALF_HEIGHT, HALF_WIDTH, project, type Position } from './projection.js';
import type { Drawing } from './sprites.js';

const WALL_HEIGHT = 16;
/** A figure and its name must fit over a tile that has no wall. */
const HEADROOM = 12;
const LINTEL = 11.5;
const STOREY = 8;
const SIDE_COLORS = new Map<string, Color>([
  ['def', 0x3f74c9ff],
  ['hld', 0x3f74c9ff],
  ['pro', PAINT.wine],
  ['hlp', PAINT.wine],
]);

/** Within one diagonal row of tiles, from first painted to last. */
export const Rank = {
  ground: 0,
  underfoot: 1,
  mark: 2,
  walker: 3,
  solid: 4,
  stander: 5,
  backrest: 6,
} as const;

export interface Piece {
  readonly order: number;
  /** Of the drawing's origin, in art units. */
  readonly at: Point;
  readonly drawing: Drawing;
  readonly flip?: boolean;
  readonly tint?: Color;
  /** What pointing at it means. */
  readonly tile?: Point | undefined;
  readonly item?: Item;
}

/** The shell of one room, and the rule that orders whatever stands in it. */
export class Scene {
  readonly shell: Piece[] = [];
  /** In art units. */
  readonly bounds: Rect;
  readonly #map: Heightmap;
  readonly #lowest: number;

  constructor(readonly mirror: Mirror) {
    const { map } = mirror;
    this.#map = map;
    const tiles = Array.from(map.floor, (z, index) => ({ ...map.pointOf(index), z })).filter(
      ({ z }) => z !== VOID,
    );
    this.#lowest = Math.min(...tiles.map(({ z }) => z));
    const walled = tiles.filter((tile) => this.#hasWall(tile, 0) || this.#hasWall(tile, 6));
    const ceiling = Math.max(this.#lowest + WALL_HEIGHT, ...walled.map(({ z }) => z + WALL_HEIGHT - 3));
    let bounds = NO_RECT;
    for (const tile of tiles) {
      this.#addTile(tile);
      const walls = ([0, 6] as const).filter((side) => this.#hasWall(tile, side));
      for (const side of walls) this.#addWall(tile, side, ceiling);
      const top = project({ ...tile, z: walls.length > 0 ? ceiling : tile.z + HEADROOM });
      const foot = project({ ...tile, z: this.#lowest - FOUNDATION });
      bounds = union(
        bounds,
        rect(top.x - HALF_WIDTH, top.y - HALF_HEIGHT, 2 * HALF_WIDTH, foot.y - top.y + 2 * HALF_HEIGHT),
      );
    }
    this.bounds = inset(bounds, -10);
    this.shell.sort((a, b) => a.order - b.order);
  }

  /**
   * Rows are painted from the back. Something between two rows belongs to the nearer, where its rank puts it
   * over the ground and behind the furniture. Whatever lies flat on the lowest floor goes under all the rest.
   */
  orderOf({ x, y, z }: Position, rank: number, flat = rank <= Rank.mark): number {
    const row = Math.ceil(x + y - 1e-6);
    if (flat && z <= this.#lowest) return -1e7 + rank * 1000 + row;
    const floor = Math.max(this.#map.heightAt({ x: Math.round(x), y: Math.round(y) }), this.#lowest);
    const storey = Math.floor(Math.max(0, z - floor) / STOREY);
    return ((row * 32 + storey) * 8 + rank) * 512 + z;
  }

  /** The marks that show where sides and doors are. */
  inlays(surfaces: Surfaces): Piece[] {
    const { spots, doors } = this.mirror.layout;
    const marks = [
      ...spots.map((spot) => ({ ...spot, color: SIDE_COLORS.get(spot.side) ?? PAINT.green })),
      ...doors
        .filter((door) => !this.#hasWall(door, 0) && !this.#hasWall(door, 6))
        .map((door) => ({ ...door, color: PAINT.teal })),
    ];
    return marks.flatMap(({ x, y, color }) => {
      const surface = surfaces.nearest({ x, y }, 0);
      if (surface?.posture !== 'stand') return [];
      const position = { x, y, z: surface.z };
      return {
        order: this.orderOf(position, Rank.mark),
        at: project(position),
        drawing: inlayDrawing(color),
      };
    });
  }

  /** An item longer than a tile is cut into one piece for each, and every piece is ordered with its own tile. */
  piecesOf(item: Item, motion: Motion, surfaces: Surfaces): Piece[] {
    const { surface, height } = CATALOGUE[item.kind];
    const pile = surfaces.stack(item).filter((other) => other.z <= item.z);
    const underfoot = pile.every((other) => CATALOGUE[other.kind].surface === 'open');
    const look = item.kind === 'rug' ? { ...item, facing: 4, state: rugEdges(item, surfaces) } : item;
    const at = project(motion);
    const tiles = footprint(item);
    const flat =
      underfoot && height === 0 && item.kind !== 'teleport' && item.kind !== 'marker' && !item.picture;

    const layer = (name: 'behind' | 'before', rank: number): Piece[] =>
      tiles.map((tile) => {
        const offset = { x: tile.x - item.x, y: tile.y - item.y };
        const position = { x: motion.x + offset.x, y: motion.y + offset.y, z: motion.z };
        // A rug has no thickness, so it shares its height with whatever is on it.
        const order = this.orderOf(position, rank, flat) - (item.kind === 'rug' ? 0.25 : 0);
        return {
          order,
          at,
          drawing: furnitureDrawing(look, name, tiles.length > 1 ? offset : undefined),
          tile,
          item,
        };
      });
    const body = layer('behind', underfoot ? Rank.underfoot : Rank.solid);
    return (surface === 'sit' || surface === 'lie') && item.facing % 6 === 0 && !item.picture
      ? [...body, ...layer('before', Rank.backrest)]
      : body;
  }

  /** Where a door's sign stands: over its frame, or over its mat if it has no wall. */
  signPoint(door: Point): Point {
    const z = this.#map.heightAt(door);
    if (this.#hasWall(door, 6)) return project({ x: door.x - 0.5, y: door.y, z: z + LINTEL });
    return project(
      this.#hasWall(door, 0) ? { x: door.x, y: door.y - 0.5, z: z + LINTEL } : { ...door, z: z + 2 },
    );
  }

  #addTile(tile: Position): void {
    const beside = (facing: number): number => this.#map.heightAt(ahead(tile, facing));
    const drop = (facing: number): number =>
      Math.max(0, tile.z - (beside(facing) === VOID ? this.#lowest - FOUNDATION : beside(facing)));
    const raised = tile.z > this.#lowest;
    const drawing = tileDrawing({
      flooring: flooringAt(this.mirror.layout, tile),
      pattern: ((tile.x + tile.y) % 2) + 2 * ((tile.x * 7 + tile.y * 5) % 3),
      raised,
      shadedNorth: beside(0) > tile.z || this.#hasWall(tile, 0),
      shadedWest: beside(6) > tile.z || this.#hasWall(tile, 6),
      dropSouth: drop(4),
      dropEast: drop(2),
    });
    this.shell.push({ order: this.orderOf(tile, Rank.ground), at: project(tile), drawing, tile });
  }

  /** Walls stand on the two far sides, wherever they would hide no floor. */
  #hasWall(tile: Point, side: 0 | 6): boolean {
    if (this.mirror.layout.walls === 'none') return false;
    const outside = ahead(tile, side);
    return [0, 1, 2, 3].every(
      (back) => this.#map.heightAt({ x: outside.x - back, y: outside.y - back }) === VOID,
    );
  }

  #addWall(tile: Position, side: 0 | 6, ceiling: number): void {
    const { walls } = this.mirror.layout;
    if (walls === 'none') return;
    const feature = this.#featureAt(tile, side);
    const next = ahead(tile, side === 0 ? 2 : 4);
    const drawing = wallDrawing({
      walls,
      side: side === 0 ? 'north' : 'west',
      feature,
      height: ceiling - tile.z,
      end: this.#map.heightAt(next) === VOID,
      corner: this.#hasWall(tile, side === 0 ? 6 : 0),
    });
    const at = project(tile);
    this.shell.push({
      order: -2e7 + tile.x + tile.y,
      at,
      drawing,
      tile: feature === 'door' ? tile : undefined,
    });
    const lit = [ahead(tile, side === 0 ? 4 : 2), ahead(ahead(tile, side === 0 ? 4 : 2), side === 0 ? 4 : 2)];
    if (
      ((feature === 'window' && walls !== 'brick') || feature === 'door') &&
      [tile, ...lit].every((point) => this.#map.heightAt(point) === this.#lowest)
    ) {
      this.shell.push({
        order: this.orderOf(tile, Rank.mark),
        at,
        drawing: daylightDrawing(feature),
        flip: side === 6,
      });
    }
  }

  #featureAt(tile: Position, side: 0 | 6): WallFeature {
    const { doors, spots } = this.mirror.layout;
    if (doors.some((door) => samePlace(door, tile))) return 'door';
    const judge = spots.find((spot) => spot.side === 'jud' && spot.x === tile.x && spot.y - tile.y <= 3);
    if (side === 0 && judge) return 'banner';
    const along = side === 0 ? tile.x : tile.y;
    if (along % 2 === 1) return along % 4 === 1 ? 'window' : 'ornament';
    return 'plain';
  }
}

function rugEdges(rug: Item, surfaces: Surfaces): number {
  return [0, 2, 4, 6].reduce((edges, facing, bit) => {
    const continues = surfaces.stack(ahead(rug, facing)).some(({ kind, z }) => kind === 'rug' && z === rug.z);
    return continues ? edges : edges | (1 << bit);
  }, 0);
}

export function boundsOf({ at, drawing, flip }: Piece): Rect {
  const { bounds } = drawing;
  return shift(flip ? { ...bounds, x: -bounds.x - bounds.w } : bounds, at.x, at.y);
}
