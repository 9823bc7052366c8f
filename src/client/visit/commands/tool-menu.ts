import { msg } from '../../../common/i18n.js';
import type { Choice, Tool } from '../../../protocol/dialects/dialect.js';

/** Its words are marked with `msg`. */
export interface MenuTool {
  readonly tool: Tool;
  readonly label: string;
  /** Names the `text` or `number` blank. */
  readonly asks?: string;
  readonly choices?: readonly (readonly [choice: Choice, label: string])[];
}

/** The tools that have no control of their own, by topic. */
export const TOOL_MENU: readonly { readonly label: string; readonly tools: readonly MenuTool[] }[] = [
  {
    label: msg('Area'),
    tools: [
      { tool: 'becomeCm', label: msg('Become CM') },
      { tool: 'stepDown', label: msg('Step down as CM') },
      {
        tool: 'status',
        label: msg('Set the status'),
        choices: [
          ['casing', msg('Casing')],
          ['needsPlayers', msg('Needs players')],
          ['recess', msg('Recess')],
          ['rolePlay', msg('Role-play')],
          ['gaming', msg('Gaming')],
          ['idle', msg('Idle')],
        ],
      },
      { tool: 'lock', label: msg('Lock the area') },
      { tool: 'spectatorsOnly', label: msg('Spectators only') },
      { tool: 'unlock', label: msg('Open the area') },
      {
        tool: 'evidenceMode',
        label: msg('Who may edit evidence'),
        choices: [
          ['everybody', msg('Everybody')],
          ['cms', msg('CMs')],
          ['hidden', msg('CMs, with hidden items')],
          ['moderators', msg('Moderators')],
        ],
      },
      { tool: 'setDocument', label: msg('Set the case document'), asks: msg('Link') },
      { tool: 'clearDocument', label: msg('Clear the case document') },
      { tool: 'listPlayers', label: msg('List who is here') },
    ],
  },
  {
    label: msg('Players'),
    tools: [
      { tool: 'invite', label: msg('Invite') },
      { tool: 'uninvite', label: msg('Take an invitation back') },
      { tool: 'sendOut', label: msg('Send out of the area') },
      { tool: 'moveToSide', label: msg('Move to a side'), asks: msg('Character') },
      { tool: 'addCm', label: msg('Add a CM') },
      { tool: 'removeCm', label: msg('Remove a CM') },
    ],
  },
  {
    label: msg('Timers'),
    tools: [
      { tool: 'startTimer', label: msg('Start a countdown') },
      { tool: 'pauseTimer', label: msg('Pause a timer') },
      { tool: 'resumeTimer', label: msg('Resume a timer') },
      { tool: 'hideTimer', label: msg('Hide a timer') },
    ],
  },
  {
    label: msg('Testimony'),
    tools: [
      { tool: 'record', label: msg('Record a testimony'), asks: msg('Title') },
      { tool: 'addStatement', label: msg('Add a statement'), asks: msg('Statement') },
      { tool: 'stopRecording', label: msg('Stop recording') },
      { tool: 'recordMore', label: msg('Record more') },
      { tool: 'examine', label: msg('Cross-examine') },
      { tool: 'listStatements', label: msg('List the statements') },
      { tool: 'nextStatement', label: msg('Next statement') },
      { tool: 'previousStatement', label: msg('Previous statement') },
      { tool: 'goToStatement', label: msg('Go to a statement'), asks: msg('Statement number') },
      { tool: 'amend', label: msg('Amend a statement'), asks: msg('New words') },
      { tool: 'amendWithNext', label: msg('Amend with my next line') },
      { tool: 'insertNext', label: msg('Insert my next line') },
      { tool: 'removeStatement', label: msg('Remove a statement'), asks: msg('Statement number') },
      { tool: 'clearTestimony', label: msg('Clear the testimony') },
    ],
  },
  {
    label: msg('Moderator'),
    tools: [
      { tool: 'mute', label: msg('Mute a player') },
      { tool: 'unmute', label: msg('Unmute a player') },
      { tool: 'muteOoc', label: msg('Mute in OOC') },
      { tool: 'unmuteOoc', label: msg('Unmute in OOC') },
      { tool: 'blockMusic', label: msg('Block from music') },
      { tool: 'unblockMusic', label: msg('Allow music again') },
      { tool: 'announce', label: msg('Announce to the server'), asks: msg('Message') },
      { tool: 'listBans', label: msg('List bans') },
      { tool: 'unban', label: msg('Lift a ban'), asks: msg('Ban number') },
      { tool: 'logOut', label: msg('Log out') },
    ],
  },
];
