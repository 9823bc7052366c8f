import { randomInt } from 'node:crypto';
import { SPECTATOR } from '../../protocol/shared-packets.js';
import type { Area } from '../game/area.js';
import { goToArea, pickCharacter, setSide } from '../game/presence.js';
import { tidyName } from '../game/pretence.js';
import { requireVoice, requireWithin } from '../game/rights.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import { VERSION } from '../version.js';
import type { Command } from './commands.js';

function summarise({ index, name, players, status, lock, password }: Area): string {
  return `${index}. ${name}: ${players.size} here, ${status.toLowerCase()}${lock === 'FREE' ? '' : `, ${lock.toLowerCase()}`}${password ? ', with a password' : ''}`;
}

function rollCall(area: Area): string {
  const rows = [...area.players].map((player) => {
    const marks = [
      area.managers.has(player) && 'CM',
      player.moderator && 'moderator',
      // Players name their own side, which must not read as one of the marks above.
      player.character && `side ${JSON.stringify(tidyName(player.side))}`,
    ];
    return [player.label, ...marks.filter(Boolean)].join(', ');
  });
  return [summarise(area), ...rows].join('\n');
}

export const PLAYER_COMMANDS: readonly Command[] = [
  {
    names: ['motd'],
    summary: 'Shows the welcome message.',
    run: ({ court, player }) => player.tell(court.settings.motd || 'There is no welcome message.'),
  },
  {
    names: ['about'],
    summary: 'Names the server software.',
    run: ({ player }) => player.tell(`Assize ${VERSION}`),
  },
  {
    names: ['area', 'areas'],
    usage: '[name or number]',
    summary: 'Lists the areas, or goes to one.',
    run({ court, player, args }) {
      if (args.empty) {
        player.tell(court.areas.map(summarise).join('\n'));
        return;
      }
      goToArea(court, player, args.area());
    },
  },
  {
    names: ['getarea', 'ga', 'players'],
    summary: 'Lists the players here, with their ids.',
    run: ({ player, area }) => player.tell(rollCall(area)),
  },
  {
    names: ['getareas', 'gas'],
    summary: 'Lists the players everywhere.',
    run: ({ court, player }) =>
      player.tell(
        court.areas
          .filter(({ players }) => players.size > 0)
          .map(rollCall)
          .join('\n\n'),
      ),
  },
  {
    names: ['pos'],
    usage: '[side]',
    summary: 'Shows or changes your side, such as def, pro, wit or jud.',
    run({ player, args }) {
      requireWithin(LIMITS.label, 'A side', args.remainder());
      if (!args.empty) {
        requireVoice(player);
        setSide(player, args.sentence());
      }
      player.tell(`Your side is ${player.side}.`);
    },
  },
  {
    names: ['switch'],
    usage: '<character>',
    summary: 'Changes your character.',
    run({ court, player, args }) {
      const wanted = args.sentence();
      const charId = court.charIdOf(wanted);
      pickCharacter(court, player, charId >= 0 ? charId : refuse(`There is no character "${wanted}".`));
    },
  },
  {
    names: ['randomchar'],
    summary: 'Gives you a free character at random.',
    run({ court, player, area }) {
      const free = [...court.catalog.characters.keys()].filter((charId) => !area.isTaken(charId));
      pickCharacter(
        court,
        player,
        free[randomInt(free.length || 1)] ?? refuse('Every character is taken here.'),
      );
    },
  },
  {
    names: ['charselect'],
    summary: 'Gives up your character and opens the character list.',
    run({ court, player }) {
      pickCharacter(court, player, SPECTATOR);
      player.send({ type: 'DONE' });
    },
  },
  {
    names: ['pm'],
    usage: '<id> <text>',
    summary: 'Sends a private message.',
    speaks: true,
    run({ player, args }) {
      const [target, text] = [args.player(), args.sentence()];
      target.send({ type: 'CT', name: `PM from ${player.label}`, text, fromServer: false });
      player.tell(`PM to ${target.label}: ${text}`);
    },
  },
  {
    names: ['g'],
    usage: '<text>',
    summary: 'Speaks to every area.',
    speaks: true,
    run({ court, player, area, args }) {
      court.send({
        type: 'CT',
        name: `${player.label} in ${area.name}`,
        text: args.sentence(),
        fromServer: false,
      });
      court.minutes.note(area, 'ooc', `to every area: ${args.sentence()}`, { by: player });
    },
  },
  {
    names: ['need'],
    usage: '<text>',
    summary: 'Tells every area what your case is short of.',
    speaks: true,
    run({ court, player, area, args }) {
      court.announce(`${player.label} in ${area.name} needs ${args.sentence()}`);
      court.minutes.note(area, 'ooc', `needs ${args.sentence()}`, { by: player });
    },
  },
];
