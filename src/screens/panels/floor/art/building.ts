/** Tiles and the marks on them. Each drawing's origin is the middle of its tile. */
import type { Color } from '../../../../gfx/color.js';
import type { Canvas2d } from '../../../../gfx/raster.js';
import { rect } from '../../../../common/rect.js';
import type { Flooring } from '../../../../room/decor.js';
import { HALF_HEIGHT, HALF_WIDTH, RISE } from '../projection.js';
import type { Drawing } from '../sprites.js';
import { blend, haze, onTile, oval, PAINT, shape, slab, tone, within } from './brush.js';
import { FLOORS } from './floorings.js';
import { panelling } from './joinery.js';

const { oak, mahogany, brass, wine, ink, flame } = PAINT;
const STONE = 0x6b6f78ff;
const TILE_BOUNDS = rect(-HALF_WIDTH - 2, -HALF_HEIGHT - 2, 2 * HALF_WIDTH + 4, 2 * HALF_HEIGHT + 4);
/** How far the floor's edge hangs below the lowest tile, in quarters. */
export const FOUNDATION = 2;

export interface TileLook {
  readonly flooring: Flooring;
  /** Chooses the direction and grain of the boards. */
  readonly pattern: number;
  readonly raised: boolean;
  /** Something taller stands to the north or west, and shades the tile. */
  readonly shadedNorth: boolean;
  readonly shadedWest: boolean;
  /** Quarters of exposed side below the south and east edges. */
  readonly dropSouth: number;
  readonly dropEast: number;
}

export function tileDrawing(look: TileLook): Drawing {
  const drop = Math.max(look.dropSouth, look.dropEast) * RISE;
  return {
    key: `tile ${Object.values(look).join()}`,
    bounds: { ...TILE_BOUNDS, h: TILE_BOUNDS.h + drop },
    draw(canvas) {
      within(canvas, [1, 0.5, 0, 1, -HALF_WIDTH, 0], () =>
        riser(canvas, look.flooring, look.dropSouth * RISE, 0.1),
      );
      within(canvas, [1, -0.5, 0, 1, 0, HALF_HEIGHT], () =>
        riser(canvas, look.flooring, look.dropEast * RISE, 0.36),
      );
      onTile(canvas, () => {
        if (look.raised && look.flooring === 'parquet') carpet(canvas, look);
        else FLOORS[look.flooring](canvas, look.pattern);
        const shade = [tone(ink, 0, 0.42), tone(ink, 0, 0.12), tone(ink, 0, 0)];
        if (look.shadedNorth)
          slab(canvas, [-0.5, -0.5, 33, 24], blend(canvas, { x: 0, y: 0 }, { x: 0, y: 22 }, ...shade));
        if (look.shadedWest)
          slab(canvas, [-0.5, -0.5, 24, 33], blend(canvas, { x: 0, y: 0 }, { x: 22, y: 0 }, ...shade));
      });
    },
  };
}

function carpet(canvas: Canvas2d, { dropSouth, dropEast }: TileLook): void {
  slab(canvas, [-0.6, -0.6, 33.2, 33.2], tone(wine, -0.3));
  shape(canvas, 'M0 16 16 0l16 16-16 16z', tone(wine, -0.18), 0.9);
  oval(canvas, [16, 16, 1.3], tone(brass, -0.15));
  if (dropSouth > 0) slab(canvas, [-0.6, 29.5, 33.2, 3], tone(oak));
  if (dropEast > 0) slab(canvas, [29.5, -0.6, 3, 33.2], tone(oak));
}

function riser(canvas: Canvas2d, flooring: Flooring, height: number, shade: number): void {
  if (height <= 0) return;
  const wooden = flooring === 'parquet' || flooring === 'boards';
  slab(canvas, [-0.3, 0, HALF_WIDTH + 0.6, height], tone(wooden ? mahogany : STONE));
  if (wooden && height > FOUNDATION * RISE) panelling(canvas, mahogany)(HALF_WIDTH, height);
  slab(canvas, [-0.3, 0.8, HALF_WIDTH + 0.6, 1.2], wooden ? tone(brass) : tone(STONE, 0.3));
  slab(canvas, [0, 0, HALF_WIDTH, height], tone(ink, 0, shade));
}

/** Light on the floor inside a north window or door. Flipped, it serves the west wall. */
export function daylightDrawing(feature: 'window' | 'door'): Drawing {
  return {
    key: `daylight ${feature}`,
    bounds: rect(-90, -20, 130, 74),
    draw: (canvas) =>
      onTile(canvas, () => {
        const fading = blend(
          canvas,
          { x: 0, y: 0 },
          { x: 0, y: 76 },
          tone(flame, 0.3, 0.4),
          tone(flame, 0.3, 0),
        );
        const panes = 'M7 16h9l3 24h-9zM18 16h9l3 24h-9zM10.3 43h9l3.5 30h-9zM21.3 43h9l3.5 30h-9z';
        shape(canvas, feature === 'window' ? panes : 'M4 0h24l9 70H-3z', fading);
      }),
  };
}

/** A brass ring let into the floor, for a side's spot or a door. */
export function inlayDrawing(color: Color): Drawing {
  return {
    key: `inlay ${color}`,
    bounds: TILE_BOUNDS,
    draw: (canvas) =>
      onTile(canvas, () => {
        oval(canvas, [16, 16, 11.5], tone(color, -0.2, 0.85));
        oval(canvas, [16, 16, 11.5], tone(brass, 0.1), 1.4);
        shape(canvas, 'M16 9l1.8 5.2L23 16l-5.2 1.8L16 23l-1.8-5.2L9 16l5.2-1.8z', tone(brass, 0.25));
      }),
  };
}

/** White, to be tinted. */
export const TILE_CURSOR: Drawing = {
  key: 'cursor',
  bounds: TILE_BOUNDS,
  draw: (canvas) =>
    onTile(canvas, () => {
      slab(canvas, [1.5, 1.5, 29, 29, 4], '#ffffff38');
      slab(canvas, [1.5, 1.5, 29, 29, 4], '#ffffff', 1.6);
    }),
};

/** Marks what has yet to be searched. */
export const GLINT: Drawing = {
  key: 'glint',
  bounds: rect(-12, -12, 24, 24),
  draw(canvas) {
    const star = 'M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7z';
    haze(canvas, [0, 0, 11], flame, 0.55);
    shape(canvas, star, tone(ink, 0, 0.55), 1.6);
    shape(canvas, star, tone(flame, 0.8));
  },
};
