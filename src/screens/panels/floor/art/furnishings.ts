/** Seats, tables and ornaments. */
import type { Color } from '../../../../gfx/color.js';
import type { Canvas2d } from '../../../../gfx/raster.js';
import { curved, haze, noise, oval, PAINT, SCALES_EMBLEM, shape, slab, tone, within } from './brush.js';
import { panelling, type Facework, type Joinery } from './joinery.js';

const { oak, walnut, mahogany, brass, green, navy, wine, cream, marble, ink, flame } = PAINT;

function buttoned(canvas: Canvas2d, color: Color): Facework {
  return (width, height) => {
    for (let y = 4, row = 0; y < height - 2; y += 5, row++) {
      for (let x = 3.5 + (row % 2) * 3; x < width - 2; x += 6) oval(canvas, [x, y, 0.8], tone(color, -0.45));
    }
  };
}

export function chair(j: Joinery): void {
  j.shadow([0.22, 0.78], [0.2, 0.78]);
  j.posts([0.22, 0.78], [0.2, 0.78], 0.04, [0, 1.5], mahogany);
  j.box([0.16, 0.84], [0.14, 0.84], [1.5, 1.9], walnut);
  j.box([0.2, 0.8], [0.26, 0.82], [1.9, 2.3], green, { soft: true });
  j.backrest(() => {
    j.posts([0.2, 0.8], [0.19], 0.04, [1.9, 5], walnut);
    j.box([0.24, 0.76], [0.16, 0.23], [2.9, 5], green, { front: buttoned(j.canvas, green) });
    j.box([0.14, 0.86], [0.14, 0.24], [5, 5.5], walnut);
  });
}

export function throne(j: Joinery): void {
  j.shadow([0.12, 0.88], [0.1, 0.86]);
  j.box([0.1, 0.9], [0.2, 0.86], [0, 1.7], mahogany, { sides: panelling(j.canvas, mahogany, 30) });
  j.box([0.2, 0.8], [0.26, 0.88], [1.7, 2.4], wine, { soft: true });
  for (const u of [0.08, 0.8]) j.box([u, u + 0.12], [0.26, 0.8], [1.7, 3.3], mahogany);
  j.backrest(() => {
    j.box([0.08, 0.92], [0.06, 0.2], [0, 9], mahogany, { sides: panelling(j.canvas, mahogany, 30) });
    j.box([0.2, 0.8], [0.2, 0.26], [2.4, 8.3], wine, { soft: true, front: buttoned(j.canvas, wine) });
    for (const u of [0.14, 0.86])
      j.upright(u, 0.13, [9, 10], () => oval(j.canvas, [0, -2.5, 3], curved(j.canvas, -3, 3, brass)));
  });
}

export function stool(j: Joinery): void {
  j.shadow([0.35, 0.65], [0.35, 0.65]);
  j.turned(0.5, 0.5, [0, 0.3], [10, 8], brass);
  j.turned(0.5, 0.5, [0.3, 1.7], [2, 2], brass);
  j.turned(0.5, 0.5, [1.7, 2.4], [13, 13], wine);
}

export function pew(j: Joinery): void {
  j.shadow([0.08, 1.92], [0.2, 0.8]);
  for (const u of [0.03, 1.89]) j.box([u, u + 0.08], [0.24, 0.84], [0, 2.9], mahogany);
  j.box([0.11, 1.89], [0.24, 0.82], [1.4, 1.9], walnut);
  j.box([0.15, 1.85], [0.28, 0.78], [1.9, 2.2], navy, { soft: true });
  j.backrest(() => {
    j.box([0.03, 1.97], [0.14, 0.24], [0, 3.9], walnut, { sides: panelling(j.canvas, walnut, 20) });
    j.box([0.01, 1.99], [0.11, 0.26], [3.9, 4.2], mahogany);
  });
}

export function sofa(j: Joinery): void {
  const soft = { soft: true };
  j.shadow([0.08, 1.92], [0.12, 0.88]);
  j.box([0.08, 1.92], [0.1, 0.86], [0, 0.5], mahogany);
  for (const u of [0.05, 1.77]) j.box([u, u + 0.18], [0.3, 0.9], [0.5, 3.1], green, soft);
  for (const u of [0.24, 1.01]) j.box([u, u + 0.75], [0.3, 0.92], [0.5, 2.1], green, soft);
  j.backrest(() =>
    j.box([0.05, 1.95], [0.08, 0.3], [0.5, 4.5], green, { soft: true, front: buttoned(j.canvas, green) }),
  );
}

export function bed(j: Joinery): void {
  const sides = panelling(j.canvas, walnut);
  j.shadow([0.06, 0.94], [0.06, 1.94]);
  j.backrest(() => j.box([0.04, 0.96], [0.02, 0.12], [0, 4.6], walnut, { sides }));
  j.box([0.06, 0.94], [0.12, 1.88], [0.4, 1.2], mahogany);
  j.box([0.08, 0.92], [0.12, 0.8], [1.2, 2], cream, { soft: true });
  j.box([0.2, 0.8], [0.16, 0.52], [2, 2.5], cream, { soft: true });
  j.box([0.05, 0.95], [0.8, 1.88], [1.2, 2.3], navy, { soft: true });
  j.box([0.04, 0.96], [1.88, 1.98], [0, 2.9], walnut, { sides });
}

function leatherTop(j: Joinery, width: number, z: number): void {
  j.flat(z, () => {
    slab(j.canvas, [5, 6, width * 32 - 10, 20, 1.5], tone(green, -0.05));
    slab(j.canvas, [6.5, 7.5, width * 32 - 13, 17, 1], tone(brass, 0, 0.8), 0.6);
  });
}

export function table(j: Joinery): void {
  j.shadow([0.2, 0.8], [0.2, 0.8]);
  j.posts([0.17, 0.83], [0.17, 0.83], 0.05, [0, 2.1], mahogany);
  j.box([0.11, 0.89], [0.11, 0.89], [2.1, 2.6], mahogany);
  j.box([0.05, 0.95], [0.05, 0.95], [2.6, 3], walnut);
  leatherTop(j, 1, 3);
}

export function desk(j: Joinery): void {
  j.shadow([0.08, 1.92], [0.12, 0.88]);
  j.box([0.06, 1.94], [0.1, 0.9], [0, 0.35], mahogany);
  j.box([0.09, 1.91], [0.13, 0.87], [0.35, 2.6], walnut, { sides: panelling(j.canvas, walnut, 19) });
  j.box([0.02, 1.98], [0.06, 0.94], [2.6, 3], mahogany);
  leatherTop(j, 2, 3);
}

export function bench(j: Joinery): void {
  const { canvas } = j;
  const seal: Facework = (width, height) => {
    oval(canvas, [width / 2, height / 2, 9.5], tone(navy, -0.2));
    oval(canvas, [width / 2, height / 2, 9.5], tone(brass, 0.1), 1.4);
    within(canvas, [0.5, 0, 0, 0.5, width / 2, height / 2 + 6], () =>
      shape(canvas, SCALES_EMBLEM, tone(brass, 0.2), 2),
    );
  };
  j.shadow([0.06, 2.94], [0.12, 0.9]);
  j.box([0.03, 2.97], [0.1, 0.93], [0, 0.4], mahogany);
  j.box([0.06, 2.94], [0.13, 0.9], [0.4, 3.5], mahogany, {
    sides: panelling(canvas, mahogany, 18),
    front: seal,
  });
  j.box([0.03, 2.97], [0.1, 0.93], [3.5, 3.65], brass);
  j.box([0, 3], [0.06, 0.97], [3.65, 4], walnut);
  leatherTop(j, 3, 4);
  j.box([1.45, 1.8], [0.52, 0.57], [4, 4.25], oak);
  j.box([1.33, 1.45], [0.43, 0.66], [4, 4.6], mahogany);
}

export function counter(j: Joinery): void {
  j.shadow([0.05, 0.95], [0.12, 0.88]);
  j.box([0, 1], [0.14, 0.86], [0, 3.5], mahogany, { sides: panelling(j.canvas, mahogany) });
  j.box([0, 1], [0.9, 0.95], [0.6, 0.8], brass);
  j.box([0, 1], [0.05, 0.95], [3.5, 4], marble);
}

export function crate(j: Joinery): void {
  const sides: Facework = (width, height) => {
    shape(j.canvas, `M0 ${height / 3}H${width}M0 ${height / 1.5}H${width}`, tone(oak, -0.35), 0.6);
    shape(j.canvas, `M2 ${height - 2}L${width - 2} 2H2V${height - 2}H${width - 2}V2`, tone(walnut, 0.1), 2.6);
  };
  j.shadow([0.14, 0.86], [0.14, 0.86]);
  j.box([0.12, 0.88], [0.12, 0.88], [0, 3], oak, { sides });
  j.flat(3, () => shape(j.canvas, 'M12 4.5v23M20 4.5v23', tone(oak, -0.3), 0.6));
}

export function stand(j: Joinery): void {
  j.shadow([0.05, 0.95], [0.1, 0.4]);
  j.box([0, 1], [0.05, 0.42], [0, 0.5], mahogany);
  for (const u of [0.1, 0.3, 0.5, 0.7, 0.9]) baluster(j, u, 0.24, 0.5, 3.4);
  j.box([-0.02, 1.02], [0.06, 0.42], [3.4, 3.55], brass);
  j.box([-0.04, 1.04], [0.03, 0.45], [3.55, 4], walnut);
}

function baluster(j: Joinery, u: number, v: number, from: number, to: number): void {
  j.upright(u, v, [from, to], () => {
    within(j.canvas, [1, 0, 0, (to - from) * 0.35, 0, 0], () => {
      shape(
        j.canvas,
        'M-2 1v-3l1-1q-3.5-4 0-10l-1-1 1-1v-5h2v5l1 1-1 1q3.5 6 0 10l1 1v3z',
        curved(j.canvas, -2.6, 2.6, walnut),
      );
    });
  });
}

export function rail(j: Joinery): void {
  j.shadow([0.1, 0.9], [0.47, 0.53]);
  j.box([0, 1], [0.42, 0.58], [0, 0.4], mahogany);
  for (const u of [0.125, 0.375, 0.625, 0.875]) baluster(j, u, 0.5, 0.4, 2.9);
  j.box([0, 1], [0.41, 0.59], [2.9, 3.3], mahogany);
}

export function bookcase(j: Joinery): void {
  const { canvas } = j;
  const spines = [wine, navy, green, cream, oak, wine, green];
  const shelves: Facework = (width, height) => {
    const pitch = (height - 6) / 4;
    for (let shelf = 0; shelf < 4; shelf++) {
      const foot = 1 + pitch * (shelf + 1);
      slab(canvas, [2, foot - pitch + 2, width - 4, pitch - 2], tone(mahogany, -0.65));
      for (let x = 2.5; x < width - 5; x += 3.2) {
        const tall = pitch - 3 - noise(shelf, x) * 4;
        slab(
          canvas,
          [x, foot - tall, 2.8, tall],
          tone(spines[Math.floor(noise(x, shelf) * spines.length)] ?? wine),
        );
        slab(canvas, [x, foot - tall + 2, 2.8, 0.8], tone(brass));
      }
    }
  };
  j.shadow([0.05, 0.95], [0.05, 0.5]);
  j.box([0.03, 0.97], [0.02, 0.5], [0, 9.5], walnut, {
    sides: panelling(canvas, walnut, 30),
    front: shelves,
  });
  j.box([0, 1], [0, 0.55], [9.5, 10], mahogany);
}

export function column(j: Joinery): void {
  j.shadow([0.2, 0.8], [0.2, 0.8]);
  j.box([0.17, 0.83], [0.17, 0.83], [0, 0.8], marble);
  j.turned(0.5, 0.5, [0.8, 1.3], [13, 12], brass);
  j.turned(0.5, 0.5, [1.3, 10.6], [10.5, 9.5], marble);
  j.upright(0.5, 0.5, [10.6, 10.6], () =>
    shape(j.canvas, 'M-7 5V66M-3 6V68M2 6V68M6.5 5V66', tone(ink, 0, 0.16), 1.1),
  );
  j.turned(0.5, 0.5, [10.6, 11.3], [10, 13], brass);
  j.box([0.17, 0.83], [0.17, 0.83], [11.3, 12], marble);
}

export function plant(j: Joinery): void {
  const { canvas } = j;
  j.shadow([0.36, 0.64], [0.36, 0.64]);
  j.turned(0.5, 0.5, [0, 2], [7, 10], navy);
  j.turned(0.5, 0.5, [2, 2.3], [11, 11], brass);
  j.upright(0.5, 0.5, [2.3, 8], () => {
    oval(canvas, [0, 0, 9, 4.3], tone(mahogany, -0.5));
    [-0.15, 0.3, -0.55, 0.7, -0.95, 1.1, 0.05, -0.5, 0.55].forEach((lean, index) => {
      const size = index < 6 ? 1.05 - Math.abs(lean) * 0.28 : 0.62;
      const [cos, sin] = [Math.cos(lean) * size, Math.sin(lean) * size];
      within(canvas, [cos, sin, -sin, cos, 0, 0], () => {
        shape(canvas, 'M0 0Q-1-10-5-20T0-42Q9-28 5-20T0 0', tone(0x3f9a5cff, index * 0.06 - 0.38));
        shape(canvas, 'M0 0V-36', tone(0x9fd68aff, 0, 0.45), 0.7);
      });
    });
  });
}

export function scales(j: Joinery): void {
  j.shadow([0.4, 0.6], [0.4, 0.6]);
  j.turned(0.5, 0.5, [0, 0.5], [8, 7], mahogany);
  j.upright(0.5, 0.5, [0.5, 4], () => {
    shape(j.canvas, SCALES_EMBLEM, tone(brass, -0.45), 2.2);
    shape(j.canvas, SCALES_EMBLEM, tone(brass, 0.2), 1.2);
    oval(j.canvas, [0, -23, 2], tone(brass, 0.3));
  });
}

export function books(j: Joinery): void {
  const pages: Facework = (width, height) =>
    slab(j.canvas, [0.8, 0.7, width - 1.6, height - 1.4], tone(cream));
  j.box([0.26, 0.72], [0.3, 0.66], [0, 0.5], navy, { sides: pages });
  j.box([0.32, 0.68], [0.34, 0.62], [0.5, 1], wine, { sides: pages });
  j.flat(1, () => slab(j.canvas, [12.5, 13, 7, 4.5], tone(brass), 0.6));
}

export function lamp(j: Joinery, state: number): void {
  const { canvas } = j;
  if (state === 1) j.flat(0, () => haze(canvas, [16, 16, 30], flame, 0.3));
  j.shadow([0.42, 0.58], [0.42, 0.58]);
  j.turned(0.5, 0.5, [0, 0.4], [8, 6], brass);
  j.turned(0.5, 0.5, [0.4, 6.4], [1.3, 1.3], brass);
  j.turned(0.5, 0.5, [6.4, 8.4], [12, 7], state === 1 ? 0xffe9b0ff : green);
  if (state === 1) j.upright(0.5, 0.5, [8.4, 9], () => haze(canvas, [0, 8, 28], flame, 0.5));
}
