/** Each family's commands. `any` also serves servers of no known family. */
import { msg } from '../../common/i18n.js';
import type { ServerCommand } from './command-line.js';

/** Commands that have a control of their own elsewhere. */
export const EVERYDAY = {
  background: {
    label: msg('Change background'),
    syntax: { any: '/bg {text}', akashi: '/background {text}' },
  },
  play: { label: msg('Play a link'), syntax: { any: '/play {text}' } },
  privateMessage: { label: msg('Private message'), syntax: { any: '/pm {id} {text}' } },
  kick: { label: msg('Kick'), syntax: { any: '/kick {ipid} {text}' } },
  ban: { label: msg('Ban'), syntax: { any: '/ban {ipid} {quoted} {choice}' } },
} as const satisfies Record<string, ServerCommand>;

const AREA: readonly ServerCommand[] = [
  { label: msg('Become CM'), syntax: { any: '/cm' } },
  { label: msg('Step down as CM'), syntax: { any: '/uncm' } },
  {
    label: msg('Set the status'),
    syntax: { any: '/status {choice}' },
    choices: [
      { label: msg('Casing'), any: 'casing' },
      { label: msg('Needs players'), any: 'lfp' },
      { label: msg('Recess'), any: 'recess' },
      { label: msg('Role-play'), any: 'rp' },
      { label: msg('Gaming'), any: 'gaming' },
      { label: msg('Idle'), any: 'idle' },
    ],
  },
  { label: msg('Lock the area'), syntax: { any: '/area_lock' } },
  { label: msg('Spectators only'), syntax: { any: '/area_spectate', kfo: '/area_mute' } },
  { label: msg('Open the area'), syntax: { any: '/area_unlock', kfo: '/area_unlock\n/area_unmute' } },
  {
    label: msg('Who may edit evidence'),
    syntax: { any: '/evidence_mod {choice}' },
    choices: [
      { label: msg('Everybody'), any: 'FFA', assize: 'everyone' },
      { label: msg('CMs'), any: 'CM', assize: 'cms' },
      { label: msg('CMs, with hidden items'), any: 'HiddenCM', assize: 'hidden' },
      { label: msg('Moderators'), any: 'Mods', akashi: 'mod', assize: null },
    ],
  },
  { label: msg('Set the case document'), syntax: { any: '/doc {text}' }, asks: msg('Link') },
  { label: msg('Clear the case document'), syntax: { any: '/cleardoc' } },
  { label: msg('List who is here'), syntax: { any: '/getarea' } },
];

const PLAYERS: readonly ServerCommand[] = [
  { label: msg('Invite'), syntax: { any: '/invite {id}' } },
  { label: msg('Take an invitation back'), syntax: { any: '/uninvite {id}' } },
  { label: msg('Send out of the area'), syntax: { any: '/area_kick {id}', kfo: '/area_kick {id} 0' } },
  {
    label: msg('Move to a side'),
    // KFO-Server fails with an internal error when this is given an id.
    syntax: { any: '/forcepos {side} {id}', kfo: '/forcepos {side} {quoted}' },
    asks: msg('Character'),
  },
  { label: msg('Add a CM'), syntax: { any: '/cm {id}' } },
  { label: msg('Remove a CM'), syntax: { any: '/uncm {id}' } },
];

const PAUSED_WHEN_SET = '/timer {timer} {time}\n/timer {timer} start';

const TIMERS: readonly ServerCommand[] = [
  {
    label: msg('Start a countdown'),
    syntax: { any: '/timer {timer} {time}', tsuserver3: PAUSED_WHEN_SET, kfo: PAUSED_WHEN_SET },
  },
  { label: msg('Pause a timer'), syntax: { any: '/timer {timer} pause' } },
  { label: msg('Resume a timer'), syntax: { any: '/timer {timer} start' } },
  { label: msg('Hide a timer'), syntax: { any: '/timer {timer} hide' } },
];

const said = (ic: string): ServerCommand['syntax'] => ({ akashi: { ic }, tsuserver3: { ic }, kfo: { ic } });

const TESTIMONY: readonly ServerCommand[] = [
  {
    label: msg('Record a testimony'),
    syntax: { akashi: '/testify', tsuserver3: { ic: '/testify {text}' }, kfo: '/testimony_start {text}' },
    asks: msg('Title'),
  },
  {
    label: msg('Stop recording'),
    syntax: { akashi: '/pause', tsuserver3: { ic: '/end' }, kfo: { ic: 'end' } },
  },
  { label: msg('Record more'), syntax: { kfo: '/testimony_continue' } },
  { label: msg('Cross-examine'), syntax: { akashi: '/examine', tsuserver3: { ic: '/examine' } } },
  {
    label: msg('List the statements'),
    syntax: { akashi: '/testimony', tsuserver3: '/testimony', kfo: '/testimony' },
  },
  { label: msg('Next statement'), syntax: said('>') },
  { label: msg('Previous statement'), syntax: said('<') },
  { label: msg('Go to a statement'), syntax: said('>{number}'), asks: msg('Statement number') },
  {
    label: msg('Amend a statement'),
    syntax: { tsuserver3: { ic: '/amend {number} {text}' }, kfo: '/testimony_amend {number} {text}' },
    asks: msg('New words'),
  },
  { label: msg('Amend with my next line'), syntax: { akashi: '/update' } },
  { label: msg('Insert my next line'), syntax: { akashi: '/add' } },
  {
    label: msg('Remove a statement'),
    syntax: { akashi: '/delete', tsuserver3: { ic: '/remove {number}' }, kfo: '/testimony_remove {number}' },
    asks: msg('Statement number'),
  },
  { label: msg('Clear the testimony'), syntax: { kfo: '/testimony_clear' } },
];

const MODERATOR: readonly ServerCommand[] = [
  {
    label: msg('Mute a player'),
    syntax: { any: '/mute {id}', tsuserver3: '/mute {ipid}', kfo: '/mute {ipid}' },
  },
  {
    label: msg('Unmute a player'),
    syntax: { any: '/unmute {id}', tsuserver3: '/unmute {ipid}', kfo: '/unmute {ipid}' },
  },
  { label: msg('Mute in OOC'), syntax: { akashi: '/ooc_mute {id}', kfo: '/ooc_mute {id}' } },
  { label: msg('Unmute in OOC'), syntax: { akashi: '/ooc_unmute {id}', kfo: '/ooc_unmute {id}' } },
  {
    label: msg('Block from music'),
    syntax: { akashi: '/block_dj {id}', tsuserver3: '/blockdj {id}', kfo: '/blockdj {id}' },
  },
  {
    label: msg('Allow music again'),
    syntax: { akashi: '/unblock_dj {id}', tsuserver3: '/unblockdj {id}', kfo: '/unblockdj {id}' },
  },
  { label: msg('Announce to the server'), syntax: { any: '/announce {text}' }, asks: msg('Message') },
  { label: msg('List bans'), syntax: { any: '/bans' } },
  { label: msg('Lift a ban'), syntax: { any: '/unban {number}' }, asks: msg('Ban number') },
  { label: msg('Log out'), syntax: { any: '/logout', tsuserver3: '/unmod', kfo: '/unmod' } },
];

export const COMMAND_GROUPS = [
  { label: msg('Area'), commands: AREA },
  { label: msg('Players'), commands: PLAYERS },
  { label: msg('Timers'), commands: TIMERS },
  { label: msg('Testimony'), commands: TESTIMONY },
  { label: msg('Moderator'), commands: MODERATOR },
] as const;
