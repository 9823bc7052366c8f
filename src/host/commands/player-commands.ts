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

function summarise({ index, name, players, status, lock }: Area): string {
  return `${index}. ${name}: ${players.size} here, ${status.toLowerCase()}${lock === 'FREE' ? '' : `, ${lock.toLowerCase()}`}`;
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
      const name = args.sentence();
      goToArea(
        court,
        player,
        court.areaNamed(name) ?? court.areas[Number(name)] ?? refuse(`There is no area "${name}".`),
      );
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
    run({ player, args }) {
      requireVoice(player);
      const [target, text] = [args.player(), args.sentence()];
      target.send({ type: 'CT', name: `PM from ${player.label}`, text, fromServer: false });
      player.tell(`PM to ${target.label}: ${text}`);
    },
  },
  {
    names: ['g'],
    usage: '<text>',
    summary: 'Speaks to every area.',
    run({ court, player, area, args }) {
      requireVoice(player);
      court.send({
        type: 'CT',
        name: `${player.label} in ${area.name}`,
        text: args.sentence(),
        fromServer: false,
      });
    },
  },
  {
    names: ['need'],
    usage: '<text>',
    summary: 'Tells every area what your case is short of.',
    run({ court, player, area, args }) {
      requireVoice(player);
      court.announce(`${player.label} in ${area.name} needs ${args.sentence()}`);
    },
  },
  {
    names: ['roll'],
    usage: '[sides, or dice such as 2d6]',
    summary: 'Rolls up to 20 dice.',
    run({ player, area, args }) {
      requireVoice(player);
      const [, count = '1', sides = ''] =
        /^(?:([1-9]|1\d|20)?d)?([1-9]\d{0,5})$/i.exec(args.remainder() || '6') ?? args.misused();
      const rolls = Array.from({ length: Number(count) }, () => randomInt(Number(sides)) + 1);
      const total = rolls.length > 1 ? ` = ${rolls.reduce((sum, roll) => sum + roll)}` : '';
      area.announce(`${player.label} rolled ${count}d${sides}: ${rolls.join(' + ')}${total}`);
    },
  },
  {
    names: ['coinflip'],
    summary: 'Flips a coin.',
    run({ player, area }) {
      requireVoice(player);
      area.announce(`${player.label} flipped a coin: ${randomInt(2) ? 'heads' : 'tails'}.`);
    },
  },
];
