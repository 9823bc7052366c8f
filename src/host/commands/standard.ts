import type { Records } from '../game/records.js';
import { accountCommands } from './account-commands.js';
import { AREA_COMMANDS } from './area-commands.js';
import type { Command } from './commands.js';
import { doorCommands } from './door-commands.js';
import { JUKEBOX_COMMANDS } from './jukebox-commands.js';
import { LOG_COMMANDS } from './log-commands.js';
import { MANAGER_COMMANDS } from './manager-commands.js';
import { MODERATOR_COMMANDS } from './moderator-commands.js';
import { ORDER_COMMANDS } from './order-commands.js';
import { PLAYER_COMMANDS } from './player-commands.js';
import { SECRET_COMMANDS } from './secret-commands.js';
import { TABLE_COMMANDS } from './table-commands.js';
import { shelfCommands, TESTIMONY_COMMANDS } from './testimony-commands.js';

/** Those that need nothing but the court, in the order of /help. */
export function standardCommands({ accounts, testimonies }: Records): Command[] {
  return [
    ...PLAYER_COMMANDS,
    ...TABLE_COMMANDS,
    ...AREA_COMMANDS,
    ...JUKEBOX_COMMANDS,
    ...doorCommands(),
    ...MANAGER_COMMANDS,
    ...SECRET_COMMANDS,
    ...TESTIMONY_COMMANDS,
    ...shelfCommands(testimonies),
    ...MODERATOR_COMMANDS,
    ...ORDER_COMMANDS,
    ...LOG_COMMANDS,
    ...accountCommands(accounts),
  ];
}
