import { msg } from '../../common/i18n.js';
import { ATHENA } from './athena.js';
import type { CommandRow, Dialect } from './dialect.js';

/** Its hundreds of games and pranks are left to the server's /help. */
const COMMANDS: readonly CommandRow[] = [
  ['8ball', '<question>', msg('Get a random answer')],
  ['add', '', msg('Insert your next line into the testimony')],
  ['areadesc', '[text]', msg('Show or set this area’s description')],
  ['bglist', '', msg('See what scenery is on offer')],
  ['delete', '', msg('Strike the line on show from the testimony')],
  ['examine', '', msg('Play the recorded testimony back')],
  ['forcepos', '<id> <side>', msg('Move a player to a side')],
  ['g', '<text>', msg('Speak to every area')],
  ['ga', '', msg('List the players here')],
  ['gas', '', msg('List the players everywhere')],
  ['getmusic', '', msg('Name the track that is playing')],
  ['kickother', '', msg('Keep only this connection of yours')],
  ['pair', '<id>', msg('Share the stage with someone')],
  ['pause', '', msg('Stop recording or playing the testimony')],
  ['pos', '<side>', msg('Change your side')],
  ['randomchar', '', msg('Take a free character at random')],
  ['register', '<name> <password>', msg('Open an account for yourself')],
  ['resetpass', '<name> <password>', msg('Give a staff account a new password')],
  ['testify', '', msg('Take down what the witness says next')],
  ['unpair', '', msg('Stand alone on the stage again')],
  ['update', '', msg('Replace the statement with your next line')],
];

export const NYATHENA: Dialect = {
  ...ATHENA,
  family: 'Nyathena',
  software: /nyathena/i,
  counts: 'code points',
  lastColor: 9,
  // It kicks or bans for each of these but pings. OOC lines and pings are counted by address, so half is left
  // for a second window.
  rates: {
    packet: { count: 18, ms: 2000 },
    message: { count: 19, ms: 10_000 },
    ooc: { count: 2, ms: 1000 },
    ping: { count: 5, ms: 5000 },
  },
  refuses: [...ATHENA.refuses, 'ooc-repeat'],
  messageSetsSide: false,
  keepsSide: true,
  sides: ['def', 'pro', 'wit', 'jud', 'hld', 'hlp', 'jur', 'sea'],
  putOnSide: /^(?:Position changed|A CM forced your position) to: (\w+)$/,
  givesPlayerId: true,
  movedTo: null,
  privateMessage: ATHENA.privateMessage && {
    ...ATHENA.privateMessage,
    receipt: /^\[PM → \[(?<id>\d+)\] .*?\] .*?: (?<text>.*)/s,
  },
  tools: {
    ...ATHENA.tools,
    // A request for character -1 gets a random one.
    spectate: '/charselect',
    takeSide: '/pos {side}',
    moveToSide: '/forcepos {id} {side}',
  },
  commands: [...ATHENA.commands, ...COMMANDS],
  passwordCommands: [...ATHENA.passwordCommands, 'register', 'resetpass'],
};
