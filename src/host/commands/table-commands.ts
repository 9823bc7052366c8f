import { randomInt } from 'node:crypto';
import { rollDice } from '../casing/dice.js';
import { requireParticipant, requireVoice } from '../game/rights.js';
import { inTurn } from '../game/slow-mode.js';
import { refuse } from '../problems.js';
import type { Arguments } from './arguments.js';
import type { Command } from './commands.js';

const roll = (text: string, args: Arguments): string =>
  rollDice(text, (sides) => randomInt(sides) + 1) ?? args.misused();

/** Dice, coins and notecards. */
export const TABLE_COMMANDS: readonly Command[] = [
  {
    names: ['roll', 'r'],
    usage: '[sides, or up to 20 dice such as 2d6+3]',
    summary: 'Rolls dice for all to see.',
    speaks: true,
    run: ({ player, area, args }) => area.announce(`${player.label} rolled ${roll(args.remainder(), args)}`),
  },
  {
    names: ['rollp'],
    usage: '[dice] [to <id>]',
    summary: 'Rolls dice that only you see, and the player whom you name.',
    run({ player, args }) {
      const result = roll(args.before('to'), args);
      if (args.empty) {
        player.tell(`You rolled in private ${result}`);
        return;
      }
      requireVoice(player);
      const witness = args.player();
      inTurn(player, () => {
        if (witness !== player) witness.tell(`${player.label} rolled for your eyes only ${result}`);
        player.tell(`You rolled in private, before ${witness.label}, ${result}`);
      });
    },
  },
  {
    names: ['coinflip'],
    summary: 'Flips a coin.',
    speaks: true,
    run: ({ player, area }) =>
      area.announce(`${player.label} flipped a coin: ${randomInt(2) ? 'heads' : 'tails'}.`),
  },
  {
    names: ['notecard'],
    usage: '[text]',
    summary: 'Writes a card that nobody sees until a CM reveals them all, or shows you yours.',
    run({ player, area, args }) {
      const card = area.notecards.get(player.key);
      if (args.empty) {
        player.tell(card === undefined ? 'You have no notecard here.' : `Your notecard: ${card}`);
        return;
      }
      requireParticipant(player);
      inTurn(player, () => {
        area.notecards.set(player.key, args.sentence());
        area.announce(`${player.label} ${card === undefined ? 'wrote a' : 'changed their'} notecard.`);
      });
    },
  },
  {
    names: ['notecard_clear', 'notecardclear', 'clear_notecard'],
    summary: 'Throws your notecard away.',
    run({ player, area }) {
      if (!area.notecards.delete(player.key)) refuse('You have no notecard here.');
      if (player.muted) player.tell('You threw your notecard away.');
      else area.announce(`${player.label} threw their notecard away.`);
    },
  },
  {
    names: ['notecard_check'],
    summary: 'Lists who has written a notecard, but not what.',
    run({ player, area }) {
      const writers = [...area.players].filter(({ key }) => area.notecards.has(key));
      player.tell(writers.map(({ label }) => label).join('\n') || 'Nobody here has a notecard.');
    },
  },
  {
    names: ['notecard_reveal', 'notecardreveal', 'reveal_notecard'],
    summary: 'Shows everyone the notecards of the players here, and clears them.',
    rank: 'cm',
    run({ player, area }) {
      const rows: string[] = [];
      for (const { key, label, muted } of area.players) {
        const card = area.notecards.get(key);
        if (card === undefined || muted) continue;
        rows.push(`${label}: ${card}`);
        area.notecards.delete(key);
      }
      if (rows.length === 0) refuse('Nobody here has a notecard.');
      area.announce([`${player.label} revealed the notecards.`, ...rows].join('\n'));
    },
  },
];
