import { contains, inset, intersection, isEmpty, rect, type Point, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { ahead, COMPASS, distance, samePlace } from '../../../room/geometry.js';
import { NOBODY, QUARTERS, type Item, type Unit } from '../../../room/model.js';
import type { Surfaces } from '../../../room/surfaces.js';
import { TILE_CURSOR } from './art/building.js';
import type { FloorModel } from './floor-model.js';
import { ownPicture } from './own-picture.js';
import { project, RISE, tileAt, type Position } from './projection.js';
import { boundsOf, Rank, type Piece, type Scene } from './scene.js';
import { figureBounds, paintFigure, type Easel, type Figure } from './unit-figure.js';

export const BACKDROP = 0x111522ff;

/** What the pointer is on. */
export interface Target {
  readonly tile: Point;
  readonly item?: Item | undefined;
  readonly unit?: Unit;
}

/** Paints one room from back to front, and finds what is at a point from front to back. */
export class RoomView {
  figures: Figure[] = [];
  /** Something is between two tiles. */
  moving = false;
  #pieces: Piece[] = [];
  /** What `#pieces` was made from, unless it caught an item in mid-move. */
  #madeFrom: Surfaces | undefined;

  constructor(
    readonly scene: Scene,
    private readonly model: FloorModel,
  ) {}

  get surfaces(): Surfaces {
    return this.model.surfacesOf(this.scene.mirror);
  }

  update(now: number): void {
    const { scene, model, surfaces } = this;
    const { units, items } = scene.mirror;
    if (this.#madeFrom !== surfaces) {
      const placed = Array.from(items.values(), (item) => ({ item, motion: model.itemMotion(item, now) }));
      const furniture = placed.flatMap(({ item, motion }) => scene.piecesOf(item, motion, surfaces));
      this.#pieces = [...scene.shell, ...furniture, ...scene.inlays(surfaces)].sort(
        (a, b) => a.order - b.order,
      );
      this.#madeFrom = placed.some(({ motion }) => motion.progress !== undefined) ? undefined : surfaces;
    }
    this.figures = Array.from(units.values(), (unit) => {
      const motion = model.unitMotion(unit, now);
      const walking = motion.progress !== undefined && (unit.posture === 'stand' || unit.mount !== NOBODY);
      const rank = walking ? Rank.walker : Rank.stander;
      // A rider is ordered as its mount is, and just after it.
      const z = unit.mount === NOBODY ? motion.z : motion.z - QUARTERS + 0.5;
      return { unit, motion, order: scene.orderOf({ ...motion, z }, rank) };
    }).sort((a, b) => a.order - b.order);
    this.moving = !this.#madeFrom || this.figures.some(({ motion }) => motion.progress !== undefined);
  }

  /** `extras` are cursors and previews. */
  paint(easel: Easel, extras: Piece[], tintOf: (item: Item) => Color | undefined): void {
    const seen = easel.camera.seen(easel.painter.clipRect);
    const shows = (bounds: Rect): boolean => !isEmpty(intersection(bounds, seen));
    const pieces = this.#pieces.filter((piece) => shows(boundsOf(piece)));
    const figures = this.figures.filter((figure) => shows(inset(figureBounds(figure), -32)));
    for (const entry of [...pieces, ...extras, ...figures].sort((a, b) => a.order - b.order)) {
      if ('unit' in entry) paintFigure(easel, entry, entry.unit.key === this.model.you);
      else paintPiece(easel, entry, entry.item ? tintOf(entry.item) : entry.tint);
    }
  }

  /** The pointer passes through units and items that are not `wanted`. */
  pick(easel: Easel, screen: Point, wanted: (target: Target) => boolean): Target | undefined {
    const { camera, sprites } = easel;
    const point = camera.toArt(screen);
    const pieces = this.#pieces.filter((piece) => piece.tile && contains(boundsOf(piece), point));
    const figures = this.figures.filter((figure) => contains(figureBounds(figure), point));
    for (const entry of [...pieces, ...figures].sort((a, b) => a.order - b.order).reverse()) {
      if ('unit' in entry) {
        const target = { tile: entry.unit, unit: entry.unit };
        if (wanted(target)) return target;
        continue;
      }
      const { at, drawing, tile, item } = entry;
      const own = ownPicture(easel, entry);
      const covered = own
        ? contains(own.bounds, point)
        : sprites.covers(drawing, { x: point.x - at.x, y: point.y - at.y }, camera.density);
      // A thin piece, such as a chalk outline, can be pointed at anywhere on its tile.
      const under = item && tile && samePlace(tile, tileAt({ x: point.x, y: point.y + item.z * RISE }));
      if ((covered || under) && tile && wanted({ tile, item })) return { tile, item };
    }
    return undefined;
  }

  /** The figures, pieces and tiles on and beside a tile. */
  around(centre: Point): Target[] {
    const tiles = [centre, ...COMPASS.map((_, facing) => ahead(centre, facing))];
    const units = this.figures.map(({ unit }) => unit).filter((unit) => distance(unit, centre) <= 1);
    return [
      ...units.map((unit) => ({ tile: unit, unit })),
      ...tiles.flatMap((tile) => [...this.surfaces.stack(tile).map((item) => ({ tile, item })), { tile }]),
    ];
  }

  cursorAt(position: Position, tint: Color): Piece {
    return {
      order: this.scene.orderOf(position, Rank.mark) + 0.5,
      at: project(position),
      drawing: TILE_CURSOR,
      tint,
    };
  }
}

function paintPiece(easel: Easel, piece: Piece, tint: Color | undefined): void {
  const { painter, camera, sprites } = easel;
  const own = ownPicture(easel, piece);
  if (!own) {
    sprites.draw(painter, piece.drawing, camera.toScreen(piece.at), camera.density, {
      tint,
      flip: piece.flip,
    });
  } else if (own.nearest) {
    const { x, y } = camera.toScreen(own.bounds);
    painter.image(own.region, rect(x, y, own.bounds.w * camera.zoom, own.bounds.h * camera.zoom), { tint });
  }
}
