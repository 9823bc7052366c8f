import { inset, type Point, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { footprint, type FurnitureKind } from '../../../room/catalogue.js';
import type { RoomDefinition } from '../../../room/definition.js';
import { ahead, samePlace } from '../../../room/geometry.js';
import { MAX_SIDE, type Item } from '../../../room/model.js';
import { sketch } from '../../../room/sketch.js';
import type { Ui } from '../../../ui/ui.js';
import { focusRing } from '../../../ui/widgets/surfaces.js';
import { Camera } from './camera.js';
import { drawDoorSigns, drawNameTags, registerCaptions } from './captions.js';
import type { FigureSource } from './figures.js';
import { FloorModel } from './floor-model.js';
import { CHOSEN, placingMarks } from './placing.js';
import { tileAt } from './projection.js';
import { BACKDROP, RoomView, type Target } from './room-view.js';
import { Scene } from './scene.js';
import { Sprites } from './sprites.js';
import { facingKey, Steering } from './steering.js';
import type { Easel } from './unit-figure.js';

export interface PreviewOptions {
  readonly label: string;
  /** Tiles to outline. */
  readonly marks?: readonly (Point & { readonly tint: Color })[];
  /** An index into the definition's furniture, to tint. */
  readonly chosen?: number | undefined;
  /** A piece to show at the cursor, green where it fits. */
  readonly holding?: { readonly kind: FurnitureKind; readonly facing: number } | undefined;
  /** A drag paints tiles, and so does not move the camera. */
  readonly painting?: boolean;
}

export interface PreviewResponse {
  /** Under the pointer or the keys' cursor. It may have no floor yet. */
  readonly tile: Point | undefined;
  /** An index into the definition's furniture. */
  readonly piece: number | undefined;
  /** By the pointer or by Enter. */
  readonly clicked: boolean;
  readonly held: boolean;
  readonly menu: boolean;
  readonly focused: boolean;
}

/** A room drawn from its definition alone, for an editor to pick tiles and pieces in. */
export class RoomPreview {
  readonly sprites = new Sprites();
  readonly #camera = new Camera();
  readonly #steering = new Steering();
  #keyTile: Point | undefined;

  constructor(private readonly figures: FigureSource) {}

  /** Give the same `definition` object until it changes. Its heightmap must be sound. */
  draw(ui: Ui, area: Rect, definition: RoomDefinition, options: PreviewOptions): PreviewResponse {
    const view = ui.memo(options.label, [definition], () => viewOf(definition));
    const response = ui.widget(area, {
      role: 'surface',
      label: options.label,
      focusable: true,
      scrolls: true,
    });
    const camera = this.#camera;
    const easel = { painter: ui.painter, camera, sprites: this.sprites, figures: this.figures };
    view.update(ui.now);
    camera.frame(area, ui.painter.scale, inset(view.scene.bounds, -32), undefined);
    const clicked = this.#steering.steer(
      ui,
      options.painting ? { ...response, held: false } : response,
      camera,
    );

    if (ui.event?.type === 'move' || response.pressed) this.#keyTile = undefined;
    const facing = response.focused ? facingKey(ui) : undefined;
    const stepped = facing === undefined ? undefined : ahead(this.#keyTile ?? definition.entry, facing);
    if (stepped && isOnPlan(stepped)) this.#keyTile = stepped;
    const pointing = response.hovered && !this.#steering.dragging;
    const target = this.#keyTile
      ? { tile: this.#keyTile, item: topPiece(view, this.#keyTile) }
      : pointing
        ? pick(view, easel, ui.pointer.at, !options.painting)
        : undefined;

    const marks = (options.marks ?? []).map(({ x, y, tint }) =>
      view.cursorAt({ x, y, z: Math.max(0, view.scene.mirror.map.heightAt({ x, y })) }, tint),
    );
    ui.painter.fill(area, BACKDROP, ui.theme.radius * 1.5);
    ui.painter.clipped(inset(area, 2), () => {
      const cursor = target ? placingMarks(view, target.tile, options.holding) : [];
      view.paint(easel, [...marks, ...cursor], ({ id }) => (id === options.chosen ? CHOSEN : undefined));
      drawDoorSigns(ui, camera, view);
      registerCaptions(ui, drawNameTags(ui, camera, view, 0, undefined));
    });
    focusRing(ui, inset(area, 1), response, ui.theme.radius * 1.5);
    return {
      tile: target?.tile,
      piece: target?.item?.id,
      clicked: clicked || (response.focused && ui.key('enter')),
      held: response.held,
      menu: response.menu,
      focused: response.focused,
    };
  }
}

const isOnPlan = ({ x, y }: Point): boolean => Math.min(x, y) >= 0 && Math.max(x, y) < MAX_SIDE;

/** By footprint, since a piece that does not fit may hang over the edge of the plan. */
function topPiece({ scene }: RoomView, tile: Point): Item | undefined {
  return [...scene.mirror.items.values()].findLast((item) =>
    footprint(item).some((point) => samePlace(point, tile)),
  );
}

function pick(view: RoomView, easel: Easel, at: Point, pieces: boolean): Target | undefined {
  const found = view.pick(easel, at, ({ unit, item }) => !unit && (pieces || !item));
  const tile = tileAt(easel.camera.toArt(at));
  return found ?? (isOnPlan(tile) ? { tile } : undefined);
}

function viewOf(definition: RoomDefinition): RoomView {
  const model = new FloorModel();
  model.mirror = sketch(definition);
  return new RoomView(new Scene(model.mirror), model);
}
