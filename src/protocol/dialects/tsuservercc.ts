import { msg } from '../../common/i18n.js';
import type { CommandRow, Dialect } from './dialect.js';
import { CLASSIC_CHOICES } from './shared-tools.js';
import { TSUSERVER3, TSUSERVER_TOOLS } from './tsuserver3.js';

/** It spells tsuserver3's commands without their underscores, and lacks these. */
const LACKED = /^(?:area_?(?:lock|unlock|spectate|curse)|clear_cm|cleartesti|delay|force_nonint_pres)$/;
const KEEP_UNDERSCORE = ['evidence_mod', 'evi_swap'];

const INHERITED = TSUSERVER3.commands
  .filter(([name]) => !LACKED.test(name))
  .map(([name, ...rest]): CommandRow => [
    KEEP_UNDERSCORE.includes(name) ? name : name.replaceAll('_', ''),
    ...rest,
  ]);

const COMMANDS: readonly CommandRow[] = [
  ['ambiance', '<track>', msg('Loop a sound under the music')],
  ['areadesc', '[text]', msg('Show or set this area’s description')],
  ['bgslist', '', msg('See what scenery is on offer')],
  ['cleartestimony', '', msg('Erase the recorded testimony')],
  ['follow', '[id]', msg('Go wherever a player goes')],
  ['forcenonintpres', '', msg('Make text start during preanimations')],
  ['gethubs', '', msg('List the players in every hub')],
  ['kickother', '', msg('Keep only this connection of yours')],
  ['lock', '[password]', msg('Keep out players who are not invited')],
  ['narrator', '', msg('Talk without changing the picture')],
  ['password', '<password>', msg('Make an area ask for a password')],
  ['poslock', '<sides>', msg('Limit the sides in this area')],
  ['spectatable', '', msg('Let anyone watch, but only the invited speak')],
  ['unlock', '', msg('Open this area to everyone')],
];

export const TSUSERVER_CC: Dialect = {
  ...TSUSERVER3,
  family: 'tsuserverCC',
  software: /tsuservercc/i,
  shownameLimit: 22,
  notInOocName: /\p{Cf}/gu,
  // The gap counts the recorder's signs, which the echo lacks.
  icGap: { base: 400, perCharacter: 60, most: 2600 },
  tooSoon: /^Please wait before connecting/,
  refusesRepeatOf: null,
  refuses: ['ooc-in-ic', 'ooc-dot', 'ooc-spectator'],
  lacks: ['expanded_desk_mods'],
  blankPost: ' ',
  messageSetsSide: true,
  // Its owner tag is not the one that the others share.
  hidesEvidence: false,
  hidesWhatManagersAdd: false,
  loginNotices: {},
  tools: {
    ...TSUSERVER_TOOLS,
    // It ignores a request for character -1.
    spectate: '/charselect',
    lock: '/lock',
    spectatorsOnly: '/spectatable',
    unlock: '/unlock',
    sendOut: '/areakick {id}',
    record: { ic: '//{text}' },
    addStatement: { ic: '+{text}' },
    stopRecording: { ic: '/end' },
    examine: { ic: '///' },
    amend: { ic: '&{text}' },
    clearTestimony: '/cleartestimony',
    // It tells a muted player so, and then passes their line on.
    mute: undefined,
    unmute: undefined,
  },
  choices: CLASSIC_CHOICES,
  commands: [...INHERITED, ...COMMANDS],
  passwordCommands: ['login', 'password'],
  passwordLine: /^\/(?:lock|area\s+\S+)\s+\S/i,
  repeatsPassword: /^(Area (?:locked with password|password changed to) ").+(?="\.$)/s,
  showsPassword: /^(Area password: ").+(?="\.$)/s,
};
