import { t } from '../../../common/i18n.js';
import { inset, type Point, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { FURNITURE_KINDS } from '../../../room/catalogue.js';
import type { Item } from '../../../room/model.js';
import { icons, type Icon } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { grid } from '../../../ui/widgets/collection.js';
import { buttonItem, noteItem } from '../../../ui/widgets/items.js';
import { layRow, type Item as RowItem } from '../../../ui/widgets/rows.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import type { Send } from './menus.js';
import { furnitureName } from './names.js';
import { CHOSEN, placingMarks, type Held } from './placing.js';
import type { RoomView, Target } from './room-view.js';
import type { Piece } from './scene.js';
import type { Sprites } from './sprites.js';
import { drawThumbnail } from './thumbnail.js';

const CELL = 46;

/** Places, moves, turns and picks up furniture. The server decides; the preview only foresees its answer. */
export class Editor {
  #held: Held | undefined;
  #selected: number | undefined;

  constructor(
    private readonly view: RoomView,
    private readonly send: Send,
  ) {}

  get holding(): boolean {
    return this.#held !== undefined;
  }

  static heightIn(area: Rect): number {
    return size.small + 3 * space.s + CELL * (area.h > 460 ? 2 : 1);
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
    return tile ? placingMarks(this.view, tile, this.#held) : [];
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
