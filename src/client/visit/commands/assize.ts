import { msg } from '../../../common/i18n.js';
import type { CommandRow } from './row.js';

export const ASSIZE: readonly CommandRow[] = [
  ['abandoned', '[clear|give <id>]', msg('Deal with hidden evidence whose author is gone')],
  ['about', '', msg('Name the server’s software')],
  ['ambience', '[track]', msg('Loop a sound under the music')],
  ['ban', '<id> <30m|12h|7d|perma> [reason]', msg('Ban a player’s address and computer')],
  ['bgs', '', msg('See what scenery is on offer')],
  ['charselect', '', msg('Go back to the character list')],
  ['evidence_swap', '<number> <number>', msg('Make two exhibits trade places')],
  ['evidence_mod', '<everyone|cms|hidden>', msg('Set who may change evidence')],
  ['jury', '', msg('Start a vote on the verdict plates')],
  ['kick', '<id> [reason]', msg('Throw someone off the server')],
  ['lock', '', msg('Keep out players who are not invited')],
  ['logout', '', msg('Stop being a moderator')],
  ['mute', '<id> [reason]', msg('Take away someone’s voice')],
  ['notice', '<text>', msg('Open a pop-up for everyone here')],
  ['secrets', '[revoke]', msg('List who sees your hidden evidence')],
  ['spectatable', '', msg('Let anyone watch, but only the invited speak')],
  ['subtheme', '[name]', msg('Suggest a subtheme to everyone here')],
  ['trial', '[stop]', msg('Restart or stop the practice trial')],
  ['unlock', '', msg('Open this area to everyone')],
  ['unmute', '<id>', msg('Let a player speak again')],
  ['vote', '<guilty|not-guilty>', msg('Walk to a verdict plate')],
];
