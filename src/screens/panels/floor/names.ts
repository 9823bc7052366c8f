import { msg, t } from '../../../common/i18n.js';
import type { FurnitureKind } from '../../../room/catalogue.js';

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
};

const TEAMS = new Map([
  ['guilty', msg('Guilty')],
  ['not guilty', msg('Not guilty')],
]);

export const furnitureName = (kind: FurnitureKind): string => t(FURNITURE[kind]);

export function teamName(team: string): string {
  const english = TEAMS.get(team);
  return english === undefined ? team : t(english);
}
