import { applyMutes, report } from '../game/moderation.js';
import { requireRole, requireWithin } from '../game/rights.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import { parseDuration } from './arguments.js';
import type { Command, Invocation } from './commands.js';

const LONGEST_SLOW_MS = 600_000;
const USUAL_LOCKDOWN_MS = 3_600_000;
const LONGEST_LOCKDOWN_MS = 7 * 86_400_000;

async function admit({ court, player, args }: Invocation): Promise<void> {
  const everyone = args.remainder().toLowerCase() === 'all';
  const target = everyone ? undefined : args.player();
  const saving = court.records.lockdown.admit(
    (target ? [target] : [...court.players.values()]).map(({ key }) => key),
  );
  applyMutes(court);
  const deed = `counted ${target?.label ?? 'everyone online'} among the regulars.`;
  report(court, player, deed, { about: target, saved: await saving });
}

/** Ways to quieten a room or a raid, short of removing anyone. */
export const ORDER_COMMANDS: readonly Command[] = [
  {
    names: ['slowmode'],
    usage: '<10s|2m|off> [all]',
    summary: 'Sets the least time between lines from one player. Moderators may add "all", for every area.',
    rank: 'cm',
    run({ court, player, area, args }) {
      const word = args.word().toLowerCase();
      const ms =
        word === 'off' ? 0 : (parseDuration(/^\d+$/.test(word) ? `${word}s` : word) ?? args.misused());
      const everywhere = !args.empty && args.choice(['all']);
      if (everywhere) requireRole(player, 'junior');
      if (ms > LONGEST_SLOW_MS) refuse('Slow mode waits 10 minutes at most.');
      if (area.slowMode?.imposed && !player.moderator) refuse('A moderator set slow mode here.');
      const deed = ms > 0 ? `set slow mode to one line in ${ms / 1000} s` : 'ended slow mode';
      for (const each of everywhere ? court.areas : [area])
        each.slowMode = ms > 0 ? { ms, imposed: player.moderator } : undefined;
      if (everywhere) court.announce(`${player.label} ${deed} everywhere.`);
      else area.announce(`${player.label} ${deed}.`);
      if (everywhere) court.minutes.note(area, 'moderation', `${deed} everywhere.`, { by: player });
    },
  },
  {
    names: ['filter'],
    usage: '[add|remove <word>]',
    summary: 'Lists the words that may not be said, or changes them. A * stands for any letters.',
    rank: 'moderator',
    async run({ court, player, args }) {
      const {
        settings,
        records: { filter },
      } = court;
      if (args.empty) {
        const all = [...settings.filtered_words, ...filter.added];
        player.tell(all.length > 0 ? `Filtered: ${all.join(', ')}` : 'No word is filtered.');
        return;
      }
      const [order, word] = [
        args.choice(['add', 'remove']),
        args.sentence().toLowerCase().replace(/\s+/g, ' '),
      ];
      requireWithin(LIMITS.name, 'A filtered word', word);
      if (!/[\p{L}\p{N}]/u.test(word)) refuse('A filtered word needs a letter or a digit.');
      if (settings.filtered_words.some((other) => other.toLowerCase() === word))
        refuse("That word is in the host's settings file, and is changed there.");
      const others = filter.added.filter((other) => other !== word);
      if (order === 'remove' && others.length === filter.added.length) refuse('That word is not filtered.');
      if (others.length >= LIMITS.filteredWords)
        refuse(`Moderators may add ${LIMITS.filteredWords} words at most.`);
      const saved = await filter.replace(order === 'add' ? [...others, word] : others);
      report(court, player, `${order === 'add' ? 'filtered' : 'stopped filtering'} "${word}".`, { saved });
    },
  },
  {
    names: ['lockdown'],
    usage: '[30m|off|add <id>|add all]',
    summary: 'For a raid: turns away all but regulars for an hour, and silences the newcomers who are in.',
    rank: 'moderator',
    async run(invocation) {
      const { court, player, args } = invocation;
      const { lockdown } = court.records;
      // In a raid two moderators may both type it, so the second must not undo the first.
      if (args.empty && lockdown.on)
        refuse(`The lockdown has ${lockdown.minutesLeft} min left. /lockdown off ends it.`);
      const word = args.empty ? 'on' : args.word().toLowerCase();
      if (word === 'add' || word === 'whitelist') return admit(invocation);
      const ms =
        word === 'off' ? 0 : word === 'on' ? USUAL_LOCKDOWN_MS : (parseDuration(word) ?? args.misused());
      if (ms > LONGEST_LOCKDOWN_MS) refuse('A lockdown lasts a week at most.');
      const saving = lockdown.last(ms);
      applyMutes(court);
      const silenced = [...court.players.values()].filter(({ key }) => lockdown.bars(key)).length;
      const deed = lockdown.on
        ? `locked the server down for ${lockdown.minutesLeft} min. Newcomers silenced: ${silenced}.`
        : 'ended the lockdown.';
      report(court, player, deed, { saved: await saving });
    },
  },
];
