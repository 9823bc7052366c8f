import { exhibitOf, type Exhibit } from '../game/evidence-table.js';
import { audienceOf, revoke } from '../game/grants.js';
import { isWritten, UNKNOWN_AUTHOR } from '../game/secrets.js';
import { refuse } from '../problems.js';
import type { Command } from './commands.js';

export const SECRET_COMMANDS: readonly Command[] = [
  {
    names: ['secrets'],
    usage: '[revoke]',
    summary: 'Lists your hidden evidence here and who sees it, or takes it back from them all.',
    run({ player, area, args }) {
      if (!args.empty) {
        args.choice(['revoke']);
        revoke(player);
      }
      const rows = area.evidence.items.flatMap(({ name, secret }) =>
        secret?.author === player.key ? `${name}: seen by ${audienceOf(player, secret)}.` : [],
      );
      player.tell(rows.join('\n') || 'You have no hidden evidence here.');
    },
  },
  {
    names: ['abandoned'],
    usage: '[clear|give <id>]',
    summary:
      'Counts or deletes hidden evidence whose author is away, or gives a player that which has no author.',
    rank: 'moderator',
    run({ court, player, area, args }) {
      const { items } = area.evidence;
      const present = [...court.players.values(), ...area.absences.managers].map(({ key }) => key);
      const isAbandoned = ({ secret }: Exhibit): boolean =>
        secret !== undefined && isWritten(secret) && !present.includes(secret.author);
      const isAuthorless = ({ secret }: Exhibit): boolean => secret?.author === UNKNOWN_AUTHOR;
      const [abandoned, authorless] = [items.filter(isAbandoned).length, items.filter(isAuthorless).length];
      if (args.empty) {
        player.tell(
          `Hidden items whose author is away: ${abandoned}. Of those, with no author: ${authorless}.`,
        );
        return;
      }
      let deed: string;
      if (args.choice(['clear', 'give']) === 'clear') {
        if (abandoned === 0) refuse('No hidden evidence here is abandoned.');
        area.changeEvidence({ items: items.filter((item) => !isAbandoned(item)) });
        deed = `cleared the abandoned hidden evidence in ${area.name}`;
      } else {
        const heir = args.playerHere(player);
        if (authorless === 0) refuse('All hidden evidence here has an author, and stays theirs.');
        area.changeEvidence({
          items: items.map((item) => (isAuthorless(item) ? exhibitOf(item, heir.key) : item)),
        });
        deed = `gave ${heir.label} the hidden evidence that had no author in ${area.name}`;
      }
      area.announce(`${player.label} ${deed}.`);
      court.log(`${player.label} ${deed}.`);
      court.minutes.note(area, 'moderation', deed, { by: player });
    },
  },
];
