/** Furniture for a street. */
import type { Canvas2d } from '../../../../gfx/raster.js';
import { blend, curved, haze, noise, oval, PAINT, shape, slab, tone } from './brush.js';
import type { Facework, Joinery } from './joinery.js';

const { oak, walnut, brass, green, navy, wine, cream, ink, flame } = PAINT;
const { iron, steel, enamel, glass, leaf, amber } = PAINT;
const SCARLET = 0xc93a36ff;
const ORANGE = 0xef7b2dff;

export function street_lamp(j: Joinery, lit: number): void {
  const { canvas } = j;
  if (lit) j.flat(0, () => haze(canvas, [16, 16, 30], flame, 0.35));
  j.shadow([0.42, 0.58], [0.42, 0.58]);
  j.turned(0.5, 0.5, [0, 2], [6, 3.4], iron);
  j.turned(0.5, 0.5, [2, 12], [2.2, 1.6], iron);
  j.upright(0.5, 0.5, [12, 15], () => {
    if (lit) haze(canvas, [0, -8, 28], flame, 0.55);
    shape(canvas, 'M-4 0l-3-15H7L4 0z', lit ? tone(flame, 0.6) : tone(glass, -0.2));
    shape(canvas, 'M-4 0l-3-15H7L4 0zM0 0v-15', tone(iron, -0.2), 1.1);
    shape(canvas, 'M-9-15l9-7 9 7z', curved(canvas, -9, 9, iron));
  });
}

/** Leaves in clumps, darkest first. */
function foliage(canvas: Canvas2d, y: number, radius: number): void {
  [-0.45, -0.22, 0, 0.18].forEach((light, layer) => {
    for (let index = 0; index < 11 - layer * 2; index++) {
      const [angle, reach] = [
        index * 2.4 + layer,
        radius * (0.7 - layer * 0.08) * Math.sqrt(noise(index, layer)),
      ];
      const [x, lift] = [Math.cos(angle) * reach - layer * 2, Math.sin(angle) * reach - layer * 4];
      oval(canvas, [x, y + lift, radius * (0.5 - layer * 0.09)], tone(leaf, light));
    }
  });
}

export function tree(j: Joinery): void {
  const { canvas } = j;
  j.shadow([0.2, 0.8], [0.2, 0.8]);
  j.upright(0.5, 0.5, [0, 15], () => {
    shape(
      canvas,
      'M-8 2q5-5 4-38l-9-20 5-1 8 13 7-15 5 2-8 21q-1 33 4 38-8 4-16 0z',
      curved(canvas, -8, 8, walnut),
    );
    foliage(canvas, -72, 33);
  });
}

export function hedge(j: Joinery): void {
  const sides: Facework = (width, height) => {
    for (let index = 0; index < width * 1.6; index++) {
      const place: [number, number, number] = [
        2 + noise(index) * (width - 4),
        2 + noise(index, 2) * (height - 4),
        1.8,
      ];
      oval(j.canvas, place, tone(leaf, noise(index, 5) * 0.5 - 0.35));
    }
  };
  j.shadow([0.05, 0.95], [0.22, 0.78]);
  j.box([0, 1], [0.2, 0.8], [0, 4], 0x327d4aff, { soft: true, sides });
}

export function fence(j: Joinery): void {
  j.shadow([0.1, 0.9], [0.48, 0.52]);
  j.sheet([0, 1], 0.5, [0, 4.5], (width, height) => {
    for (const y of [9, height - 8]) slab(j.canvas, [0, y, width, 2.6], tone(enamel, -0.35));
    for (let x = 1.5; x < width; x += 8)
      shape(j.canvas, `M${x} ${height}V4l2.5-4 2.5 4V${height}z`, tone(enamel, -0.06));
  });
}

export function park_bench(j: Joinery): void {
  j.shadow([0.12, 1.88], [0.24, 0.78]);
  j.posts([0.18, 1.82], [0.3, 0.76], 0.035, [0, 1.7], iron);
  for (const v of [0.27, 0.46, 0.65]) j.box([0.06, 1.94], [v, v + 0.16], [1.7, 2], oak);
  j.backrest(() => {
    j.posts([0.18, 1.82], [0.16], 0.035, [0, 4.5], iron);
    for (const z of [2.6, 3.7]) j.box([0.06, 1.94], [0.2, 0.25], [z, z + 0.85], oak);
  });
}

export function car(j: Joinery): void {
  const { canvas } = j;
  const paint = 0x3f8fa8ff;
  const windows: Facework = (width, height) => {
    const pane = blend(canvas, { x: 0, y: 0 }, { x: width, y: height }, tone(glass, 0.3), tone(navy));
    slab(canvas, [2, 2, width - 4, height - 3, 2], pane);
  };
  const front: Facework = (width) => {
    for (const x of [4.5, width - 4.5]) oval(canvas, [x, 6, 2.8], tone(flame, 0.6));
    shape(canvas, `M10 5H${width - 10}M10 8H${width - 10}M1 13H${width - 1}`, tone(enamel), 1.4);
  };
  j.shadow([0.08, 0.92], [0.08, 1.92]);
  j.box([0.04, 0.96], [0.04, 1.96], [0.8, 3.1], paint, {
    soft: true,
    front,
    flank: (width, height) => {
      shape(canvas, `M1 4H${width - 1}`, tone(enamel), 0.8);
      for (const x of [12, width - 12]) {
        oval(canvas, [x, height - 1, 7], tone(ink, 0.08));
        oval(canvas, [x, height - 1, 3.4], tone(steel, 0.3));
      }
    },
  });
  j.box([0.11, 0.89], [0.36, 1.36], [3.1, 5.2], cream, {
    soft: true,
    sides: windows,
    flank: (width, height) => slab(canvas, [width / 2 - 1, 0, 2, height], tone(cream)),
  });
}

export function bicycle(j: Joinery): void {
  const { canvas } = j;
  j.shadow([0.1, 0.9], [0.48, 0.52]);
  j.sheet([-0.1, 1.1], 0.5, [0, 4], () => {
    for (const x of [8, 30]) oval(canvas, [x, 20, 7.5], tone(ink, 0.1), 1.7);
    shape(canvas, 'M8 20l6-11h13l-9 11H8M13 6l5 14M26 4l4 16', tone(SCARLET), 1.6);
    shape(canvas, 'M10 5.5h6M26 4l-4-2', tone(walnut, -0.3), 2.2);
  });
}

export function dumpster(j: Joinery): void {
  const sides: Facework = (width, height) => {
    for (let x = 5; x < width - 3; x += 9) slab(j.canvas, [x, 3, 1.6, height - 6], tone(green, -0.3));
  };
  j.shadow([0.14, 1.86], [0.12, 0.88]);
  j.posts([0.25, 1.75], [0.2, 0.8], 0.05, [0, 0.6], ink);
  j.box([0.12, 1.88], [0.12, 0.88], [0.6, 4.4], green, {
    sides,
    front: (width) => slab(j.canvas, [width / 2 - 7, 8, 14, 8], tone(amber)),
  });
  for (const u of [0.08, 1.02]) j.box([u, u + 0.9], [0.08, 0.92], [4.4, 4.9], iron);
}

export function postbox(j: Joinery): void {
  j.shadow([0.34, 0.66], [0.34, 0.66]);
  j.turned(0.5, 0.5, [0, 0.9], [10, 10], iron);
  j.turned(0.5, 0.5, [0.9, 5.4], [9, 9], SCARLET);
  j.turned(0.5, 0.5, [5.4, 6], [11, 8], SCARLET);
  j.upright(0.5, 0.5, [6, 6], () => {
    shape(j.canvas, 'M-5 14q5 2 10 0', tone(ink), 2);
    slab(j.canvas, [-3, 20, 6, 7], tone(cream));
  });
}

export function phone_box(j: Joinery): void {
  const sides: Facework = (width) => {
    slab(j.canvas, [3, 2, width - 6, 4], tone(cream));
    const each = (width - 5) / 2;
    for (let pane = 0; pane < 10; pane++) {
      const light = tone(glass, 0.3 - (pane >> 1) * 0.14);
      slab(j.canvas, [3 + (pane % 2) * each, 9 + (pane >> 1) * 11, each - 1.2, 9.6], light);
    }
  };
  j.shadow([0.1, 0.9], [0.1, 0.9]);
  j.box([0.06, 0.94], [0.06, 0.94], [0, 0.5], iron);
  j.box([0.1, 0.9], [0.1, 0.9], [0.5, 11], green, { sides });
  j.box([0.06, 0.94], [0.06, 0.94], [11, 11.5], green);
  j.box([0.2, 0.8], [0.2, 0.8], [11.5, 12], green, { soft: true });
}

export function stall(j: Joinery): void {
  const sides: Facework = (width, height) => {
    for (let y = 5; y < height; y += 5) slab(j.canvas, [0, y, width, 0.6], tone(oak, -0.35));
  };
  j.shadow([0.08, 1.92], [0.1, 0.9]);
  j.box([0.06, 1.94], [0.1, 0.9], [0, 3], oak, { sides });
  [SCARLET, amber, leaf].forEach((fruit, heap) => {
    j.upright(0.45 + heap * 0.55, 0.6, [3, 4], () => {
      for (const [x, y] of [
        [0, -7],
        [-3, -4],
        [3, -4],
        [-6, -1],
        [0, 0],
        [6, -1],
      ] as const)
        oval(j.canvas, [x, y, 3.2], curved(j.canvas, x - 3, x + 4, fruit));
    });
  });
  j.posts([0.1, 1.9], [0.14, 0.86], 0.025, [3, 10], walnut);
  for (let stripe = 0; stripe < 8; stripe++)
    j.box([stripe / 4, (stripe + 1) / 4], [0.04, 0.96], [10, 11], stripe % 2 ? cream : wine);
}

export function signpost(j: Joinery): void {
  j.shadow([0.45, 0.55], [0.45, 0.55]);
  j.turned(0.5, 0.5, [0, 10], [1.8, 1.5], iron);
  j.upright(0.5, 0.5, [10, 10], () => {
    shape(j.canvas, 'M-4 3h20l5 4.5-5 4.5H-4zM4 15h-20l-5 4.5 5 4.5H4z', tone(green));
    shape(j.canvas, 'M0 7.5h14M0 19.5h-14', tone(cream), 1.5);
    oval(j.canvas, [0, -1, 2.6], tone(brass));
  });
}

export function hydrant(j: Joinery): void {
  j.shadow([0.42, 0.58], [0.42, 0.58]);
  j.turned(0.5, 0.5, [0, 0.3], [7, 7], SCARLET);
  j.upright(0.5, 0.5, [0.3, 3], () => {
    shape(j.canvas, 'M-8-10H8M0-19v-2M-5.5-14.5h11', tone(SCARLET, -0.25), 3.4);
    shape(j.canvas, 'M-4.5 0v-15a4.5 4.5 0 0 1 9 0V0q-4.5 3-9 0z', curved(j.canvas, -5, 5, SCARLET));
    oval(j.canvas, [0, -8.5, 2.2], tone(brass));
  });
}

export function cone(j: Joinery): void {
  j.box([0.3, 0.7], [0.3, 0.7], [0, 0.25], ORANGE);
  j.turned(0.5, 0.5, [0.25, 1.3], [6.5, 4.6], ORANGE);
  j.turned(0.5, 0.5, [1.3, 2.1], [4.6, 3.1], enamel);
  j.turned(0.5, 0.5, [2.1, 3], [3.1, 1.4], ORANGE);
}

export function cordon(j: Joinery): void {
  for (const u of [0.05, 0.95]) {
    j.turned(u, 0.5, [0, 0.3], [4.5, 4], iron);
    j.turned(u, 0.5, [0.3, 4], [1.2, 1.2], steel);
  }
  j.sheet([0.07, 0.93], 0.5, [3, 3.7], (width, height) => {
    slab(j.canvas, [0, 0, width, height], tone(amber));
    for (let x = 1; x < width - 5; x += 7)
      shape(j.canvas, `M${x} ${height}l2.5-${height}h3l-2.5 ${height}z`, tone(ink));
  });
}

export function manhole(j: Joinery): void {
  j.flat(0, () => {
    oval(j.canvas, [16, 16, 12], tone(ink, 0.1));
    oval(j.canvas, [16, 16, 10.6], tone(iron, 0.2));
    for (const radius of [3, 7]) oval(j.canvas, [16, 16, radius], tone(iron, -0.3), 1.2);
    shape(j.canvas, 'M6 16h20M16 6v20', tone(iron, -0.3), 1.2);
  });
}
