import { msg, t } from '../../../common/i18n.js';
import { FURNITURE_KINDS, type FurnitureKind } from '../../../room/catalogue.js';
import type { Flooring, Walls } from '../../../room/decor.js';

const FURNITURE: Record<FurnitureKind, string> = {
  chair: msg('Chair'),
  throne: msg("Judge's chair"),
  stool: msg('Stool'),
  pew: msg('Pew'),
  sofa: msg('Sofa'),
  bed: msg('Bed'),
  table: msg('Table'),
  desk: msg("Counsel's desk"),
  bench: msg("Judge's bench"),
  counter: msg('Counter'),
  crate: msg('Crate'),
  stand: msg('Witness stand'),
  rail: msg('Rail'),
  bookcase: msg('Bookcase'),
  column: msg('Column'),
  plant: msg('Plant'),
  scales: msg('Scales'),
  books: msg('Books'),
  lamp: msg('Lamp'),
  lever: msg('Lever'),
  dice: msg('Dice'),
  urn: msg('Urn'),
  gate: msg('Gate'),
  rug: msg('Rug'),
  platform: msg('Platform'),
  roller: msg('Roller'),
  teleport: msg('Teleport'),
  pressure_plate: msg('Pressure plate'),
  colour_plate: msg('Colour plate'),
  team_plate: msg('Team plate'),
  guilty_plate: msg('Vote guilty'),
  not_guilty_plate: msg('Vote not guilty'),
  tray: msg('Tray'),
  armchair: msg('Armchair'),
  dining_table: msg('Dining table'),
  dresser: msg('Chest of drawers'),
  wardrobe: msg('Wardrobe'),
  fireplace: msg('Fireplace'),
  clock: msg('Longcase clock'),
  piano: msg('Piano'),
  television: msg('Television'),
  fridge: msg('Fridge'),
  stove: msg('Stove'),
  sink: msg('Sink'),
  coat_stand: msg('Coat stand'),
  easel: msg('Easel'),
  vase: msg('Vase'),
  telephone: msg('Telephone'),
  teacups: msg('Teacups'),
  office_desk: msg('Office desk'),
  office_chair: msg('Office chair'),
  computer: msg('Computer'),
  cabinet: msg('Filing cabinet'),
  locker: msg('Locker'),
  safe: msg('Safe'),
  copier: msg('Copier'),
  cooler: msg('Water cooler'),
  noticeboard: msg('Noticeboard'),
  partition: msg('Partition'),
  boxes: msg('Boxes'),
  bin: msg('Wastebasket'),
  street_lamp: msg('Street lamp'),
  tree: msg('Tree'),
  hedge: msg('Hedge'),
  fence: msg('Fence'),
  park_bench: msg('Park bench'),
  car: msg('Car'),
  bicycle: msg('Bicycle'),
  dumpster: msg('Dumpster'),
  postbox: msg('Postbox'),
  phone_box: msg('Phone box'),
  stall: msg('Market stall'),
  signpost: msg('Signpost'),
  hydrant: msg('Hydrant'),
  cone: msg('Traffic cone'),
  cordon: msg('Cordon'),
  manhole: msg('Manhole'),
  papers: msg('Papers'),
  puddle: msg('Puddle'),
  footprints: msg('Footprints'),
  shards: msg('Broken glass'),
  outline: msg('Chalk outline'),
  marker: msg('Evidence marker'),
};

const DECOR: Record<Flooring | Walls, string> = {
  parquet: msg('Parquet'),
  boards: msg('Floorboards'),
  carpet: msg('Carpet'),
  tiles: msg('Tiles'),
  paving: msg('Paving'),
  road: msg('Road'),
  grass: msg('Grass'),
  panelling: msg('Panelling'),
  wallpaper: msg('Wallpaper'),
  plaster: msg('Plaster'),
  brick: msg('Brick'),
  none: msg('No walls'),
};

const TEAMS = new Map([
  ['guilty', msg('Guilty')],
  ['not guilty', msg('Not guilty')],
]);

export const furnitureName = (kind: FurnitureKind): string => t(FURNITURE[kind]);
/** A server calls a piece that has no name of its own by its kind, which the player reads in their language. */
export function thingName(name: string): string {
  const kind = FURNITURE_KINDS.find((one) => one.replaceAll('_', ' ') === name);
  return kind ? furnitureName(kind) : name;
}

export const decorName = (name: Flooring | Walls): string => t(DECOR[name]);

export function teamName(team: string): string {
  const english = TEAMS.get(team);
  return english === undefined ? team : t(english);
}
