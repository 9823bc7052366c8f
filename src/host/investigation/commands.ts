import { witnessName } from '../../case/place-plan.js';
import type { Witness } from '../../case/places.js';
import { MAX_LIMIT_SECONDS } from '../../room/case-messages.js';
import { parseDuration } from '../commands/arguments.js';
import type { Command } from '../commands/commands.js';
import type { Area } from '../game/area.js';
import type { Player } from '../game/player.js';
import { requireManager, requireParticipant, requireSteward } from '../game/rights.js';
import { refuse } from '../problems.js';
import type { Investigation } from './investigation.js';
import { matching } from './matching.js';
import { go } from './moving.js';
import { askForHint, enlist, grant, hint, proceed, setLimit } from './oversight.js';
import { search, thingCalled } from './searching.js';
import { show, talk, witnessCalled } from './talking.js';
import { describePlace, describeStandings, standingsFor } from './views.js';

const witnessesMatching = (inquiry: Investigation, player: Player, typed: string): Witness[] =>
  matching(inquiry.placeOf(player).witnesses, (witness) => witnessName(inquiry.troupe.value, witness), typed);

/** The witness whose name the words begin with, and the rest. A lone witness need not be named. */
function addressed(inquiry: Investigation, player: Player, typed: string): [Witness, string] {
  const { witnesses } = inquiry.placeOf(player);
  const words = typed.replace(/^to\s+/i, '').split(/\s+/);
  for (let count = words.length; count > 0; count--) {
    const name = words.slice(0, count).join(' ');
    if (witnessesMatching(inquiry, player, name).length > 0)
      return [witnessCalled(inquiry, player, name), words.slice(count).join(' ')];
  }
  const [only, other] = witnesses;
  return only && !other ? [only, typed] : [witnessCalled(inquiry, player, typed), ''];
}

/** Investigations, for players on any client. */
export function investigationCommands(underWayIn: (area: Area) => Investigation | undefined): Command[] {
  const around = ({ area }: Player): Investigation =>
    underWayIn(area) ?? refuse('No investigation is under way here.');
  const playedBy = (player: Player): Investigation => {
    requireParticipant(player);
    return around(player);
  };
  return [
    {
      names: ['look'],
      summary: 'Describes the place that you are investigating, and lists what you can do there.',
      run: ({ player }) => player.tell(describePlace(around(player), player)),
    },
    {
      names: ['search'],
      usage: '<thing>',
      summary: 'Walks you up to something, and searches it.',
      run({ player, args }) {
        const inquiry = playedBy(player);
        search(inquiry, player, thingCalled(inquiry, player, args.sentence()));
      },
    },
    {
      names: ['talk', 'ask'],
      usage: '<name> [topic]',
      summary: 'Walks you up to a witness, and lists their topics or asks about one.',
      run({ player, args }) {
        const inquiry = playedBy(player);
        const [witness, topic] = addressed(inquiry, player, args.remainder());
        talk(inquiry, player, witness, topic.replace(/^about\s+/i, ''));
      },
    },
    {
      names: ['show'],
      usage: '<name> <evidence>',
      summary: 'Shows a witness some evidence. "/show Salt to Cook" works too.',
      run({ player, args }) {
        const inquiry = playedBy(player);
        const typed = args.sentence();
        const [, what = '', whom = ''] = /^(.+)\s+to\s+(.+)$/is.exec(typed) ?? [];
        const turned = witnessesMatching(inquiry, player, whom).length > 0;
        const [witness, evidence] = addressed(inquiry, player, turned ? `${whom} ${what}` : typed);
        show(inquiry, player, witness, evidence || args.misused());
      },
    },
    {
      names: ['go'],
      usage: '<place>',
      summary: 'Takes you to another place of the investigation.',
      run: ({ player, args }) => go(around(player), player, args.remainder()),
    },
    {
      names: ['hint'],
      usage: '[side] [text]',
      summary: 'Asks for a hint. A CM names a side, which gets these words or else its next step.',
      speaks: true,
      run({ player, args }) {
        if (!args.empty) requireManager(player);
        if (args.empty) askForHint(playedBy(player), player);
        else hint(around(player), player, args.word(), args.remainder());
      },
    },
    {
      names: ['proceed'],
      summary: 'Ends the investigation. For CMs, or for anyone in a scene that waits for no clue.',
      run({ player }) {
        requireSteward(player);
        proceed(around(player), player);
      },
    },
    {
      names: ['finds'],
      summary: 'Lists who has found what.',
      rank: 'cm',
      run: ({ player }) => player.tell(describeStandings(standingsFor(around(player), player))),
    },
    {
      names: ['grant'],
      usage: '<side> [clue]',
      summary: 'Gives a side this clue, or else the next that it needs.',
      rank: 'cm',
      run: ({ player, args }) => grant(around(player), player, args.word(), args.remainder()),
    },
    {
      names: ['enlist'],
      usage: '<side|none> <id>',
      summary: 'Has a player investigate for a side from now on, or for none.',
      rank: 'cm',
      run({ player, args }) {
        const side = args.word();
        enlist(around(player), player, args.playerHere(player), side);
      },
    },
    {
      names: ['limit'],
      usage: '<10m|off>',
      summary: 'Sets or lifts the time limit of the investigation.',
      rank: 'cm',
      run({ player, args }) {
        const word = args.word();
        const seconds = /^off$/i.test(word) ? 0 : (parseDuration(word) ?? args.misused()) / 1000;
        setLimit(
          around(player),
          player,
          seconds <= MAX_LIMIT_SECONDS ? seconds : refuse('A time limit is a day at most.'),
        );
      },
    },
  ];
}
