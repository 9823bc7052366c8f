import { msg } from '../../common/i18n.js';
import type { CommandRow, Dialect } from './dialect.js';
import { AREA_RULES, CLASSIC, COMMON, TSUSERVER_LINE, UNIVERSAL } from './shared-commands.js';
import { CLASSIC_CHOICES, CLASSIC_TOOLS, STEPPING } from './shared-tools.js';
import { UNKNOWN } from './unknown.js';

const COMMANDS: readonly CommandRow[] = [
  ['area_curse', '<ipid> <area> "reason"', msg('Confine a player to one area')],
  ['bglock', '', msg('Allow or forbid new scenery here')],
  ['charselect', '[id]', msg('Go back to the character list')],
  ['clear_cm', '', msg('Remove every CM of this area')],
  ['cleartesti', '', msg('Erase the recorded testimony')],
  ['delay', '[ms]', msg('Set the least time between messages')],
  ['evi_swap', '<number> <number>', msg('Make two exhibits trade places')],
  ['force_nonint_pres', '', msg('Make text start during preanimations')],
];

/** What its descendants have kept. */
export const TSUSERVER_TOOLS: Dialect['tools'] = {
  ...CLASSIC_TOOLS,
  ...STEPPING,
  kick: '/kick {ipid} {text}',
  ban: '/ban {ipid} {quoted} {choice}',
  // A timer that has just been set is paused.
  startTimer: '/timer {timer} {time}\n/timer {timer} start',
  listStatements: '/testimony',
  mute: '/mute {ipid}',
  unmute: '/unmute {ipid}',
  blockMusic: '/blockdj {id}',
  unblockMusic: '/unblockdj {id}',
  logOut: '/unmod',
};

export const TSUSERVER3: Dialect = {
  ...UNKNOWN,
  family: 'tsuserver3',
  software: /tsuserver/i,
  shownameLimit: 15,
  notInOocName: /[^\w~ .',-]/g,
  tidiesOocName: false,
  lastColor: 8,
  icGap: { base: 100, perCharacter: 60, most: 2900 },
  rates: {
    music: { count: 3, ms: 20_000 },
    banner: { count: 5, ms: 10_000 },
    modCall: { count: 1, ms: 30_000 },
  },
  refusesRepeatOf: 'area',
  allowsNarrator: false,
  rawAmpersandInLists: true,
  messageSetsSide: false,
  movedTo: /^Changed area to (.+) \[[^\]]*\]\.$/,
  knowsStopTrack: true,
  hidesEvidence: true,
  hidesWhatManagersAdd: true,
  loginNotices: {
    'Logged in as a moderator.': 'logged-in',
    'Invalid password.': 'failed',
    "You're no longer a mod.": 'logged-out',
  },
  rollCall: { reply: /^\s*People in this area: / },
  privateMessage: {
    fromServer: true,
    line: /^[^:]*: (?:📨)?PM from (?<from>.*?) \(ID: (?<id>\d+)[^)]*\) in .*? \((?<character>.*?)\)(?: to \[\d+\] .*?)?: ?\n?(?<text>.*)/su,
    receipt: /^[^:]*: (?:📤)?PM sent to \[?(?<id>\d+)(?:\] .*?)?\. Message: (?<text>.*)/su,
  },
  tools: {
    ...TSUSERVER_TOOLS,
    record: { ic: '/testify {text}' },
    stopRecording: { ic: '/end' },
    examine: { ic: '/examine' },
    amend: { ic: '/amend {number} {text}' },
    removeStatement: { ic: '/remove {number}' },
  },
  // It fails on `perma` before it disconnects the player, so it is given a century.
  choices: { ...CLASSIC_CHOICES, forGood: '5218w' },
  commands: [...UNIVERSAL, ...COMMON, ...CLASSIC, ...AREA_RULES, ...TSUSERVER_LINE, ...COMMANDS],
};
