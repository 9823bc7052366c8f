import { isSameSecret } from '../accounts/password-hash.js';
import type { Area } from '../game/area.js';
import { Attempts } from '../game/attempts.js';
import type { Court } from '../game/court.js';
import { goToArea } from '../game/presence.js';
import { requireSteward, requireWithin } from '../game/rights.js';
import { inTurn } from '../game/slow-mode.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { Arguments } from './arguments.js';
import type { Command, Invocation } from './commands.js';

/** Both may have spaces, so the area is the longest run of first words that names one. */
function areaAndPassword(court: Court, args: Arguments): [Area, string] {
  const text = args.sentence();
  for (const gap of [...text.matchAll(/\s+/g)].reverse()) {
    const area = court.findArea(text.slice(0, gap.index));
    if (area) return [area, text.slice(gap.index).trim()];
  }
  return args.misused();
}

function describe({ player, area }: Invocation, description: string): void {
  requireSteward(player);
  const deed = description ? `described this area: ${description}` : 'removed the description.';
  inTurn(player, () => {
    area.chosenDescription = description;
    area.announce(`${player.label} ${deed}`, player);
  });
}

/** What a player meets on the way into an area. The names are KFO-Server's, then the others'. */
export function doorCommands(): Command[] {
  const attempts = new Attempts();
  return [
    {
      names: ['desc', 'areadesc', 'areamessage'],
      usage: '[text]',
      summary: 'Shows or sets the description that players read on entering.',
      run(invocation) {
        const { player, area, args } = invocation;
        if (args.empty)
          player.tell(
            area.description ? `${area.name}: ${area.description}` : 'This area has no description.',
          );
        else describe(invocation, args.sentence());
      },
    },
    {
      names: ['desc_clear', 'clearmessage'],
      summary: 'Removes the description.',
      run: (invocation) => describe(invocation, ''),
    },
    {
      names: ['setpw', 'setpassword'],
      usage: '[password]',
      summary: 'Gives this area a password until its last CM goes, or removes it.',
      rank: 'cm',
      run({ court, player, area, args }) {
        if (area === court.areas[0]) refuse('Everyone arrives in this area, so it stays open.');
        if (area.setup.password) refuse("This area's password is set in the host's settings.");
        // KFO-Server has the area's number first.
        const password = args.remainder().replace(new RegExp(`^${area.index}(\\s+|$)`), '');
        requireWithin(LIMITS.label, 'A password', password);
        area.chosenPassword = password || undefined;
        area.admitted.clear();
        for (const { key } of area.players) area.admitted.set(key, password);
        court.publishAreas('lock');
        area.announce(
          password
            ? `${player.label} gave this area a password. Others come in with /pw, the number ${area.index} and the password.`
            : `${player.label} removed this area's password.`,
        );
      },
    },
    {
      names: ['pw'],
      usage: '<area> <password>',
      summary: 'Enters an area that has a password.',
      run({ court, player, args }) {
        const [area, given] = areaAndPassword(court, args);
        const password = area.password ?? refuse(`${area.name} has no password.`);
        const wasRight = attempts.spend(player);
        if (!isSameSecret(given, password)) refuse(`That is not the password of ${area.name}.`);
        wasRight();
        area.admitted.set(player.key, password);
        goToArea(court, player, area);
      },
    },
  ];
}
