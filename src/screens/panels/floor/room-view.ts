import { contains, inset, intersection, isEmpty, type Point, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { NOBODY, QUARTERS, type Item, type Unit } from '../../../room/model.js';
import type { Surfaces } from '../../../room/surfaces.js';
import { TILE_CURSOR } from './art/building.js';
import type { FloorModel } from './floor-model.js';
import { project, type Position } from './projection.js';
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
    const figures = this.figures.filter((figure) => shows(inset(figureBounds(figure), -16)));
    for (const entry of [...pieces, ...extras, ...figures].sort((a, b) => a.order - b.order)) {
      if ('unit' in entry) paintFigure(easel, entry, entry.unit.key === this.model.you);
      else paintPiece(easel, entry, entry.item ? tintOf(entry.item) : entry.tint);
    }
  }

  /** The pointer passes through units and items that are not `wanted`. */
  pick({ camera, sprites }: Easel, screen: Point, wanted: (target: Target) => boolean): Target | undefined {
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
      const covered = sprites.covers(drawing, { x: point.x - at.x, y: point.y - at.y }, camera.density);
      if (covered && tile && wanted({ tile, item })) return { tile, item };
    }
    return undefined;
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

function paintPiece(
  { painter, camera, sprites }: Easel,
  { at, drawing, flip }: Piece,
  tint: Color | undefined,
): void {
  sprites.draw(painter, drawing, camera.toScreen(at), camera.density, { tint, flip });
}
