/** The top of a tile, from 0 to 32 each way. `pattern` is odd on every other tile, and varies the grain. */
import type { Color } from '../../../../gfx/color.js';
import type { Canvas2d } from '../../../../gfx/raster.js';
import type { Flooring } from '../../../../room/decor.js';
import { noise, oval, PAINT, shape, slab, tone, within } from './brush.js';

/** Tops overlap their neighbours a little, so that no seam shows at any zoom. */
function ground(canvas: Canvas2d, color: Color, light = 0): void {
  slab(canvas, [-0.6, -0.6, 33.2, 33.2], tone(color, light));
}

function planks(canvas: Canvas2d, color: Color, pattern: number, lift: number): void {
  for (let board = 0; board < 4; board++) {
    slab(canvas, [0.2, board * 8 + 0.25, 31.6, 7.5], tone(color, noise(pattern, board) * 0.13 - 0.08 + lift));
    const grain = board * 8 + 2 + noise(board, pattern) * 4;
    shape(canvas, `M2 ${grain}q9-1.2 15 0t13 0`, tone(color, -0.3, 0.3), 0.5);
  }
}

function scatter(pattern: number, count: number, draw: (x: number, y: number, shade: number) => void): void {
  for (let index = 0; index < count; index++)
    draw(2 + noise(pattern, index) * 28, 2 + noise(index, pattern, 3) * 28, noise(index) - 0.5);
}

function squares(canvas: Canvas2d, colorOf: (index: number) => string, radius: number): void {
  for (let index = 0; index < 4; index++)
    slab(canvas, [(index % 2) * 16 + 0.35, (index >> 1) * 16 + 0.35, 15.3, 15.3, radius], colorOf(index));
}

export const FLOORS: Record<Flooring, (canvas: Canvas2d, pattern: number) => void> = {
  parquet(canvas, pattern) {
    const wood = 0xa9784aff;
    ground(canvas, wood, -0.26);
    within(canvas, pattern % 2 === 0 ? [1, 0, 0, 1, 0, 0] : [0, 1, 1, 0, 0, 0], () =>
      planks(canvas, wood, pattern, (pattern % 2) * 0.04),
    );
  },
  boards(canvas, pattern) {
    const wood = 0x8d6240ff;
    ground(canvas, wood, -0.24);
    planks(canvas, wood, pattern, 0);
  },
  carpet(canvas, pattern) {
    const pile = 0x55687eff;
    ground(canvas, pile, (pattern % 2) * -0.06);
    scatter(pattern, 40, (x, y, shade) => oval(canvas, [x, y, 0.5], tone(pile, shade * 0.4)));
  },
  tiles(canvas) {
    ground(canvas, PAINT.marble, -0.4);
    squares(canvas, (index) => (index % 3 === 0 ? tone(PAINT.cream, -0.08) : tone(0x7fa39aff)), 0.6);
  },
  paving(canvas, pattern) {
    const stone = 0x9c9a96ff;
    ground(canvas, stone, -0.35);
    squares(canvas, (index) => tone(stone, noise(pattern, index) * 0.14 - 0.1), 1.5);
  },
  road(canvas, pattern) {
    const tar = 0x464a55ff;
    ground(canvas, tar);
    scatter(pattern, 30, (x, y, shade) => oval(canvas, [x, y, 0.6], tone(tar, shade * 0.45)));
  },
  grass(canvas, pattern) {
    const turf = 0x55904aff;
    ground(canvas, turf, (pattern % 2) * -0.04);
    scatter(pattern, 16, (x, y, shade) =>
      shape(canvas, `M${x - 2} ${y - 1}l2 1-1-2.4`, tone(turf, shade * 0.6), 0.7),
    );
  },
};
