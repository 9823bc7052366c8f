/** Floors, walls and the marks on them. Each drawing's origin is the middle of its tile. */
import type { Color } from '../../../../gfx/color.js';
import type { Canvas2d } from '../../../../gfx/raster.js';
import { rect } from '../../../../common/rect.js';
import { HALF_HEIGHT, HALF_WIDTH, RISE } from '../projection.js';
import type { Drawing } from '../sprites.js';
import {
  blend,
  haze,
  noise,
  onTile,
  oval,
  PAINT,
  polygon,
  SCALES_EMBLEM,
  shape,
  slab,
  tone,
  within,
} from './brush.js';
import { panelling } from './joinery.js';

const { oak, walnut, mahogany, brass, green, navy, wine, cream, ink, flame } = PAINT;
const TILE_BOUNDS = rect(-HALF_WIDTH - 2, -HALF_HEIGHT - 2, 2 * HALF_WIDTH + 4, 2 * HALF_HEIGHT + 4);
const WAINSCOT = 34;
const WALL_THICKNESS = 6;
/** How far the floor's edge hangs below the lowest tile, in quarters. */
export const FOUNDATION = 2;

export interface TileLook {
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
      within(canvas, [1, 0.5, 0, 1, -HALF_WIDTH, 0], () => riser(canvas, look.dropSouth * RISE, 0.1));
      within(canvas, [1, -0.5, 0, 1, 0, HALF_HEIGHT], () => riser(canvas, look.dropEast * RISE, 0.36));
      onTile(canvas, () => {
        if (look.raised) carpet(canvas, look);
        else parquet(canvas, look.pattern);
        const shade = [tone(ink, 0, 0.42), tone(ink, 0, 0.12), tone(ink, 0, 0)];
        if (look.shadedNorth)
          slab(canvas, [-0.5, -0.5, 33, 24], blend(canvas, { x: 0, y: 0 }, { x: 0, y: 22 }, ...shade));
        if (look.shadedWest)
          slab(canvas, [-0.5, -0.5, 24, 33], blend(canvas, { x: 0, y: 0 }, { x: 22, y: 0 }, ...shade));
      });
    },
  };
}

/** Tops overlap their neighbours a little, so that no seam shows at any zoom. */
function parquet(canvas: Canvas2d, pattern: number): void {
  const boards = 0xa9784aff;
  slab(canvas, [-0.6, -0.6, 33.2, 33.2], tone(boards, -0.26));
  within(canvas, pattern % 2 === 0 ? [1, 0, 0, 1, 0, 0] : [0, 1, 1, 0, 0, 0], () => {
    for (let board = 0; board < 4; board++) {
      const light = noise(pattern, board) * 0.13 - 0.08 + (pattern % 2) * 0.04;
      slab(canvas, [0.2, board * 8 + 0.25, 31.6, 7.5], tone(boards, light));
      const grain = board * 8 + 2 + noise(board, pattern) * 4;
      shape(canvas, `M2 ${grain}q9-1.2 15 0t13 0`, tone(boards, -0.3, 0.3), 0.5);
    }
  });
}

function carpet(canvas: Canvas2d, { dropSouth, dropEast }: TileLook): void {
  slab(canvas, [-0.6, -0.6, 33.2, 33.2], tone(wine, -0.3));
  shape(canvas, 'M0 16 16 0l16 16-16 16z', tone(wine, -0.18), 0.9);
  oval(canvas, [16, 16, 1.3], tone(brass, -0.15));
  if (dropSouth > 0) slab(canvas, [-0.6, 29.5, 33.2, 3], tone(oak));
  if (dropEast > 0) slab(canvas, [29.5, -0.6, 3, 33.2], tone(oak));
}

function riser(canvas: Canvas2d, height: number, shade: number): void {
  if (height <= 0) return;
  slab(canvas, [-0.3, 0, HALF_WIDTH + 0.6, height], tone(mahogany));
  if (height > FOUNDATION * RISE) panelling(canvas, mahogany)(HALF_WIDTH, height);
  slab(canvas, [-0.3, 0.8, HALF_WIDTH + 0.6, 1.2], tone(brass));
  slab(canvas, [0, 0, HALF_WIDTH, height], tone(ink, 0, shade));
}

export type WallFeature = 'plain' | 'window' | 'sconce' | 'door' | 'banner';

export interface WallLook {
  readonly side: 'north' | 'west';
  readonly feature: WallFeature;
  /** Quarters from the tile up to the top of the wall. */
  readonly height: number;
  /** The wall stops here, so its end shows. */
  readonly end: boolean;
  /** It meets the other wall here. */
  readonly corner: boolean;
}

export function wallDrawing(look: WallLook): Drawing {
  const height = look.height * RISE;
  const reach = HALF_WIDTH + WALL_THICKNESS + 2;
  return {
    key: `wall ${Object.values(look).join()}`,
    bounds: rect(-reach, -height - HALF_HEIGHT - 10, 2 * reach, height + 2 * HALF_HEIGHT + 14),
    draw(canvas) {
      // The west wall is the north wall mirrored, in less light.
      if (look.side === 'west') canvas.scale(-1, 1);
      within(canvas, [1, 0.5, 0, 1, 0, -HALF_HEIGHT], () => {
        wallFace(canvas, height);
        FEATURES[look.feature](canvas, height);
        if (look.side === 'west') slab(canvas, [0, -height, HALF_WIDTH, height], tone(ink, 0, 0.22));
      });
      coping(canvas, height, look);
    },
  };
}

/** On a wall, x runs from 0 to 32 and y is 0 at the floor. */
function wallFace(canvas: Canvas2d, height: number): void {
  const paper = blend(
    canvas,
    { x: 0, y: -height },
    { x: 0, y: -WAINSCOT },
    tone(green, -0.5),
    tone(green, -0.16),
  );
  slab(canvas, [0, -height, 32.6, height], paper);
  for (let x = 2; x < 32; x += 8) slab(canvas, [x, -height, 4, height], tone(cream, 0, 0.035));
  slab(canvas, [0, -WAINSCOT, 32.6, WAINSCOT + 1], tone(walnut, -0.1));
  within(canvas, [1, 0, 0, 1, 0, -WAINSCOT + 2], () => panelling(canvas, walnut)(32, WAINSCOT - 6));
  slab(canvas, [0, -WAINSCOT - 2, 32.6, 3], tone(oak, -0.05));
  slab(canvas, [0, -4.5, 32.6, 5.5], tone(mahogany, -0.2));
  slab(canvas, [0, -height, 32.6, 7], tone(mahogany));
  slab(canvas, [0, -height + 7, 32.6, 1.2], tone(brass, -0.1));
}

function coping(canvas: Canvas2d, height: number, { end, corner, side }: WallLook): void {
  const [back, lift] = [WALL_THICKNESS, WALL_THICKNESS / 2];
  const near = { x: 0, y: -HALF_HEIGHT - height };
  const far = { x: HALF_WIDTH + 0.5, y: -height + 0.25 };
  const farBack = { x: far.x + back, y: far.y - lift };
  const nearBack = corner ? { x: -0.3, y: near.y - back } : { x: back, y: near.y - lift };
  polygon(canvas, [near, far, farBack, nearBack], tone(oak, -0.08));
  if (!end) return;
  const foot = FOUNDATION * RISE;
  const face = [far, farBack, { x: farBack.x, y: foot - lift }, { x: far.x - 0.5, y: foot }];
  polygon(canvas, face, tone(mahogany, side === 'north' ? -0.36 : -0.1));
}

const FEATURES: Record<WallFeature, (canvas: Canvas2d, height: number) => void> = {
  plain: () => undefined,
  window(canvas, height) {
    const top = -Math.min(height - 26, 92);
    const arch = `M6 -43V${top}a10 11 0 0 1 20 0V-43z`;
    shape(canvas, arch, tone(mahogany), 5);
    shape(
      canvas,
      arch,
      blend(canvas, { x: 0, y: top - 10 }, { x: 0, y: -43 }, '#7fa9d8', '#cfdfe6', '#ffe2a6'),
    );
    shape(canvas, `M16 -43V${top - 11}M6 ${top}h20M6 ${(top - 43) / 2}h20`, tone(mahogany), 1.2);
    slab(canvas, [2, -43, 28, 3], tone(oak));
  },
  sconce(canvas) {
    haze(canvas, [16, -66, 16, 26], flame, 0.42);
    shape(canvas, 'M16-50v-9M12-59h8', tone(brass), 1.8);
    oval(canvas, [16, -51, 2.4, 3.4], tone(brass, -0.15));
    shape(canvas, 'M13-60q-3-6-1-11h8q2 5-1 11z', tone(flame, 0.6));
  },
  door(canvas) {
    slab(canvas, [0.5, -72, 31, 72], tone(oak, -0.12));
    slab(canvas, [0, -75, 32, 4], tone(oak, 0.12));
    slab(
      canvas,
      [4, -68, 24, 68],
      blend(canvas, { x: 0, y: -68 }, { x: 0, y: 0 }, '#2a1a1c', '#8a5a2e', '#ffd48a'),
    );
    shape(canvas, 'M4-68l11 5V-3L4 0z', tone(mahogany, -0.1));
    shape(canvas, 'M6.5-62l6 2.5v22l-6-.5zM6.5-32h6v23l-6 1.5z', tone(mahogany, -0.4), 0.8);
    oval(canvas, [13.3, -35, 1.2], tone(brass, 0.3));
  },
  banner(canvas, height) {
    const top = -height + 9;
    shape(canvas, `M2 ${top}h28v46l-14 9-14-9z`, tone(navy, -0.1));
    shape(canvas, `M4.5 ${top}v44.5l11.5 7.5 11.5-7.5V${top}`, tone(brass), 0.9);
    within(canvas, [0.68, 0, 0, 0.8, 16, top + 28], () =>
      shape(canvas, SCALES_EMBLEM, tone(brass, 0.2), 1.7),
    );
  },
};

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
