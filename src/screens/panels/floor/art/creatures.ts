/** What units are drawn with. Each origin is at the feet, and animals face right. */
import type { Color } from '../../../../gfx/color.js';
import type { Canvas2d } from '../../../../gfx/raster.js';
import { rect } from '../../../../common/rect.js';
import type { Drawing } from '../sprites.js';
import { blend, curved, haze, oval, PAINT, shape, slab, tone, within } from './brush.js';
import { cup } from './mechanisms.js';

const { brass, cream, ink, mahogany, navy, walnut, wine } = PAINT;

export const SHADOW: Drawing = {
  key: 'shadow',
  bounds: rect(-24, -12, 48, 24),
  draw: (canvas) => haze(canvas, [0, 0, 23, 11.5], ink, 0.55),
};

/** For a unit whose art is missing or still on its way. Its origin is on the cut edge. */
export function mannequinDrawing(color: Color): Drawing {
  return {
    key: `mannequin ${color}`,
    bounds: rect(-24, -60, 48, 62),
    draw(canvas) {
      canvas.scale(1.3, 1.38);
      shape(canvas, 'M-10 1q-9-17 5-20h10q14 3 5 20z', curved(canvas, -15, 15, color));
      shape(canvas, 'M-5-19h10L0-5z', tone(cream));
      shape(canvas, 'M-4-18l8 4v-4l-8 4z', tone(wine));
      oval(canvas, [0, -28, 9.5], curved(canvas, -11, 14, 0xe8c39aff));
      shape(canvas, 'M-9-34q0-9 9-9t9 9z', curved(canvas, -9, 9, PAINT.iron));
      shape(canvas, 'M-12-33.5q12 2 24 0', tone(ink), 2);
      for (const x of [-1.5, 5]) oval(canvas, [x, -28, 1.1, 1.5], tone(ink));
      shape(canvas, 'M-1-23.5q3 2 6 0', tone(mahogany), 0.9);
    },
  };
}

export function handDrawing(hand: string): Drawing {
  const drink = new Map([
    ['tea', 0xc9803aff],
    ['coffee', 0x3a2015ff],
    ['water', 0x9fd4f2ff],
  ]).get(hand);
  return {
    key: `hand ${drink ?? 'parcel'}`,
    bounds: rect(-10, -14, 20, 18),
    draw(canvas) {
      if (drink !== undefined) {
        cup(canvas, drink);
        return;
      }
      slab(canvas, [-6, -10, 12, 10, 1.5], curved(canvas, -8, 10, PAINT.oak));
      shape(canvas, 'M0-10V0M-6-5H6', tone(wine), 1.3);
    },
  };
}

export interface PetLook {
  readonly species: string;
  readonly saddle: boolean;
  readonly sitting: boolean;
  /** -1, 0 or 1: where the legs are in their swing. */
  readonly stride: number;
}

export function petDrawing(look: PetLook): Drawing {
  return {
    key: `pet ${Object.values(look).join()}`,
    bounds: rect(-40, -78, 92, 86),
    draw: (canvas) => (look.species === 'horse' ? horse(canvas, look) : smallPet(canvas, look)),
  };
}

function coat(canvas: Canvas2d, color: Color, top: number): ReturnType<typeof blend> {
  return blend(canvas, { x: 0, y: top }, { x: 0, y: 0 }, tone(color, 0.2), tone(color), tone(color, -0.3));
}

function legs(
  canvas: Canvas2d,
  hips: number[],
  length: number,
  width: number,
  swing: number,
  color: Color,
): void {
  hips.forEach((x, index) => {
    const far = index % 2 === 1;
    const [foot, y] = [x + (index % 3 === 0 ? swing : -swing), far ? -2 : 0.5];
    shape(canvas, `M${x} ${-length}L${foot} ${y}`, tone(color, far ? -0.45 : -0.18), width);
    oval(
      canvas,
      [foot + 0.4, y + 0.5, width * 0.62, width * 0.42],
      tone(length > 12 ? ink : cream, far ? -0.3 : 0),
    );
  });
}

function horse(canvas: Canvas2d, { saddle, sitting, stride }: PetLook): void {
  const chestnut = 0xb06a38ff;
  canvas.scale(1.25, 1.25);
  if (sitting) canvas.translate(0, 13);
  else legs(canvas, [-15, -10, 9, 13], 20, 4.2, stride * 4, chestnut);
  shape(canvas, 'M-18-31q-12 0-11 21 8-5 8-15z', tone(mahogany, -0.45));
  const body =
    'M-20-26q0-8 10-8H5q5-10 13-18l2-6 3 6q6 4 12 14 0 5-5 4l-8-4q-3 6-4 13-1 10-11 10h-17q-10 0-10-11z';
  shape(canvas, body, coat(canvas, chestnut, -56));
  shape(canvas, 'M19-53Q6-50 2-33q7-2 9-8 5-3 8-12z', tone(mahogany, -0.45));
  shape(canvas, 'M26-48l7 9', tone(cream), 1.8);
  oval(canvas, [24, -45, 1.2], tone(ink));
  if (!saddle) return;
  slab(canvas, [-12, -35, 17, 15, 3], tone(navy));
  slab(canvas, [-11, -34, 15, 13, 2], tone(brass), 0.8);
  shape(canvas, 'M-12-38q8 5 16 0 0 11-8 11t-8-11z', tone(walnut, -0.3));
  shape(canvas, 'M30-36Q16-28 4-35M27-42l-2 5', tone(ink, 0.2), 0.9);
}

function smallPet(canvas: Canvas2d, { species, sitting, stride }: PetLook): void {
  const isCat = species === 'cat';
  const color = isCat ? 0x7d8494ff : 0xdcaa62ff;
  const fur = coat(canvas, color, -28);
  const tail = isCat ? 'M-9-12q-9-2-7-10t4-6' : 'M-9-13q-6-1-7-8';
  within(canvas, [1, 0, 0, 1, sitting ? 3 : 0, sitting ? 9 : 0], () =>
    shape(canvas, tail, tone(color, -0.15), 3),
  );
  legs(canvas, sitting ? [4, 7] : [-8, -5, 5, 8], 10, 3.2, stride * 2.5, color);
  if (sitting) shape(canvas, 'M-9 1q-3-14 11-20l7 4Q8-2 2 1z', fur);
  else slab(canvas, [-11, -17, 22, 11, 5.5], fur);
  canvas.translate(sitting ? 6 : 10, -20);
  if (isCat) shape(canvas, 'M-6-2l0-9 5 4h3l5-4v9z', tone(color, 0.05));
  shape(canvas, 'M-5 4q3 4 8 2.5', tone(wine), 2);
  oval(canvas, [0.5, -1, 7, 6], tone(color, 0.12));
  oval(canvas, isCat ? [2.5, 1.8, 3.2, 2.2] : [6.5, 1.2, 4.6, 3], tone(cream));
  if (!isCat) shape(canvas, 'M-1-7q-8-1-6 10 6-1 6-10z', tone(walnut));
  oval(canvas, isCat ? [2.7, 0.8, 0.9] : [10, 0, 1.5], tone(isCat ? wine : ink));
  for (const x of isCat ? [-0.5, 5] : [3]) oval(canvas, [x, -2.2, 1, 1.3], tone(ink));
}
