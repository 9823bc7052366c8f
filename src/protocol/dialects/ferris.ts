import { msg } from '../../common/i18n.js';
import type { CommandRow, Dialect } from './dialect.js';
import { ATHENA_LINE, UNIVERSAL } from './shared-commands.js';
import { UNKNOWN } from './unknown.js';

const COMMANDS: readonly CommandRow[] = [
  ['announce', '<text>', msg('Speak to every area as the server')],
  ['ban', '<id> <reason>', msg('Ban a player’s computer')],
  ['flip', '', msg('Get heads or tails')],
  ['ipban', '<id> [duration] <reason>', msg('Ban a player’s address')],
  ['kick', '<id> [reason]', msg('Throw someone off the server')],
  ['pair', '<id>', msg('Share the stage with someone')],
  ['reload', '', msg('Have the server read its configuration again')],
  ['unpair', '', msg('Stand alone on the stage again')],
  ['who', '', msg('List the players everywhere')],
];

export const FERRIS: Dialect = {
  ...UNKNOWN,
  family: 'Ferris-AO',
  // The operator's name for the server stands where the software's would, and the software's is in the version.
  software: /Ferris-AO v/,
  counts: 'bytes',
  countsNamesInBytes: true,
  tidiesOocName: false,
  icGap: { base: 0, perCharacter: 0, most: 0 },
  rates: {
    ic: { count: 3, ms: 1000 },
    ooc: { count: 4, ms: 2000 },
    music: { count: 3, ms: 3000 },
    evidence: { count: 5, ms: 1000 },
    modCall: { count: 1, ms: 60_000 },
  },
  refusesRepeatOf: 'own, even blank',
  refuses: ['named-shout'],
  // It reads every role as unwanted.
  lacks: ['casing_alerts'],
  blankPost: ' ',
  givesPlayerId: false,
  movedTo: /^Moved to (.+)\.$/,
  login: 'account',
  loginNotices: { 'Invalid credentials.': 'failed' },
  rollCall: { reply: /^Players \(\d+\/\d+\): /, row: /\[(\d+)\] (.*?)(?=, \[\d|$)/g },
  tools: {
    ...UNKNOWN.tools,
    // It confirms private messages and mutes, but delivers neither.
    privateMessage: undefined,
    // It ignores a request for character -1, and a spectator's request to move.
    spectate: '/charselect',
    moveAsSpectator: '/move {text}',
    kick: '/kick {id} {text}',
    ban: '/ban {id} {text}',
    lock: '/lock',
    spectatorsOnly: '/lock -s',
    unlock: '/unlock',
    listPlayers: '/who',
    addCm: '/cm {id}',
    removeCm: '/uncm {id}',
    announce: '/announce {text}',
    unban: '/unban {number}',
    logOut: '/logout',
  },
  choices: { ...UNKNOWN.choices, needsPlayers: 'lfp' },
  commands: [...UNIVERSAL, ...ATHENA_LINE, ...COMMANDS],
  passwordCommands: ['login', 'totp'],
  passwordLine: /^\/2fa\s+disable\s+\S/i,
  // The address holds the key from which every login code is made.
  showsPassword: /^(Two-factor authentication enabled!.*?)otpauth:\S+/s,
};
