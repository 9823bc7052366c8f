import type { Dialect } from './dialect.js';
import { UNKNOWN } from './unknown.js';

/** As tsuserver spelt them, and most servers since. */
export const CLASSIC_TOOLS: Dialect['tools'] = {
  ...UNKNOWN.tools,
  takeSide: '/pos {side}',
  lock: '/area_lock',
  spectatorsOnly: '/area_spectate',
  unlock: '/area_unlock',
  evidenceMode: '/evidence_mod {choice}',
  clearDocument: '/cleardoc',
  listPlayers: '/getarea',
  invite: '/invite {id}',
  uninvite: '/uninvite {id}',
  sendOut: '/area_kick {id}',
  moveToSide: '/forcepos {side} {id}',
  addCm: '/cm {id}',
  removeCm: '/uncm {id}',
  startTimer: '/timer {timer} {time}',
  pauseTimer: '/timer {timer} pause',
  resumeTimer: '/timer {timer} start',
  hideTimer: '/timer {timer} hide',
  mute: '/mute {id}',
  unmute: '/unmute {id}',
  announce: '/announce {text}',
  listBans: '/bans',
  unban: '/unban {number}',
  logOut: '/logout',
};

export const CLASSIC_CHOICES: Dialect['choices'] = {
  ...UNKNOWN.choices,
  needsPlayers: 'lfp',
  everybody: 'FFA',
  cms: 'CM',
  hidden: 'HiddenCM',
  moderators: 'Mods',
  forGood: 'perma',
};

/** Every testimony recorder is stepped through in this way. */
export const STEPPING: Dialect['tools'] = {
  nextStatement: { ic: '>' },
  previousStatement: { ic: '<' },
  goToStatement: { ic: '>{number}' },
};
