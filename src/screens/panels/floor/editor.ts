import { t } from '../../../common/i18n.js';
import { inset, type Point, type Rect } from '../../../common/rect.js';
import { fade, WHITE, type Color } from '../../../gfx/color.js';
import {
  CATALOGUE,
  extent,
  footprint,
  FURNITURE_KINDS,
  type FurnitureKind,
} from '../../../room/catalogue.js';
import { samePlace } from '../../../room/geometry.js';
import { VOID } from '../../../room/heightmap.js';
import type { Item } from '../../../room/model.js';
import { icons, type Icon } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { grid } from '../../../ui/widgets/collection.js';
import { buttonItem, noteItem } from '../../../ui/widgets/items.js';
import { layRow, type Item as RowItem } from '../../../ui/widgets/rows.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { wholeFurniture } from './art/furniture.js';
import type { Send } from './menus.js';
import { furnitureName } from './names.js';
import { project } from './projection.js';
import type { RoomView, Target } from './room-view.js';
import type { Piece } from './scene.js';
import type { Sprites } from './sprites.js';

const CELL = 46;
const FITS = 0x8dffb8ff;
const MISFITS = 0xff6b66ff;
const CHOSEN = 0xffd070ff;
const TALL: readonly FurnitureKind[] = ['throne', 'lamp', 'plant', 'bookcase', 'column'];

/** Places, moves, turns and picks up furniture. The server decides; the preview only foresees its answer. */
export class Editor {
  /** What is on the pointer: a new piece, or one being moved. */
  #held: { kind: FurnitureKind; facing: number; moving?: number } | undefined;
  #selected: number | undefined;

  constructor(
    private readonly view: RoomView,
    private readonly send: Send,
  ) {}

  get holding(): boolean {
    return this.#held !== undefined;
  }

  static heightIn(area: Rect): number {
    return size.small + 3 * space.s + CELL * (area.h > 460 && area.w < CELL * FURNITURE_KINDS.length ? 2 : 1);
  }

  click({ tile, item }: Target): void {
    const held = this.#held;
    if (!held) {
      this.#selected = item?.id;
      return;
    }
    const to = { x: tile.x, y: tile.y, facing: held.facing };
    if (held.moving === undefined) {
      this.send({ type: 'place', kind: held.kind, ...to });
    } else {
      this.send({ type: 'move', item: held.moving, ...to });
      this.#held = undefined;
    }
  }

  rotate(): void {
    if (this.#held) this.#held.facing = (this.#held.facing + 2) % 8;
    else if (this.#selected !== undefined) this.send({ type: 'rotate', item: this.#selected });
  }

  pickUp(): void {
    if (this.#selected !== undefined) this.send({ type: 'pickup', item: this.#selected });
    this.cancel();
  }

  /** False if there was nothing to let go of. */
  cancel(): boolean {
    const busy = this.holding || this.#selected !== undefined;
    this.#held = this.#selected = undefined;
    return busy;
  }

  tintOf(item: Item): Color | undefined {
    return item.id === this.#held?.moving ? 0xffffff50 : item.id === this.#selected ? CHOSEN : undefined;
  }

  preview(tile: Point | undefined): Piece[] {
    const { view } = this;
    const { map, units, items } = view.scene.mirror;
    const held = this.#held;
    if (!tile) return [];
    const top = Math.max(0, view.surfaces.top(map.indexOf(tile)));
    if (!held) return [view.cursorAt({ ...tile, z: Math.max(0, map.heightAt(tile)) }, CHOSEN)];

    const placement = { ...held, x: tile.x, y: tile.y };
    const tiles = footprint(placement);
    const landing = view.surfaces.landing(placement, items.get(held.moving ?? -1));
    const trodden = [...units.values()].some((unit) => tiles.some((point) => samePlace(point, unit)));
    const fits = typeof landing === 'number' && !trodden;
    const z = typeof landing === 'number' ? landing : top;
    const drawing = wholeFurniture(held.kind, held.kind === 'rug' ? 4 : held.facing);
    return [
      ...tiles
        .filter((point) => map.heightAt(point) !== VOID)
        .map((point) => view.cursorAt({ ...point, z }, fits ? FITS : MISFITS)),
      { order: Infinity, at: project({ ...tile, z }), drawing, tint: fade(WHITE, fits ? 0.9 : 0.45) },
    ];
  }

  /** Returns true when a piece has just been taken in hand. */
  drawTray(ui: Ui, area: Rect, sprites: Sprites): boolean {
    const before = this.#held;
    panel(ui, area);
    const cut = new Cut(inset(area, space.s), space.s);
    this.#drawActions(ui, cut.top(size.small));
    const nameAt = (index: number): string => furnitureName(FURNITURE_KINDS[index] ?? 'chair');
    const { clicked = -1 } = grid(ui, cut.rest, t('Furniture'), {
      count: FURNITURE_KINDS.length,
      cellWidth: CELL,
      heightFor: () => CELL,
      selected: before && before.moving === undefined ? FURNITURE_KINDS.indexOf(before.kind) : undefined,
      labelOf: nameAt,
      tooltipOf: nameAt,
      draw: (cell) => drawThumbnail(ui, sprites, cell.area, FURNITURE_KINDS[cell.index] ?? 'chair'),
    });
    const kind = FURNITURE_KINDS[clicked];
    if (kind) {
      this.#selected = undefined;
      this.#held = kind === before?.kind ? undefined : { kind, facing: before?.facing ?? 4 };
    }
    return this.holding && this.#held !== before;
  }

  #drawActions(ui: Ui, area: Rect): void {
    const item = this.view.scene.mirror.items.get(this.#selected ?? -1);
    const font = ui.theme.font.smallStrong;
    const action = (name: string, icon: Icon, enabled: boolean, run: () => void): RowItem =>
      buttonItem(
        ui,
        { label: name, icon, font, disabled: !enabled, run },
        { priority: 'low', leaves: undefined },
      );
    const move = (): void =>
      void (this.#held = item && { kind: item.kind, facing: item.facing, moving: item.id });
    const kind = this.#held?.kind ?? item?.kind;
    const piece = kind && furnitureName(kind);
    const text =
      piece && this.holding
        ? t('{piece}: click a tile. Right-click turns it, and Esc lets go.', { piece })
        : (piece ?? t('Choose a piece below, or click one in the room.'));
    const items = [
      action(t('Move'), icons.expand, item !== undefined && !this.holding, move),
      action(t('Rotate'), icons.refresh, item !== undefined || this.holding, () => this.rotate()),
      action(t('Pick up'), icons.trash, item !== undefined, () => this.pickUp()),
    ];
    const note = noteItem(ui, text, undefined, { priority: 'normal', leaves: 'quietly' });
    layRow(ui, area, [note, ...items], { gap: space.xs, align: 'right' });
  }
}

function drawThumbnail({ painter }: Ui, sprites: Sprites, cell: Rect, kind: FurnitureKind): void {
  const tiles = extent({ kind, facing: 4 });
  const height = TALL.includes(kind) ? 10 : kind === 'gate' ? 4 : CATALOGUE[kind].height;
  const middle = project({ x: (tiles.x - 1) / 2, y: (tiles.y - 1) / 2, z: height / 2 });
  const zoom = Math.min(1.25 / (tiles.x + tiles.y), TALL.includes(kind) ? 0.4 : 1);
  const origin = { x: cell.x + cell.w / 2 - middle.x * zoom, y: cell.y + cell.h / 2 - middle.y * zoom };
  sprites.draw(painter, wholeFurniture(kind, 4), origin, zoom * painter.scale);
}
