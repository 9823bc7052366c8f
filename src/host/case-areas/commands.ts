import { foldCase } from '../base/fold-case.js';
import type { Command } from '../commands/commands.js';
import { honestName } from '../game/pretence.js';
import { requireVoice } from '../game/rights.js';
import { isPlayersSecret } from '../game/secrets.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { CaseAreas } from './case-areas.js';

export function caseAreaCommands(caseAreas: CaseAreas): Command[] {
  return [
    {
      names: ['area_create'],
      usage: '<name>',
      summary: 'Makes an area for your case, in which you are CM. It goes when it is empty.',
      rank: 'cm',
      speaks: true,
      async run({ court, player, area, args }) {
        const name = honestName(court, player, "An area's name", args.sentence()).replace(/\s+/g, ' ');
        // Areas and tracks share a packet, and /area takes a number.
        const isTrack =
          /\.\w+$/.test(name) || court.catalog.music.some((track) => foldCase(track) === foldCase(name));
        if (isTrack || !/^[\p{L}\p{N}]/u.test(name) || !Number.isNaN(Number(name)))
          refuse("An area's name starts with a letter or digit, and is neither a number nor like a track's.");
        const made = await caseAreas.make(name, player.key, area);
        area.announce(`${player.label} made the area ${name}. /area ${made.index} goes there.`, player);
        player.tell(
          `It goes when its last player leaves, or ${LIMITS.caseAreaMs / 60_000} minutes later if it holds evidence.`,
        );
      },
    },
    {
      names: ['area_remove'],
      usage: '[area]',
      summary: 'Removes an area that you made, with its evidence. Moderators may remove any that a CM made.',
      async run({ player, area: here, args }) {
        const area = args.empty ? here : args.area();
        if (area.maker === undefined) refuse(`${area.name} is in the host's settings, so it stays.`);
        if (!player.moderator) {
          requireVoice(player);
          if (area.maker !== player.key) refuse('Only the CM who made it, or a moderator, may remove it.');
          if (area.evidence.items.some((item) => isPlayersSecret(item) && item.secret?.author !== player.key))
            refuse('Someone else has hidden evidence there, so only a moderator may do that.');
        }
        area.announce(`${player.label} removed ${area.name}.`);
        if (area !== here) player.tell(`You removed ${area.name}.`);
        await caseAreas.remove(area);
      },
    },
  ];
}
