import type { Area } from '../game/area.js';
import { requireParticipant, requireSteward } from '../game/rights.js';
import { refuse } from '../problems.js';
import type { Command } from './commands.js';

function requireJukebox({ jukeboxOn }: Area): void {
  if (!jukeboxOn) refuse('The jukebox is off here. /jukebox_toggle turns it on.');
}

export const JUKEBOX_COMMANDS: readonly Command[] = [
  {
    names: ['jukebox'],
    summary: 'Shows what the jukebox is playing, and what is to come.',
    run({ player, area }) {
      requireJukebox(area);
      const { playing, waiting } = area.jukebox;
      const rows = [...(playing ? [playing] : []), ...waiting].map(
        ({ track, who }, index) => `${index === 0 ? 'Now' : index}: ${track}, for ${who}`,
      );
      player.tell(rows.join('\n') || 'The jukebox is empty. Pick a track to add it.');
    },
  },
  {
    names: ['jukebox_toggle', 'togglejukebox'],
    summary: 'Turns the jukebox on or off. While it is on, the tracks that players pick take turns.',
    run({ player, area }) {
      requireSteward(player);
      area.chosenJukebox = !area.jukeboxOn;
      area.jukebox.clear();
      area.announce(
        `${player.label} turned the jukebox ${area.jukeboxOn ? 'on. Pick a track to add it' : 'off'}.`,
      );
    },
  },
  {
    names: ['jukebox_skip', 'jukeboxskip'],
    summary: "Moves on to the jukebox's next track. You may always skip your own.",
    run({ player, area }) {
      requireJukebox(area);
      const { jukebox } = area;
      if (jukebox.playing?.key === player.key) requireParticipant(player);
      else requireSteward(player);
      if (jukebox.waiting.length === 0) refuse('No other track is waiting.');
      area.announce(`${player.label} skipped a track.`);
      jukebox.skip();
    },
  },
];
