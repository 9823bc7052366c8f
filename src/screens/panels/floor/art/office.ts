/** Furniture for an office. */
import { blend, curved, noise, oval, PAINT, shape, slab, tone, within } from './brush.js';
import { drawers, type Facework, type Joinery } from './joinery.js';

const { oak, brass, green, navy, wine, cream, marble, ink, iron, steel, enamel, glass, amber, teal } = PAINT;
const CARDBOARD = 0xc49a62ff;

export function office_desk(j: Joinery): void {
  j.shadow([0.1, 1.9], [0.14, 0.86]);
  j.posts([0.1], [0.16, 0.84], 0.03, [0, 2.6], iron);
  j.box([0.13, 1.3], [0.13, 0.17], [1, 2.6], steel);
  j.box([1.3, 1.94], [0.12, 0.88], [0, 2.6], steel, { front: drawers(j.canvas, steel, iron, 3) });
  j.box([0.02, 1.98], [0.06, 0.94], [2.6, 3], 0xd8b98aff);
}

export function office_chair(j: Joinery): void {
  j.shadow([0.3, 0.7], [0.3, 0.7]);
  j.flat(0.2, () => shape(j.canvas, 'M16 16V6m0 10 10-3m-10 3 6 8m-6-8-6 8m6-8-10-3', tone(ink, 0.2), 2.2));
  j.turned(0.5, 0.5, [0.2, 1.6], [1.8, 1.8], steel);
  j.box([0.2, 0.8], [0.24, 0.82], [1.6, 2.2], navy, { soft: true });
  j.backrest(() => {
    j.posts([0.5], [0.19], 0.04, [1.7, 2.9], iron);
    j.box([0.23, 0.77], [0.13, 0.24], [2.9, 5.4], navy, { soft: true });
  });
}

export function computer(j: Joinery, on: number): void {
  const { canvas } = j;
  const front: Facework = (width, height) => {
    slab(canvas, [1.6, 1.6, width - 3.2, height - 4, 1.2], on ? tone(green, -0.3) : tone(ink, 0.12));
    if (on) shape(canvas, 'M4 4.5h9M4 7.5h6M4 10.5h10', tone(teal, 0.4), 0.9);
  };
  j.box([0.36, 0.64], [0.24, 0.5], [0, 0.5], marble);
  j.box([0.2, 0.8], [0.14, 0.58], [0.5, 2.9], marble, { front });
  j.box([0.2, 0.8], [0.66, 0.88], [0, 0.2], marble);
  j.flat(0.2, () => shape(canvas, 'M8 23h16M8 26h16', tone(iron, 0.3), 1.2));
}

export function cabinet(j: Joinery): void {
  const paint = 0x7d927fff;
  j.shadow([0.16, 0.84], [0.08, 0.82]);
  j.box([0.14, 0.86], [0.05, 0.82], [0, 6], paint, { front: drawers(j.canvas, paint, cream, 4) });
}

export function locker(j: Joinery): void {
  const paint = 0x557ba3ff;
  const front: Facework = (width, height) => {
    for (const x of [1, width / 2 + 0.4]) {
      slab(j.canvas, [x, 2, width / 2 - 1.4, height - 6], tone(paint, -0.45), 0.7);
      shape(j.canvas, `M${x + 3} 8h8m-8 3h8m-8 3h8`, tone(paint, -0.5), 1);
      slab(j.canvas, [x + 10, 32, 1.6, 7], tone(enamel));
    }
  };
  j.shadow([0.05, 0.95], [0.05, 0.6]);
  j.box([0.02, 0.98], [0.03, 0.6], [0, 10], paint, { front });
}

export function safe(j: Joinery, open: number): void {
  const { canvas } = j;
  const front: Facework = (width, height) => {
    slab(canvas, [2.5, 2.5, width - 5, height - 5, 1.5], open ? tone(ink) : tone(iron, 0.12));
    slab(canvas, [2.5, 2.5, width - 5, height - 5, 1.5], tone(brass, -0.1), 0.7);
    if (open) slab(canvas, [3, height / 2, width - 6, 1], tone(steel));
    else
      within(canvas, [1, 0, 0, 1, width / 2, height / 2], () => {
        oval(canvas, [0, 0, 4.4], tone(steel, 0.4), 1.4);
        shape(canvas, 'M-6 0H6M0-6V6', tone(brass, 0.2), 1.3);
      });
  };
  j.shadow([0.14, 0.86], [0.1, 0.74]);
  j.posts([0.2, 0.8], [0.16, 0.66], 0.05, [0, 0.4], ink);
  j.box([0.12, 0.88], [0.08, 0.72], [0.4, 4], iron, { front });
  if (open) j.box([0.12, 0.2], [0.72, 1.1], [0.7, 3.7], iron);
}

export function copier(j: Joinery): void {
  j.shadow([0.1, 0.8], [0.14, 0.82]);
  j.box([0.06, 0.8], [0.12, 0.82], [0, 3], marble, { front: drawers(j.canvas, marble, iron, 3) });
  j.box([0.03, 0.82], [0.1, 0.88], [3, 4.3], enamel, {
    front: (width) => {
      slab(j.canvas, [3, 2.5, 9, 4], tone(teal, -0.3));
      oval(j.canvas, [width - 5, 4.5, 1.6], tone(green, 0.3));
    },
  });
  j.box([0.06, 0.78], [0.12, 0.7], [4.3, 4.7], iron);
  j.box([0.82, 1], [0.26, 0.7], [3.1, 3.3], cream);
}

export function cooler(j: Joinery): void {
  const front: Facework = (width) => {
    slab(j.canvas, [2.5, 4, width - 5, 10, 1], tone(steel, -0.3));
    [wine, glass].forEach((color, index) => oval(j.canvas, [5.6 + index * 5, 7, 1.4], tone(color, 0.1)));
  };
  j.shadow([0.28, 0.72], [0.28, 0.72]);
  j.box([0.25, 0.75], [0.25, 0.75], [0, 4.2], enamel, { front });
  j.turned(0.5, 0.5, [4.2, 4.8], [3, 8], glass);
  j.turned(0.5, 0.5, [4.8, 7], [8, 8], glass);
}

export function noticeboard(j: Joinery): void {
  const { canvas } = j;
  const front: Facework = (width, height) => {
    slab(canvas, [2, 2, width - 4, height - 4], tone(CARDBOARD, -0.1));
    [cream, amber, enamel, glass, cream].forEach((color, index) => {
      slab(canvas, [5 + index * 10.4, 5 + (index % 2) * 13 + noise(index) * 3, 9, 12], tone(color, 0.25));
    });
    shape(canvas, 'M9 8l11 13L30 8l11 13L51 8', tone(wine, 0.1), 0.8);
  };
  j.shadow([0.1, 1.9], [0.14, 0.3]);
  for (const u of [0.1, 1.82]) j.box([u, u + 0.08], [0.04, 0.42], [0, 0.3], iron);
  j.posts([0.14, 1.86], [0.22], 0.03, [0.3, 3.4], steel);
  j.box([0.05, 1.95], [0.18, 0.26], [3.4, 9], oak, { front });
}

export function partition(j: Joinery): void {
  const sides: Facework = (width, height) => {
    if (width < 10) return;
    slab(j.canvas, [1.5, 13, width - 3, height - 15], tone(0x64819bff));
    const pane = blend(j.canvas, { x: 0, y: 0 }, { x: width, y: 12 }, tone(glass, 0.5), tone(glass));
    slab(j.canvas, [1.5, 1.5, width - 3, 10], pane);
  };
  j.shadow([0.05, 0.95], [0.46, 0.54]);
  j.box([0, 1], [0.44, 0.56], [0, 6], steel, { sides });
}

export function boxes(j: Joinery): void {
  const sides: Facework = (width) => {
    slab(j.canvas, [width / 2 - 2, 0, 4, 6], tone(cream, -0.1));
    slab(j.canvas, [2.5, 9, 7, 4], tone(enamel));
  };
  j.shadow([0.12, 0.88], [0.14, 0.86]);
  j.box([0.1, 0.9], [0.12, 0.88], [0, 2.7], CARDBOARD, { sides });
  j.box([0.18, 0.72], [0.2, 0.72], [2.7, 4.9], 0xd3ab72ff, { sides });
}

export function bin(j: Joinery): void {
  const { canvas } = j;
  j.shadow([0.4, 0.6], [0.4, 0.6]);
  j.turned(0.5, 0.5, [0, 2.2], [6.5, 8.5], steel);
  j.upright(0.5, 0.5, [2.2, 3], () => {
    oval(canvas, [0, 0, 7.4, 3.5], tone(ink, 0.1));
    for (const x of [-3, 2.5]) oval(canvas, [x, -1 + x / 4, 3], curved(canvas, x - 3, x + 5, cream));
  });
}
