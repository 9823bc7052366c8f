import { msg } from '../../../ui/i18n.js';
import type { CommandRow } from './row.js';

export const ASSIZE: readonly CommandRow[] = [
  ['about', '', msg('Name the server’s software')],
  ['ambience', '[track]', msg('Loop a sound under the music')],
  ['area_spectate', '', msg('Let anyone watch, but only the invited speak')],
  ['ban', '<id> <30m|12h|7d|perma> [reason]', msg('Ban a player’s address and computer')],
  ['bgs', '', msg('List the backgrounds')],
  ['charselect', '', msg('Go back to the character list')],
  ['evidence_swap', '<number> <number>', msg('Swap two pieces of evidence')],
  ['kick', '<id> [reason]', msg('Disconnect a player')],
  ['logout', '', msg('Stop being a moderator')],
  ['mute', '<id> [reason]', msg('Silence a player')],
  ['notice', '<text>', msg('Open a pop-up for everyone here')],
  ['subtheme', '[name]', msg('Suggest a subtheme to everyone here')],
  ['trial', '[stop]', msg('Restart or stop the practice trial')],
  ['unmute', '<id>', msg('Let a player speak again')],
];
