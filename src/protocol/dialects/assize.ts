import { msg } from '../../common/i18n.js';
import type { CommandRow, Dialect, Rate } from './dialect.js';
import { UNIVERSAL } from './shared-commands.js';
import { CLASSIC_CHOICES, CLASSIC_TOOLS } from './shared-tools.js';
import { UNKNOWN } from './unknown.js';

/** The software name in our own ID packets. */
export const ASSIZE_SOFTWARE = 'Assize';

const FOUR_A_SECOND: Rate = { count: 4, ms: 1000 };

const COMMANDS: readonly CommandRow[] = [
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
  ['reload', '', msg('Read the settings and content again')],
  ['secrets', '[revoke]', msg('List who sees your hidden evidence')],
  ['spectatable', '', msg('Let anyone watch, but only the invited speak')],
  ['subtheme', '[name]', msg('Suggest a subtheme to everyone here')],
  ['trial', '[stop]', msg('Restart or stop the practice trial')],
  ['unlock', '', msg('Open this area to everyone')],
  ['unmute', '<id>', msg('Let a player speak again')],
  ['vote', '<guilty|not-guilty>', msg('Walk to a verdict plate')],
];

export const ASSIZE: Dialect = {
  ...UNKNOWN,
  family: ASSIZE_SOFTWARE,
  software: /^Assize /,
  countsEscaped: false,
  counts: 'units',
  icLimit: 512,
  oocLimit: 1024,
  frameLimit: 32_768,
  icGap: { base: 0, perCharacter: 0, most: 0 },
  rates: {
    packet: { count: 30, ms: 1000 },
    ic: FOUR_A_SECOND,
    ooc: FOUR_A_SECOND,
    music: FOUR_A_SECOND,
    banner: { count: 2, ms: 1000 },
    penalty: { count: 2, ms: 1000 },
    evidence: FOUR_A_SECOND,
    modCall: { count: 1, ms: 30_000 },
  },
  iniswap: 'always',
  // The host walks the player to their place.
  sideShowsAtOnce: true,
  firstSwapNumber: 0,
  hidesEvidence: true,
  takesModAction: true,
  privateMessage: { fromServer: false, line: /^PM from \[(?<id>\d+)\] (?<from>.*?): (?<text>.*)/s },
  tools: {
    ...CLASSIC_TOOLS,
  },
  choices: { ...CLASSIC_CHOICES, everybody: 'everyone', cms: 'cms', hidden: 'hidden', moderators: undefined },
  commands: [...UNIVERSAL, ...COMMANDS],
};
