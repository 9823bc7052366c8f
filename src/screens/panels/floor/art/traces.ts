/** What is left lying at a scene. */
import { noise, oval, PAINT, shape, slab, tone, within } from './brush.js';
import type { Joinery } from './joinery.js';

const { cream, ink, glass, amber, enamel, navy, mahogany } = PAINT;

export function papers(j: Joinery): void {
  const { canvas } = j;
  j.flat(0, () => {
    for (const [x, y, turn] of [
      [11, 12, -0.4],
      [21, 14, 0.5],
      [15, 21, 0.1],
    ] as const) {
      within(canvas, [Math.cos(turn), Math.sin(turn), -Math.sin(turn), Math.cos(turn), x, y], () => {
        slab(canvas, [-4.6, -6, 10, 13], tone(ink, 0, 0.25));
        slab(canvas, [-5, -6.5, 10, 13], tone(cream, 0.3));
        shape(canvas, 'M-3-4h6M-3-1.5h6M-3 1h6M-3 3.5h3', tone(navy, 0.3), 0.6);
      });
    }
  });
}

export function puddle(j: Joinery): void {
  j.flat(0, () => {
    shape(j.canvas, 'M5 15q-1-9 8-8 5-5 10 0t3 10q3 9-7 8-5 4-9-1-7-2-5-9z', tone(navy, 0.15, 0.8));
    shape(j.canvas, 'M9 16q0-5 5-5M18 21q4 0 4-3', tone(glass, 0.4, 0.8), 1);
    oval(j.canvas, [28, 27, 1.8], tone(navy, 0.15, 0.8));
  });
}

export function footprints(j: Joinery): void {
  const mud = tone(mahogany, -0.55, 0.8);
  j.flat(0, () => {
    for (const [x, y] of [
      [12, 3],
      [20, 18],
    ] as const) {
      oval(j.canvas, [x, y + 1.5, 2.2, 2], mud);
      oval(j.canvas, [x, y + 8.5, 2.9, 4.4], mud);
    }
  });
}

export function shards(j: Joinery): void {
  j.flat(0, () => {
    for (let index = 0; index < 11; index++) {
      const [x, y, long] = [4 + noise(index) * 20, 4 + noise(index, 1) * 20, 2.5 + noise(index, 2) * 5];
      const sliver = `M${x} ${y}l${long} ${(index % 3) - 1}l${-long / 2} ${long * 0.7}z`;
      shape(j.canvas, sliver, tone(glass, noise(index, 3) * 0.7, 0.9));
    }
  });
}

export function outline(j: Joinery): void {
  const figure =
    'M13 17a6 6 0 1 1 6 0l4 1 3-9 4 1-3 13-5 2v12l5 9-1 13h-5l1-12-5-7-4 9-4 11-5-2 4-11 3-10V25l-4 9-4-2 4-12z';
  j.flat(0, () => shape(j.canvas, figure, tone(enamel, 0.4, 0.9), 1.3));
}

export function marker(j: Joinery): void {
  j.shadow([0.45, 0.55], [0.45, 0.55]);
  j.upright(0.5, 0.5, [0, 2], () => {
    shape(j.canvas, 'M5 3l5-5-4-9z', tone(amber, -0.4));
    shape(j.canvas, 'M-7 1l3-13 10 1L5 3z', tone(amber));
    shape(j.canvas, 'M-1.5-7l2-1.5-.7 7.5', tone(ink), 1.4);
  });
}
