import type { Command } from '../commands/commands.js';
import { requireManager, requireParticipant, requireWelcome } from '../game/rights.js';
import type { Floors } from './floors.js';

/** The jury's vote, for players on any client. */
export function juryCommands(floors: Floors): Command[] {
  return [
    {
      names: ['jury'],
      summary: "Starts a vote on the floor's verdict plates. For CMs and whoever is at the judge's seat.",
      run({ player, area }) {
        if (player.side === 'jud') requireParticipant(player);
        else requireManager(player);
        floors.enqueue(area, { type: 'startGame', game: 'jury' });
      },
    },
    {
      names: ['vote'],
      usage: '<guilty|not-guilty>',
      summary: 'Walks you to a verdict plate, where the jury vote counts you.',
      run({ player, area, args }) {
        requireWelcome(player);
        const [, not] = /^(not[\s-]*)?guilty$/i.exec(args.sentence()) ?? args.misused();
        floors.enqueue(area, { type: 'vote', player: player.id, vote: not ? 'not guilty' : 'guilty' });
      },
    },
  ];
}
