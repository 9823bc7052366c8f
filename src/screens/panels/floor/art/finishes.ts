/** Each kind of wall, face on: x runs from 0 to 32, and y is 0 at the floor. */
import type { Color } from '../../../../gfx/color.js';
import type { Canvas2d } from '../../../../gfx/raster.js';
import { blend, haze, noise, oval, PAINT, SCALES_EMBLEM, shape, slab, tone, within } from './brush.js';
import { panelling } from './joinery.js';

const {
  oak,
  walnut,
  mahogany,
  brass,
  green,
  navy,
  cream,
  ink,
  flame,
  steel,
  enamel,
  brick,
  iron,
  marble,
  leaf,
  wine,
} = PAINT;
const WAINSCOT = 34;

type Wallwork = (canvas: Canvas2d, height: number) => void;
export type WallFeature = 'plain' | 'window' | 'ornament' | 'door' | 'banner';

interface Finish extends Record<Exclude<WallFeature, 'plain'> | 'face', Wallwork> {
  readonly top: Color;
  readonly edge: Color;
}

function sky(canvas: Canvas2d, top: number, bottom: number): ReturnType<typeof blend> {
  return blend(canvas, { x: 0, y: top }, { x: 0, y: bottom }, '#7fa9d8', '#cfdfe6', '#ffe2a6');
}

function panelled(canvas: Canvas2d, height: number): void {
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

const COURT: Finish = {
  top: oak,
  edge: mahogany,
  face: panelled,
  window(canvas, height) {
    const top = -Math.min(height - 26, 92);
    const arch = `M6 -43V${top}a10 11 0 0 1 20 0V-43z`;
    shape(canvas, arch, tone(mahogany), 5);
    shape(canvas, arch, sky(canvas, top - 10, -43));
    shape(canvas, `M16 -43V${top - 11}M6 ${top}h20M6 ${(top - 43) / 2}h20`, tone(mahogany), 1.2);
    slab(canvas, [2, -43, 28, 3], tone(oak));
  },
  ornament(canvas) {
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

const HOME: Finish = {
  ...COURT,
  top: cream,
  edge: walnut,
  face(canvas, height) {
    const paper = 0xd9b88fff;
    const light = blend(canvas, { x: 0, y: -height }, { x: 0, y: 0 }, tone(paper, -0.28), tone(paper));
    slab(canvas, [0, -height, 32.6, height + 1], light);
    for (let y = -32, row = 0; y > 10 - height; y -= 9, row++) {
      for (let x = 4 + (row % 2) * 8; x < 32; x += 16)
        shape(canvas, `M${x} ${y}q-3-3 0-6 3 3 0 6`, tone(wine, 0, 0.22));
    }
    slab(canvas, [0, -26, 32.6, 27], tone(0x5d7f78ff));
    for (let x = 0; x < 32; x += 4) slab(canvas, [x, -26, 0.5, 26], tone(ink, 0, 0.2));
    for (const [y, tall] of [
      [-28, 2.5],
      [-4, 5],
      [-height, 5],
    ] as const)
      slab(canvas, [0, y, 32.6, tall], tone(cream, -0.08));
  },
  window(canvas) {
    slab(canvas, [5, -88, 22, 48], sky(canvas, -88, -40));
    shape(canvas, 'M5-88h22v48H5zM16-88v48M5-64h22', tone(cream), 1.8);
    shape(canvas, 'M1-92h11q0 22-7 32l2 24H1zM31-92H20q0 22 7 32l-2 24h6z', tone(wine, -0.1));
    shape(canvas, 'M4-91v28M8-91q0 16-4 29M28-91v28M24-91q0 16 4 29', tone(wine, -0.4), 0.7);
    shape(canvas, 'M1-92h30M1.5-60h4M26.5-60h4', tone(brass), 1.5);
  },
  ornament(canvas) {
    slab(canvas, [5, -80, 22, 22], sky(canvas, -80, -62));
    shape(canvas, 'M5-58v-7q6-7 11-1 5-4 11-1v9z', tone(leaf, -0.2));
    slab(canvas, [5, -80, 22, 22], tone(brass, -0.2), 2.4);
  },
};

const OFFICE: Finish = {
  ...COURT,
  top: enamel,
  edge: steel,
  face(canvas, height) {
    const paint = 0xc3cdd2ff;
    const light = blend(canvas, { x: 0, y: -height }, { x: 0, y: 0 }, tone(paint, -0.25), tone(paint));
    slab(canvas, [0, -height, 32.6, height + 1], light);
    slab(canvas, [0, -30, 32.6, 31], tone(0x64819bff));
    slab(canvas, [0, -31, 32.6, 1.6], tone(enamel));
    slab(canvas, [0, -4, 32.6, 5], tone(iron));
  },
  window(canvas) {
    slab(canvas, [2, -94, 28, 54], sky(canvas, -94, -40));
    shape(canvas, 'M2-40v-14h6v-8h7v13h5v-17h6v11h4v15z', tone(navy, 0.35, 0.6));
    for (let y = -93; y < -70; y += 3) slab(canvas, [2, y, 28, 2], tone(enamel));
    slab(canvas, [2, -94, 28, 54], tone(iron, 0.2), 1.6);
  },
  ornament(canvas) {
    slab(canvas, [8, -80, 16, 24], tone(enamel, 0.3));
    slab(canvas, [8, -80, 16, 6], tone(wine));
    for (let day = 0; day < 16; day++)
      slab(
        canvas,
        [9.8 + (day % 4) * 3.4, -72 + Math.floor(day / 4) * 3.8, 2, 2],
        tone(day === 9 ? wine : steel),
      );
  },
  door(canvas) {
    slab(canvas, [1.5, -74, 29, 74], tone(iron));
    slab(canvas, [4, -71.5, 24, 71.5], tone(oak, -0.05));
    slab(canvas, [8, -66, 16, 26], tone(flame, 0.5));
    shape(canvas, 'M11-56h10M13-52h6M21-33h5', tone(iron), 1.3);
  },
};

const STREET: Finish = {
  ...COURT,
  top: marble,
  edge: brick,
  face(canvas, height) {
    slab(canvas, [0, -height, 32.6, height + 1], tone(brick, -0.4));
    for (let y = -4, row = 0; y > -height; y -= 4, row++) {
      for (let x = (row % 2) * -4; x < 32; x += 8) {
        const [left, right] = [Math.max(0, x), Math.min(32.6, x + 7.4)];
        slab(canvas, [left, y, right - left, 3.4], tone(brick, noise(row, (x + 32) % 32) * 0.2 - 0.16));
      }
    }
    slab(canvas, [0, -9, 32.6, 10], tone(marble, -0.45));
    slab(canvas, [0, -height, 32.6, 6], tone(marble, -0.2));
  },
  window(canvas) {
    slab(canvas, [6, -84, 20, 42], blend(canvas, { x: 0, y: -84 }, { x: 0, y: -42 }, '#c98a45', '#ffe2a6'));
    shape(canvas, 'M6-84h20v42H6zM16-84v42M6-70h20M6-56h20', tone(green, -0.4), 1.6);
    slab(canvas, [3, -90, 26, 5], tone(marble, -0.15));
    for (let x = 6; x < 28; x += 4) oval(canvas, [x, -43, 3], tone(leaf, noise(x) * 0.3 - 0.2));
    for (let x = 8; x < 28; x += 5) oval(canvas, [x, -45 + noise(x) * 2, 1.3], tone(wine, 0.3));
    slab(canvas, [3, -41, 26, 5], tone(mahogany));
  },
  ornament(canvas) {
    slab(canvas, [8, -66, 17, 26], tone(cream, -0.08));
    oval(canvas, [16.5, -57, 5], tone(navy, 0.1));
    shape(canvas, 'M11-48h11M13-44.5h7', tone(wine), 1.4);
  },
};

export const FINISHES = { panelling: COURT, wallpaper: HOME, plaster: OFFICE, brick: STREET };
