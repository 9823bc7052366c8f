/** Furniture that does something: plates, gates, rollers and the like. */
import type { Color } from '../../../../gfx/color.js';
import type { Canvas2d } from '../../../../gfx/raster.js';
import { blend, curved, haze, oval, PAINT, shape, slab, tone } from './brush.js';
import { panelling, type Joinery } from './joinery.js';

const { oak, walnut, mahogany, brass, green, navy, wine, cream, marble, iron, teal, ink } = PAINT;

const PLATE_COLORS: readonly Color[] = [
  0x59627aff, 0xd9534fff, 0xeab84aff, 0x4dbb7fff, 0x4f93e0ff, 0xa871d9ff,
];
const TEAM_COLORS = new Map<string, Color>([
  ['guilty', 0xd6484fff],
  ['not guilty', 0x3fb68bff],
  ['red', 0xd9534fff],
  ['blue', 0x4f93e0ff],
  ['green', 0x4dbb7fff],
  ['yellow', 0xeab84aff],
]);

export function teamColor(team: string): Color {
  return TEAM_COLORS.get(team) ?? 0xa871d9ff;
}

/** Which of a 3 by 3 grid's places carry a pip, for each face of a die. */
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function plate(j: Joinery, color: Color, lit: boolean, emblem = ''): void {
  const { canvas } = j;
  j.flat(0, () => {
    slab(canvas, [1, 1, 30, 30, 3], tone(brass, -0.5));
    slab(canvas, [1.6, 1.6, 28.8, 28.8, 2.6], tone(brass, lit ? 0.3 : -0.1));
    const glaze = [tone(color, lit ? 0.4 : -0.15), tone(color, lit ? 0.1 : -0.42)];
    slab(canvas, [3, 3, 26, 26, 2], blend(canvas, { x: 3, y: 29 }, { x: 29, y: 3 }, ...glaze));
    if (emblem) shape(canvas, emblem, tone(cream, 0, lit ? 1 : 0.7), 1.8);
  });
}

const RING = 'M9 16a7 7 0 1 0 14 0a7 7 0 1 0-14 0';

export function pressurePlate(j: Joinery, state: number): void {
  plate(j, state === 1 ? brass : iron, state === 1, `${RING}M16 16h.1`);
}

export function colourPlate(j: Joinery, state: number): void {
  plate(j, PLATE_COLORS[state] ?? iron, state > 0, 'M11 11h10v10H11z');
}

export function teamPlate(j: Joinery, _: number, team: string): void {
  plate(j, teamColor(team || 'red'), true, 'M11 24V8l12 4.5-12 4.5');
}

export function guiltyPlate(j: Joinery, state: number): void {
  plate(j, teamColor('guilty'), state === 1, 'M8 16h16M16 8v16');
}

export function notGuiltyPlate(j: Joinery, state: number): void {
  plate(j, teamColor('not guilty'), state === 1, RING);
}

export function tray(j: Joinery): void {
  plate(j, navy, false);
  j.upright(0.5, 0.5, [0, 1], () => cup(j.canvas, walnut));
}

export function cup(canvas: Canvas2d, drink: Color): void {
  oval(canvas, [0, 0, 7, 2.8], tone(cream, -0.2));
  oval(canvas, [5, -4, 2.2], tone(cream, -0.1), 1.1);
  shape(canvas, 'M-4.5-7q0 7.5 4.5 7.5t4.5-7.5z', curved(canvas, -5, 6, cream));
  oval(canvas, [0, -7, 4.5, 1.9], tone(cream, 0.3));
  oval(canvas, [0, -6.8, 3.5, 1.3], tone(drink));
}

export function teleport(j: Joinery, state: number): void {
  const { canvas } = j;
  j.flat(0, () => {
    haze(canvas, [16, 16, 22], teal, 0.45);
    oval(canvas, [16, 16, 14.5], tone(brass, -0.1));
    oval(canvas, [16, 16, 12.5], tone(navy, -0.45));
    haze(canvas, [16, 16, 12], teal, state === 1 ? 1 : 0.55);
    for (const radius of [4.5, 9]) oval(canvas, [16, 16, radius], tone(teal, 0.4), 0.9);
  });
  j.upright(0.5, 0.5, [0, 9], () => {
    const height = state === 1 ? 66 : 22;
    const beam = blend(
      canvas,
      { x: 0, y: 6 },
      { x: 0, y: -height },
      tone(teal, 0.3, state === 1 ? 0.62 : 0.3),
      tone(teal, 0, 0),
    );
    shape(canvas, `M-17.5 0a17.5 8.7 0 0 0 35 0V${-height}h-35z`, beam);
  });
}

export function gate(j: Joinery, state: number): void {
  for (const u of [0.06, 0.94]) {
    j.posts([u], [0.5], 0.07, [0, 4], mahogany);
    j.upright(u, 0.5, [4, 5], () => oval(j.canvas, [0, -2, 2.8], curved(j.canvas, -3, 3, brass)));
  }
  const bars = [0.1, 0.26, 0.42, 0.58, 0.74];
  for (const z of [0.5, 3.1]) {
    if (state === 1) j.box([0.13, 0.17], [0.55, 1], [z, z + 0.25], brass);
    else j.box([0.13, 0.87], [0.48, 0.52], [z, z + 0.25], brass);
  }
  for (const along of bars) {
    const [u, v] = state === 1 ? [0.15, 0.55 + along * 0.55] : [0.08 + along, 0.5];
    j.turned(u, v, [0.75, 3.1], [0.9, 0.9], brass);
  }
}

export function roller(j: Joinery): void {
  const { canvas } = j;
  j.box([0, 1], [0, 1], [0, 1], iron);
  j.flat(1, () => {
    slab(canvas, [3, 0, 26, 32], tone(iron, -0.55));
    for (let y = 0.5; y < 32; y += 4) slab(canvas, [3.5, y, 25, 3, 1], tone(iron, 0.05));
    shape(canvas, 'M1.5 1v30M30.5 1v30', tone(brass), 1.4);
    shape(canvas, 'M10 9l6 6 6-6M10 17l6 6 6-6', tone(brass, 0.2), 2);
  });
}

export function platform(j: Joinery): void {
  j.box([0, 1], [0, 1], [0, 1.7], mahogany, { sides: panelling(j.canvas, mahogany) });
  j.box([0, 1], [0, 1], [1.7, 2], walnut);
  j.flat(2, () => shape(j.canvas, 'M8 0v32M16 0v32M24 0v32', tone(walnut, -0.3), 0.5));
}

/** `edges` has a bit for each of north, east, south and west where no rug continues this one. */
export function rug(j: Joinery, edges: number): void {
  const { canvas } = j;
  j.flat(0, () => {
    const inset = (by: number): [number, number, number, number] => {
      const [north = 0, east = 0, south = 0, west = 0] = [1, 2, 4, 8].map((bit) => (edges & bit ? by : -0.6));
      return [west, north, 32 - west - east, 32 - north - south];
    };
    slab(canvas, inset(0.5), tone(navy, -0.35));
    slab(canvas, inset(2.2), tone(brass, -0.12));
    slab(canvas, inset(3.4), tone(navy, -0.05));
    shape(canvas, 'M9 9h14v14H9z', tone(navy, 0.13), 1);
    shape(canvas, 'M14 14h4v4h-4z', tone(brass, -0.1, 0.75));
  });
}

export function lever(j: Joinery, state: number): void {
  const { canvas } = j;
  j.shadow([0.3, 0.7], [0.3, 0.7]);
  j.box([0.28, 0.72], [0.28, 0.72], [0, 2], walnut, { sides: panelling(canvas, walnut) });
  j.box([0.25, 0.75], [0.25, 0.75], [2, 2.3], brass);
  j.upright(0.5, 0.5, [2.3, 5], () => {
    const lean = state === 1 ? 9 : -9;
    oval(canvas, [0, 0, 5, 2.2], tone(ink));
    shape(canvas, `M0 0L${lean} -15`, tone(marble, -0.2), 2.2);
    oval(canvas, [lean, -16, 3.8], curved(canvas, lean - 4, lean + 4, state === 1 ? green : wine));
  });
}

export function dice(j: Joinery, state: number): void {
  const { canvas } = j;
  j.shadow([0.32, 0.68], [0.32, 0.68]);
  j.box([0.26, 0.74], [0.26, 0.74], [0, 2], state === 0 ? brass : cream, { soft: true });
  j.flat(2, () => {
    for (const pip of PIPS[state] ?? []) {
      oval(
        canvas,
        [11.5 + (pip % 3) * 4.5, 11.5 + Math.floor(pip / 3) * 4.5, 1.6],
        tone(state === 1 ? wine : ink),
      );
    }
  });
}

export function urn(j: Joinery): void {
  const { canvas } = j;
  j.shadow([0.38, 0.62], [0.38, 0.62]);
  j.upright(0.5, 0.5, [0, 4], () => {
    shape(canvas, 'M-9-19q-7 0-5 6t6 2M9-19q7 0 5 6t-6 2', tone(oak, -0.3), 1.5);
    shape(
      canvas,
      'M-7 1q7 4 14 0l-4-5q9-5 6-18-4-2-7-5v-3h-4v3q-3 3-7 5-3 13 6 18z',
      curved(canvas, -10, 10, brass),
    );
    shape(canvas, 'M-9-21q9 4 18 0M-3-9l-3 2v3', tone(brass, -0.5), 1.1);
  });
}
