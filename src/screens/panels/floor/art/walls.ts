/** A tile's length of wall. Its origin is the middle of the tile. */
import { rect } from '../../../../common/rect.js';
import type { Canvas2d } from '../../../../gfx/raster.js';
import type { Walls } from '../../../../room/decor.js';
import { HALF_HEIGHT, HALF_WIDTH, RISE } from '../projection.js';
import type { Drawing } from '../sprites.js';
import { PAINT, polygon, slab, tone, within } from './brush.js';
import { FOUNDATION } from './building.js';
import { FINISHES, type WallFeature } from './finishes.js';

const { ink } = PAINT;
const WALL_THICKNESS = 6;

export interface WallLook {
  readonly walls: Exclude<Walls, 'none'>;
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
        const finish = FINISHES[look.walls];
        finish.face(canvas, height);
        if (look.feature !== 'plain') finish[look.feature](canvas, height);
        if (look.side === 'west') slab(canvas, [0, -height, HALF_WIDTH, height], tone(ink, 0, 0.22));
      });
      coping(canvas, height, look);
    },
  };
}

function coping(canvas: Canvas2d, height: number, { walls, end, corner, side }: WallLook): void {
  const { top, edge } = FINISHES[walls];
  const [back, lift] = [WALL_THICKNESS, WALL_THICKNESS / 2];
  const near = { x: 0, y: -HALF_HEIGHT - height };
  const far = { x: HALF_WIDTH + 0.5, y: -height + 0.25 };
  const farBack = { x: far.x + back, y: far.y - lift };
  const nearBack = corner ? { x: -0.3, y: near.y - back } : { x: back, y: near.y - lift };
  polygon(canvas, [near, far, farBack, nearBack], tone(top, -0.08));
  if (!end) return;
  const foot = FOUNDATION * RISE;
  const face = [far, farBack, { x: farBack.x, y: foot - lift }, { x: far.x - 0.5, y: foot }];
  polygon(canvas, face, tone(edge, side === 'north' ? -0.36 : -0.1));
}
