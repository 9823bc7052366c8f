import { ban, kick, mute, unban, unmute } from '../game/moderation.js';
import { describeSanction } from '../game/sanctions.js';
import { parseDuration } from './arguments.js';
import type { Command } from './commands.js';

export const MODERATOR_COMMANDS: readonly Command[] = [
  {
    names: ['mods'],
    summary: 'Lists the moderators who are online.',
    run: ({ court, player }) =>
      player.tell([...court.moderators].map(({ label }) => label).join('\n') || 'No moderator is online.'),
  },
  {
    names: ['kick'],
    usage: '<id> [reason]',
    summary: 'Disconnects a player.',
    rank: 'junior',
    run: ({ court, player, args }) => kick(court, player, args.player(), args.remainder()),
  },
  {
    names: ['ban'],
    usage: '<id> <30m|12h|7d|perma> [reason]',
    summary: "Bans a player's address and computer.",
    rank: 'moderator',
    run({ court, player, args }) {
      const [target, length] = [args.player(), args.word()];
      const ms = /^(perma(nent)?|forever)$/i.test(length)
        ? Infinity
        : (parseDuration(length) ?? args.misused());
      return ban(court, player, target, ms, args.remainder());
    },
  },
  {
    names: ['bans'],
    summary: 'Lists the bans and mutes in force.',
    rank: 'junior',
    run({ court, player }) {
      const rows = court.records.sanctions
        .current()
        .map((entry) => `${entry.kind} of ${entry.who}: ${describeSanction(entry)}`);
      player.tell(rows.join('\n') || 'Nobody is banned or muted.');
    },
  },
  {
    names: ['unban'],
    usage: '<number>',
    summary: 'Lifts a ban or mute, by its number in /bans.',
    rank: 'moderator',
    run: ({ court, player, args }) => unban(court, player, args.number()),
  },
  {
    names: ['mute'],
    usage: '<id> [reason]',
    summary: 'Silences a player, in and out of character.',
    rank: 'junior',
    run: ({ court, player, args }) => mute(court, player, args.player(), args.remainder()),
  },
  {
    names: ['unmute'],
    usage: '<id>',
    summary: 'Lets a player speak again.',
    rank: 'junior',
    run: ({ court, player, args }) => unmute(court, player, args.player()),
  },
  {
    names: ['announce'],
    usage: '<text>',
    summary: 'Speaks to every area as the server.',
    rank: 'moderator',
    run({ court, player, area, args }) {
      court.announce(args.sentence());
      court.minutes.note(area, 'moderation', `announced: ${args.sentence()}`, { by: player });
    },
  },
  {
    names: ['notice'],
    usage: '<text>',
    summary: 'Opens a pop-up for everyone in this area.',
    rank: 'moderator',
    run({ court, player, area, args }) {
      area.send({ type: 'BB', text: args.sentence() });
      court.minutes.note(area, 'moderation', `opened a pop-up: ${args.sentence()}`, { by: player });
    },
  },
  {
    names: ['m'],
    usage: '<text>',
    summary: 'Speaks to the other moderators.',
    rank: 'junior',
    run: ({ court, player, args }) =>
      court.announce(`${player.label} to moderators: ${args.sentence()}`, court.moderators),
  },
];
