// What the pointer shows and does on the floor, outside the editor.
import { t } from '../../../common/i18n.js';
import type { Point } from '../../../common/rect.js';
import { CATALOGUE } from '../../../room/catalogue.js';
import type { FloorCommand } from '../../../room/commands.js';
import { ahead, samePlace } from '../../../room/geometry.js';
import { VOID } from '../../../room/heightmap.js';
import type { Mirror } from '../../../room/mirror.js';
import type { Item } from '../../../room/model.js';
import { sideName } from '../../shared/stage/names.js';
import { furnitureName } from './names.js';
import { RoomView, type Target } from './room-view.js';
import type { Piece } from './scene.js';

const CURSOR = 0xfff0c8d0;

/** Walking clicks go through players and ornaments to the floor behind them. */
export function isWorthPointingAt({ unit, item }: Target): boolean {
  if (unit) return unit.kind === 'pet';
  return !item || CATALOGUE[item.kind].surface !== 'blocked' || CATALOGUE[item.kind].use !== undefined;
}

export function cursorMarks(view: RoomView, target: Target | undefined): Piece[] {
  if (!target || target.unit) return [];
  const { x, y } = target.tile;
  const z = view.surfaces.nearest(target.tile, target.item?.z ?? 0)?.z ?? target.item?.z ?? VOID;
  return z === VOID ? [] : [view.cursorAt({ x, y, z }, CURSOR)];
}

export function nameOfTarget(
  { layout: { spots, doors } }: Mirror,
  { tile, item, unit }: Target,
): string | undefined {
  if (unit) return undefined;
  const spot = spots.find((place) => samePlace(place, tile));
  const door = doors.find((place) => samePlace(place, tile));
  if (spot) return sideName(spot.side);
  if (door) return t('Door to {area}', { area: door.area });
  if (item?.kind === 'teleport' && item.value !== '') return t('Teleport to {area}', { area: item.value });
  return item && item.kind !== 'rug' ? furnitureName(item.kind) : undefined;
}

/** A click uses what can be used, and walks to anything else. */
export function clickCommand({ tile, item }: Target): FloorCommand {
  const openGate = item?.kind === 'gate' && item.state === 1;
  if (item && CATALOGUE[item.kind].use && !openGate) return { type: 'use', item: item.id };
  const { x, y } = item?.kind === 'bed' ? headOf(item) : tile;
  return { type: 'walk', x, y };
}

function headOf(bed: Item): Point {
  return bed.facing % 6 === 0 ? ahead(bed, (bed.facing + 4) % 8) : bed;
}
