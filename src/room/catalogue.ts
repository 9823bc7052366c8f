import type { Point } from './geometry.js';

export interface FurnitureSpec {
  /** Tiles along the item's front, and from front to back. */
  width: number;
  depth: number;
  /** In quarter units. */
  height: number;
  /** What a unit can do on it. A gate is open in state 1 and blocked in state 0. */
  surface: 'open' | 'blocked' | 'sit' | 'lie' | 'gate';
  stackable: boolean;
  states: number;
  /** What using it does. */
  use?: 'toggle' | 'switch' | 'roll' | 'serve';
}

const solid = { width: 1, depth: 1, height: 4, surface: 'blocked', stackable: false, states: 1 } as const;
const shelf = { ...solid, stackable: true } as const;
const seat = { ...solid, surface: 'sit' } as const;
const tall = { ...solid, height: 10 } as const;
const trinket = { ...solid, height: 1 } as const;
const flat = { ...solid, height: 0, surface: 'open' } as const;
const plate = { ...flat, states: 2 } as const;

const specs = {
  chair: seat,
  throne: seat,
  stool: seat,
  pew: { ...seat, width: 2 },
  sofa: { ...seat, width: 2 },
  bed: { ...solid, depth: 2, surface: 'lie' },
  table: { ...shelf, height: 3 },
  desk: { ...shelf, width: 2, height: 3 },
  bench: { ...shelf, width: 3 },
  counter: shelf,
  crate: { ...shelf, height: 3 },
  stand: solid,
  rail: solid,
  bookcase: tall,
  column: { ...solid, height: 12 },
  plant: solid,
  scales: solid,
  books: trinket,
  lamp: { ...solid, states: 2, use: 'toggle' },
  lever: { ...solid, states: 2, use: 'switch' },
  dice: { ...solid, height: 2, states: 7, use: 'roll' },
  urn: { ...solid, use: 'serve' },
  gate: { ...flat, surface: 'gate', states: 2, use: 'toggle' },
  rug: { ...flat, stackable: true },
  platform: { ...flat, height: 2, stackable: true },
  roller: { ...flat, height: 1, stackable: true },
  teleport: plate,
  pressure_plate: plate,
  colour_plate: { ...flat, states: 6 },
  team_plate: flat,
  guilty_plate: plate,
  not_guilty_plate: plate,
  tray: flat,

  armchair: seat,
  dining_table: { ...shelf, width: 2, height: 3 },
  dresser: shelf,
  wardrobe: tall,
  fireplace: { ...shelf, width: 2, height: 6, states: 2, use: 'toggle' },
  clock: tall,
  piano: { ...shelf, width: 2, height: 6 },
  television: { ...solid, height: 6, states: 2, use: 'toggle' },
  fridge: { ...solid, height: 9 },
  stove: solid,
  sink: solid,
  coat_stand: { ...solid, height: 9 },
  easel: { ...solid, height: 9 },
  vase: { ...solid, height: 3 },
  telephone: trinket,
  teacups: trinket,

  office_desk: { ...shelf, width: 2, height: 3 },
  office_chair: seat,
  computer: { ...solid, height: 3, states: 2, use: 'toggle' },
  cabinet: { ...shelf, height: 6 },
  locker: tall,
  safe: { ...shelf, states: 2 },
  copier: { ...solid, height: 5 },
  cooler: { ...solid, height: 7 },
  noticeboard: { ...solid, width: 2, height: 9 },
  partition: { ...solid, height: 6 },
  boxes: { ...solid, height: 5 },
  bin: { ...solid, height: 2 },

  street_lamp: { ...solid, height: 15, states: 2 },
  tree: { ...solid, height: 15 },
  hedge: solid,
  fence: solid,
  park_bench: { ...seat, width: 2 },
  car: { ...solid, depth: 2, height: 6 },
  bicycle: solid,
  dumpster: { ...solid, width: 2, height: 5 },
  postbox: { ...solid, height: 6 },
  phone_box: { ...solid, height: 12 },
  stall: { ...solid, width: 2, height: 11 },
  signpost: tall,
  hydrant: { ...solid, height: 3 },
  cone: { ...solid, height: 3 },
  cordon: solid,
  manhole: flat,

  papers: flat,
  puddle: flat,
  footprints: flat,
  shards: flat,
  outline: { ...flat, depth: 2 },
  marker: flat,
} as const satisfies Record<string, FurnitureSpec>;

export type FurnitureKind = keyof typeof specs;
export const CATALOGUE: Readonly<Record<FurnitureKind, FurnitureSpec>> = specs;
export const FURNITURE_KINDS = Object.keys(specs) as FurnitureKind[];

export interface Placement extends Point {
  kind: FurnitureKind;
  facing: number;
}

/** Tiles along x and y. An item's own x and y are those of its north-west tile, however it is turned. */
export function extent(item: Pick<Placement, 'kind' | 'facing'>): Point {
  const { width, depth } = CATALOGUE[item.kind];
  return item.facing % 4 === 0 ? { x: width, y: depth } : { x: depth, y: width };
}

export function footprint(item: Placement): Point[] {
  const size = extent(item);
  return Array.from({ length: size.x * size.y }, (_, index) => ({
    x: item.x + (index % size.x),
    y: item.y + Math.floor(index / size.x),
  }));
}
