import type { FurnitureKind } from '../../room/catalogue.js';
import { msg, t } from '../../ui/i18n.js';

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

const SIDES = new Map([
  ['def', msg('Defence')],
  ['hld', msg('Defence helper')],
  ['pro', msg('Prosecution')],
  ['hlp', msg('Prosecution helper')],
  ['wit', msg('Witness')],
  ['jud', msg('Judge')],
  ['jur', msg('Jury')],
  ['sea', msg('Séance')],
]);

const TEAMS = new Map([
  ['guilty', msg('Guilty')],
  ['not guilty', msg('Not guilty')],
]);

function translated(english: string | undefined, otherwise: string): string {
  return english === undefined ? otherwise : t(english);
}

export const furnitureName = (kind: FurnitureKind): string => translated(FURNITURE[kind], kind);
export const sideName = (side: string): string => translated(SIDES.get(side), side);
export const teamName = (team: string): string => translated(TEAMS.get(team), team);
