import { createHash, timingSafeEqual } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { ban, kick, mute, unban, unmute } from '../game/moderation.js';
import { describeSanction } from '../game/sanctions.js';
import { logIn, logOut } from '../game/staff.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import { Allowance } from '../transport/allowance.js';
import { parseDuration } from './arguments.js';
import type { Command } from './commands.js';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Attempts are counted by address, so reconnecting buys no more of them. */
export function loginCommand(): Command {
  const attempts = new LRUCache<string, Allowance>({ max: 10_000 });
  return {
    names: ['login'],
    usage: '<password>',
    summary: 'Makes you a moderator.',
    run({ court, player, args }) {
      const fail = (reason: string): never => {
        player.send({ type: 'AUTH', state: 'failed' });
        return refuse(reason);
      };
      const password = court.settings.moderator_password;
      if (player.moderator) refuse('You are already logged in.');
      if (password === '') fail('This server has no moderator password, so nobody can log in.');
      const given = args.sentence();
      const { address } = player.connection;
      const allowance = attempts.get(address) ?? new Allowance(LIMITS.loginAttempts, LIMITS.loginRetryMs);
      attempts.set(address, allowance);
      if (!allowance.take()) fail('Too many attempts. Try again in a minute.');
      if (!timingSafeEqual(digest(given), digest(password))) {
        court.log(`${player.label} gave a wrong moderator password.`);
        fail('That is not the password.');
      }
      attempts.delete(address);
      logIn(court, player, 'moderator');
      court.log(`${player.label} logged in as a moderator.`);
    },
  };
}

export const MODERATOR_COMMANDS: readonly Command[] = [
  {
    names: ['mods'],
    summary: 'Lists the moderators who are online.',
    run: ({ court, player }) =>
      player.tell([...court.moderators].map(({ label }) => label).join('\n') || 'No moderator is online.'),
  },
  {
    names: ['logout', 'unmod'],
    summary: 'Makes you an ordinary player again.',
    rank: 'junior',
    run: ({ court, player }) => logOut(court, player),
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
      ban(court, player, target, ms, args.remainder());
    },
  },
  {
    names: ['bans'],
    summary: 'Lists the bans and mutes in force.',
    rank: 'junior',
    run({ court, player }) {
      const rows = court.sanctions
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
    run: ({ court, args }) => court.announce(args.sentence()),
  },
  {
    names: ['notice'],
    usage: '<text>',
    summary: 'Opens a pop-up for everyone in this area.',
    rank: 'moderator',
    run: ({ area, args }) => area.send({ type: 'BB', text: args.sentence() }),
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
