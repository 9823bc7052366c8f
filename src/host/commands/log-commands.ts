import type { Court } from '../game/court.js';
import type { Player } from '../game/player.js';
import type { Query } from '../log/chat-log.js';
import { describeEntry, type Entry, TAG, tagOf } from '../log/entry.js';
import { refuse } from '../problems.js';
import type { Command } from './commands.js';

const PAGE = 20;

interface Reading {
  readonly entries: AsyncGenerator<Entry>;
  /** The first of the next page, which shows that there is one. */
  readonly next?: Entry | undefined;
}

/** Each moderator's latest search, where it left off. */
const readings = new WeakMap<Player, Reading>();

async function showPage(player: Player, heading: string, { entries, next }: Reading): Promise<void> {
  const found = next ? [next] : [];
  while (found.length <= PAGE) {
    const result = await entries.next();
    if (result.done) break;
    found.push(result.value);
  }
  readings.set(player, { entries, next: found[PAGE] });
  const rows = found.slice(0, PAGE).reverse().map(describeEntry);
  const more = found.length > PAGE ? ' /more goes further back.' : '';
  player.tell(
    [`${heading}, with times in UTC.${more}`, ...(rows.length > 0 ? rows : ['Nothing was found.'])].join(
      '\n',
    ),
  );
}

function read({ minutes: { chatLog } }: Court, player: Player, heading: string, query: Query): Promise<void> {
  if (chatLog.days === 0) refuse('This server keeps no log.');
  return showPage(player, heading, { entries: chatLog.search(query) });
}

export const LOG_COMMANDS: readonly Command[] = [
  {
    names: ['log'],
    usage: '[area]',
    summary: 'Shows the latest lines of the log of this area, or of another.',
    rank: 'junior',
    run({ court, player, area, args }) {
      // An area that has gone is still in the log.
      const name = args.empty ? area.name : (court.findArea(args.sentence())?.name ?? args.sentence());
      return read(court, player, `The log of ${name}`, {
        words: [name],
        matches: (entry) => entry.area.toLowerCase() === name.toLowerCase(),
      });
    },
  },
  {
    names: ['logsearch'],
    usage: '<words>',
    summary: 'Finds the lines of the log that have all these words, in their text, name, area or date.',
    rank: 'junior',
    run({ court, player, args }) {
      const words = args.sentence().toLowerCase().split(/\s+/);
      return read(court, player, 'Lines with those words', {
        words,
        matches(entry) {
          const line = Object.values(entry).join(' ').toLowerCase();
          return words.every((word) => line.includes(word));
        },
      });
    },
  },
  {
    names: ['history'],
    usage: '<id or tag> [moderation]',
    summary: 'Shows what a player said and did on every visit, and what moderators did about it.',
    rank: 'junior',
    run({ court, player, args }) {
      const tag = TAG.test(args.remainder().split(/\s/)[0] ?? '') ? args.word() : tagOf(args.player());
      const narrow = !args.empty && args.choice(['moderation']);
      return read(court, player, `The history of ${tag}`, {
        words: [tag],
        matches: (entry) => entry.about === tag || (!narrow && entry.tag === tag),
      });
    },
  },
  {
    names: ['modcalls'],
    summary: 'Shows the latest mod calls, with those that came while no moderator was online.',
    rank: 'junior',
    run: ({ court, player }) =>
      read(court, player, 'Mod calls', { words: ['call'], matches: ({ kind }) => kind === 'call' }),
  },
  {
    names: ['more'],
    summary: 'Goes further back in what you last asked of the log.',
    rank: 'junior',
    run({ player }) {
      const reading = readings.get(player);
      return reading?.next ? showPage(player, 'Earlier lines', reading) : refuse('There is no more to show.');
    },
  },
];
