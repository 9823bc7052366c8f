/** Furniture for a home. */
import { blend, curved, haze, noise, oval, PAINT, shape, slab, tone, within } from './brush.js';
import { drawers, panelling, type Facework, type Joinery } from './joinery.js';
import { cup } from './mechanisms.js';

const { oak, walnut, mahogany, brass, navy, wine, cream, marble, ink, flame } = PAINT;
const { iron, steel, enamel, glass, brick, leaf, amber } = PAINT;
const soft = { soft: true };

export function armchair(j: Joinery): void {
  j.shadow([0.12, 0.88], [0.12, 0.88]);
  j.posts([0.16, 0.84], [0.16, 0.82], 0.04, [0, 0.6], mahogany);
  for (const u of [0.06, 0.78]) j.box([u, u + 0.16], [0.3, 0.88], [0.6, 3.2], wine, soft);
  j.box([0.22, 0.78], [0.3, 0.92], [0.6, 2.2], wine, soft);
  j.backrest(() => j.box([0.08, 0.92], [0.08, 0.3], [0.6, 5.8], wine, soft));
}

export function dining_table(j: Joinery): void {
  j.shadow([0.2, 1.8], [0.2, 0.8]);
  j.posts([0.16, 1.84], [0.16, 0.84], 0.05, [0, 2.5], walnut);
  j.box([0.04, 1.96], [0.04, 0.96], [2.5, 3], oak);
  j.flat(3, () => {
    slab(j.canvas, [2, 9, 60, 14], tone(cream));
    shape(j.canvas, 'M2 11h60M2 21h60', tone(wine), 0.9);
  });
}

export function dresser(j: Joinery): void {
  j.shadow([0.08, 0.92], [0.1, 0.8]);
  j.posts([0.12, 0.88], [0.14, 0.74], 0.04, [0, 0.5], mahogany);
  j.box([0.06, 0.94], [0.08, 0.8], [0.5, 3.7], walnut, { front: drawers(j.canvas, walnut, brass, 3) });
  j.box([0.02, 0.98], [0.05, 0.84], [3.7, 4], mahogany);
}

export function wardrobe(j: Joinery): void {
  const front: Facework = (width, height) => {
    panelling(j.canvas, walnut, 14)(width, height);
    for (const side of [-2, 2]) oval(j.canvas, [width / 2 + side, height / 2, 1, 2], tone(brass, 0.2));
  };
  j.shadow([0.05, 0.95], [0.05, 0.7]);
  j.box([0.03, 0.97], [0.03, 0.68], [0, 1.8], walnut, { front: drawers(j.canvas, walnut, brass, 1) });
  j.box([0.03, 0.97], [0.03, 0.68], [1.8, 9.4], walnut, { front });
  j.box([0, 1], [0, 0.74], [9.4, 10], mahogany);
}

export function fireplace(j: Joinery, lit: number): void {
  const { canvas } = j;
  const front: Facework = (width, height) => {
    within(canvas, [1, 0, 0, 1, width / 2, height], () => {
      shape(canvas, 'M-16 0v-20q16-14 32 0V0z', tone(marble, -0.15), 4);
      shape(canvas, 'M-16 0v-20q16-14 32 0V0z', tone(ink));
      if (lit) {
        haze(canvas, [0, -9, 17, 15], 0xff8a30ff, 0.8);
        shape(canvas, 'M-9-3q-3-7 2-12 0 4 3 5-1-8 5-13 0 7 4 11 2-1 2-4 5 7 2 13z', tone(0xff8a30ff));
        shape(canvas, 'M-4-3q-1-6 4-11 6 6 4 11z', tone(flame, 0.4));
      } else oval(canvas, [0, -1, 12, 3], tone(steel, -0.3));
      shape(canvas, 'M-11-2l20-3M-8-5l19 3', tone(mahogany, -0.3), 2.6);
    });
  };
  const sides: Facework = (width, height) => {
    for (let y = 4; y < height; y += 4) slab(canvas, [0, y, width, 0.5], tone(brick, -0.4));
  };
  j.box([0, 2], [0, 0.95], [0, 0.3], marble);
  j.box([0.08, 1.92], [0, 0.62], [0.3, 5.4], brick, { sides, front });
  j.box([0, 2], [0, 0.74], [5.4, 6], mahogany);
}

export function clock(j: Joinery): void {
  const { canvas } = j;
  const pendulum: Facework = (width, height) => {
    slab(canvas, [2.5, 3, width - 5, height - 6, 3], tone(mahogany, -0.6));
    shape(canvas, `M${width / 2} 3v${height - 16}`, tone(brass), 1);
    oval(canvas, [width / 2, height - 11, 3.4], tone(brass, 0.2));
  };
  const dial: Facework = (width, height) => {
    oval(canvas, [width / 2, height / 2, 7.6], tone(brass));
    oval(canvas, [width / 2, height / 2, 6.4], tone(cream, 0.4));
    shape(canvas, `M${width / 2} ${height / 2 - 5}v5l-3.4-1.5`, tone(ink), 1);
  };
  j.shadow([0.22, 0.78], [0.12, 0.58]);
  j.box([0.2, 0.8], [0.08, 0.58], [0, 2], mahogany, { sides: panelling(canvas, mahogany) });
  j.box([0.27, 0.73], [0.12, 0.52], [2, 7], mahogany, { front: pendulum });
  j.box([0.2, 0.8], [0.08, 0.58], [7, 9.6], mahogany, { front: dial });
  j.box([0.16, 0.84], [0.05, 0.62], [9.6, 10], walnut);
}

export function piano(j: Joinery): void {
  const { canvas } = j;
  const ebony = 0x35303cff;
  const score: Facework = (width) => {
    slab(canvas, [width / 2 - 9, 4, 18, 11], tone(cream));
    for (const y of [7, 9.5, 12]) shape(canvas, `M${width / 2 - 7} ${y}h6m2 0h6`, tone(ink, 0.3), 0.5);
  };
  j.shadow([0.1, 1.9], [0.08, 0.8]);
  j.box([0.08, 1.92], [0.05, 0.55], [0, 5.7], ebony, { front: score });
  j.box([0.04, 1.96], [0.02, 0.62], [5.7, 6], ebony);
  j.posts([0.14, 1.86], [0.84], 0.04, [0, 2.4], ebony);
  j.box([0.08, 1.92], [0.55, 0.92], [2.4, 2.9], ebony);
  j.box([0.16, 1.84], [0.58, 0.88], [2.9, 3.05], enamel);
  for (let key = 0; key < 19; key++) {
    const u = 0.22 + key * 0.085;
    if (key % 7 !== 2 && key % 7 !== 6) j.box([u, u + 0.04], [0.58, 0.76], [3.05, 3.15], ink);
  }
}

export function television(j: Joinery, on: number): void {
  const { canvas } = j;
  const front: Facework = (width, height) => {
    const tube = on ? [tone(glass, 0.5), tone(glass, -0.2)] : [tone(iron, 0.2), tone(ink)];
    slab(
      canvas,
      [2, 2.5, width - 9, height - 5, 3],
      blend(canvas, { x: 0, y: 0 }, { x: 14, y: height }, ...tube),
    );
    for (const y of [6, 11]) oval(canvas, [width - 3.6, y, 1.5], tone(brass));
  };
  j.shadow([0.16, 0.84], [0.22, 0.76]);
  j.posts([0.18, 0.82], [0.26, 0.72], 0.03, [0, 1.8], mahogany);
  j.box([0.08, 0.92], [0.2, 0.78], [1.8, 4.9], walnut, { front });
  j.upright(0.5, 0.5, [4.9, 7], () => shape(canvas, 'M-7-13 0 0l8-12', tone(steel), 0.9));
}

export function fridge(j: Joinery): void {
  const front: Facework = (width) => {
    slab(j.canvas, [0, 19, width, 0.9], tone(steel, -0.3));
    shape(j.canvas, 'M4 9v6M4 24v11', tone(steel, -0.2), 1.6);
    slab(j.canvas, [12, 26, 8, 10], tone(amber, 0.5));
    oval(j.canvas, [16, 26.5, 1.3], tone(wine));
  };
  j.shadow([0.1, 0.9], [0.08, 0.82]);
  j.box([0.12, 0.88], [0.1, 0.78], [0, 0.4], iron);
  j.box([0.09, 0.91], [0.06, 0.82], [0.4, 9], 0xcfe6dcff, { soft: true, front });
}

export function stove(j: Joinery): void {
  const { canvas } = j;
  const front: Facework = (width, height) => {
    for (let x = 6; x < width - 3; x += 6.5) oval(canvas, [x, 3.5, 1.4], tone(iron));
    slab(canvas, [4, 11, width - 8, height - 15, 2], tone(ink, 0.15));
    shape(canvas, `M5 8.5H${width - 5}`, tone(steel, -0.2), 1.4);
  };
  j.shadow([0.05, 0.95], [0.08, 0.88]);
  j.box([0.01, 0.99], [0.05, 0.88], [0, 4], enamel, { front });
  j.flat(4, () => {
    for (const x of [9, 23]) for (const y of [9, 21]) oval(canvas, [x, y, 3.6], tone(iron), 2);
  });
  j.turned(0.28, 0.3, [4, 5.2], [6, 6], 0xc4703cff);
}

export function sink(j: Joinery): void {
  const { canvas } = j;
  j.shadow([0.05, 0.95], [0.08, 0.88]);
  j.box([0, 1], [0.05, 0.86], [0, 3.6], cream, { front: panelling(canvas, cream) });
  j.box([0, 1], [0.03, 0.9], [3.6, 4], oak);
  j.flat(4, () => {
    slab(canvas, [5, 8, 22, 17, 3], tone(steel, 0.4));
    slab(canvas, [6.5, 9.5, 19, 14, 2], tone(steel, -0.25));
    oval(canvas, [16, 15, 1.5], tone(ink));
  });
  j.upright(0.5, 0.16, [4, 6], () => shape(canvas, 'M0 0v-8q0-4-3-4t-3 4M-3 0h6', tone(steel, 0.4), 1.6));
}

export function coat_stand(j: Joinery): void {
  const { canvas } = j;
  j.shadow([0.4, 0.6], [0.4, 0.6]);
  j.turned(0.5, 0.5, [0, 0.5], [9, 6], mahogany);
  j.upright(0.5, 0.5, [0.5, 9], () => {
    shape(canvas, 'M0 0V-58M0-48q8 0 9-7M0-48q-8 0-9-7', tone(walnut), 2.2);
    shape(canvas, 'M-7-52q-7 5-8 34 7 3 14 0 0-28-6-34z', curved(canvas, -15, 0, 0xb99a62ff));
    shape(canvas, 'M-7-50v32M-14-32h12', tone(walnut, -0.2), 0.9);
    shape(canvas, 'M2-56l15 4-2-3q1-8-4-9t-7 6z', tone(iron));
  });
}

export function easel(j: Joinery): void {
  const { canvas } = j;
  const front: Facework = (width, height) => {
    const dusk = blend(canvas, { x: 0, y: 0 }, { x: 0, y: height }, tone(navy), tone(wine, 0.3), tone(amber));
    slab(canvas, [1.5, 1.5, width - 3, height - 3], dusk);
    oval(canvas, [width * 0.65, height * 0.4, 3], tone(cream));
    shape(canvas, `M1.5 ${height - 1.5}v-7q7-8 12-2t${width - 15}-1v10z`, tone(leaf, -0.5));
  };
  j.shadow([0.25, 0.75], [0.3, 0.6]);
  j.posts([0.5], [0.3], 0.025, [0, 9], oak);
  j.posts([0.22, 0.78], [0.5], 0.025, [0, 7.5], oak);
  j.box([0.08, 0.92], [0.53, 0.66], [3, 3.3], oak);
  j.box([0.12, 0.88], [0.53, 0.58], [3.3, 7.8], cream, { front });
}

export function vase(j: Joinery): void {
  const { canvas } = j;
  j.shadow([0.46, 0.54], [0.46, 0.54]);
  j.upright(0.5, 0.5, [0, 3], () => {
    [-8, -3, 3, 8].forEach((x, index) => {
      const y = -20 - noise(index) * 7;
      shape(canvas, `M0-11Q0-16 ${x} ${y}`, tone(leaf), 0.9);
      oval(canvas, [x, y, 2.8], tone(index % 2 ? amber : wine, 0.25));
    });
    shape(canvas, 'M-3 1q-6-6 1-11l-1-3h6l-1 3q7 5 1 11z', curved(canvas, -6, 6, enamel));
    shape(canvas, 'M-5-4q5 2 10 0', tone(navy, 0.2), 1.6);
  });
}

export function telephone(j: Joinery): void {
  j.box([0.34, 0.66], [0.34, 0.68], [0, 0.7], wine, soft);
  j.flat(0.7, () => oval(j.canvas, [16, 18, 2.4], tone(cream), 1.3));
  j.posts([0.32, 0.68], [0.4], 0.05, [0.7, 1.1], wine);
  j.box([0.28, 0.72], [0.36, 0.44], [1.1, 1.4], wine, soft);
}

export function teacups(j: Joinery): void {
  j.upright(0.3, 0.6, [0, 1], () => cup(j.canvas, walnut));
  j.upright(0.7, 0.38, [0, 1], () => cup(j.canvas, marble));
}
