import { rect, type Point } from '../../../../common/rect.js';
import { CATALOGUE, extent, type FurnitureKind } from '../../../../room/catalogue.js';
import type { Item } from '../../../../room/model.js';
import { HALF_HEIGHT, HALF_WIDTH, RISE } from '../projection.js';
import type { Drawing } from '../sprites.js';
import * as furnishings from './furnishings.js';
import * as home from './home.js';
import { Joinery } from './joinery.js';
import * as mechanisms from './mechanisms.js';
import * as office from './office.js';
import * as street from './street.js';
import * as traces from './traces.js';

const BUILDERS: Record<FurnitureKind, (joinery: Joinery, state: number, value: string) => void> = {
  ...furnishings,
  ...home,
  ...office,
  ...street,
  ...traces,
  gate: mechanisms.gate,
  rug: mechanisms.rug,
  platform: mechanisms.platform,
  roller: mechanisms.roller,
  teleport: mechanisms.teleport,
  lever: mechanisms.lever,
  dice: mechanisms.dice,
  urn: mechanisms.urn,
  tray: mechanisms.tray,
  pressure_plate: mechanisms.pressurePlate,
  colour_plate: mechanisms.colourPlate,
  team_plate: mechanisms.teamPlate,
  guilty_plate: mechanisms.guiltyPlate,
  not_guilty_plate: mechanisms.notGuiltyPlate,
};

/** Room for shadows and glows beyond the footprint. */
const MARGIN = 14;
const TALLEST = 17 * RISE;

export type Look = Pick<Item, 'kind' | 'facing' | 'state' | 'value'>;

/** The origin is the middle of the item's north-west tile, and `tile` counts from there. */
export function furnitureDrawing(look: Look, layer: 'behind' | 'before', tile?: Point): Drawing {
  const { kind, facing, state } = look;
  const value = kind === 'team_plate' ? look.value : '';
  const size = extent(look);
  const top = HALF_HEIGHT + TALLEST;
  return {
    key: `${kind} ${facing} ${state} ${layer} ${tile ? tile.x + tile.y : 'all'} ${value}`,
    bounds: rect(
      -size.y * HALF_WIDTH - MARGIN,
      -top,
      (size.x + size.y) * HALF_WIDTH + 2 * MARGIN,
      top + (size.x + size.y - 1) * HALF_HEIGHT + MARGIN,
    ),
    draw(canvas) {
      const joinery = new Joinery(canvas, facing, CATALOGUE[kind]);
      BUILDERS[kind](joinery, state, value);
      joinery.render(layer, tile);
    },
  };
}

/** The whole piece in one picture, for the editor. */
export function wholeFurniture(kind: FurnitureKind, facing: number): Drawing {
  const look = { kind, facing, state: kind === 'rug' ? 15 : kind === 'dice' ? 5 : 0, value: '' };
  const [behind, before] = [furnitureDrawing(look, 'behind'), furnitureDrawing(look, 'before')];
  return {
    key: `whole ${behind.key}`,
    bounds: behind.bounds,
    draw(canvas) {
      behind.draw(canvas);
      before.draw(canvas);
    },
  };
}
