import { BLANK_MESSAGE } from '../../protocol/ic-message.js';
import { BANNERS } from '../../protocol/shared-packets.js';
import { plainText } from '../../content/markup.js';
import type { TestimonyShelf } from '../casing/testimony-shelf.js';
import { Testimony } from '../casing/testimony.js';
import type { Area } from '../game/area.js';
import type { Player } from '../game/player.js';
import { pretenceOf, tidyName } from '../game/pretence.js';
import { entitle, goTo, replay } from '../game/recorder.js';
import { requireManager, requireParticipant, requireWithin } from '../game/rights.js';
import { inTurn } from '../game/slow-mode.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { Arguments } from './arguments.js';
import type { Command } from './commands.js';

function testimonyOf({ area: { testimony }, key }: Player): Testimony {
  if (!testimony) refuse('There is no testimony here. A CM records one with /testify.');
  if ((testimony.sealedBy ?? key) !== key) refuse('The CM who loaded this testimony has not played it yet.');
  return testimony;
}

function withStatements(player: Player): Testimony {
  const testimony = testimonyOf(player);
  return testimony.count > 0 ? testimony : refuse('The testimony has no statements yet.');
}

function requireNoRecording({ testimony }: Area): void {
  if (testimony?.phase === 'recording' && testimony.count > 0)
    refuse('A testimony is being recorded. End it with /pause first.');
}

function nameFrom(args: Arguments): string {
  const name = tidyName(args.sentence()).toLowerCase();
  requireWithin(LIMITS.name, 'The name of a testimony', name);
  return name || args.misused();
}

function list(testimony: Testimony): string {
  return testimony.lines
    .map(({ message: { text, showname, character } }, number) => {
      const words = tidyName(plainText(text).replace(/\s+/g, ' '));
      if (number === 0) return words;
      return `${number === testimony.at ? '> ' : ''}${number}. ${tidyName(showname || character)}: ${words}`;
    })
    .join('\n');
}

/** The names are akashi's, then KFO-Server's. */
export const TESTIMONY_COMMANDS: readonly Command[] = [
  {
    names: ['testify', 'testimony_start'],
    usage: '[title]',
    summary: 'Records a new testimony: a title, or else the next IC line, then all that the witness says.',
    rank: 'cm',
    speaks: true,
    run({ court, player, area, args }) {
      requireNoRecording(area);
      requireWithin(LIMITS.icText, 'A title', args.remainder());
      const testimony = (area.testimony = new Testimony());
      area.announce(
        `${player.label} is recording a testimony.${args.empty ? ' The next IC line is its title.' : ''} /pause ends it.`,
      );
      if (args.empty) return;
      const title = { ...BLANK_MESSAGE, character: player.character?.name ?? '', text: args.sentence() };
      area.speak(entitle(player, testimony, title));
      court.minutes.note(area, 'event', `gave the title ${title.text}`, { by: player });
    },
  },
  {
    names: ['pause', 'end'],
    summary: 'Ends the recording or the cross-examination, and keeps the testimony.',
    rank: 'cm',
    run({ player, area }) {
      const testimony = testimonyOf(player);
      if (testimony.phase === 'paused') refuse('The testimony is already paused.');
      testimony.pause();
      if (testimony.lines.length === 0) area.testimony = undefined;
      area.send({ type: 'RT', ...BANNERS['end-testimony'] });
      area.announce(`${player.label} paused the testimony. /examine starts the cross-examination.`);
    },
  },
  {
    names: ['testimony_continue'],
    summary: 'Records further statements at the end of the testimony.',
    rank: 'cm',
    run({ player, area }) {
      const testimony = testimonyOf(player);
      testimony.requireRoom();
      testimony.begin('recording');
      area.send({ type: 'RT', ...BANNERS.testimony });
      area.announce(`${player.label} is recording more of the testimony. /pause ends it.`);
    },
  },
  {
    names: ['examine'],
    summary: 'Starts the cross-examination. In IC, > and < then step, = repeats and >3 jumps.',
    rank: 'cm',
    run({ court, player, area }) {
      const testimony = withStatements(player);
      testimony.begin('examining');
      area.send({ type: 'RT', ...BANNERS['cross-examination'] });
      if (testimony.lines[0]) replay(court, area, testimony.lines[0]);
      area.announce(`${player.label} began the cross-examination. Say > or < in IC to step through it.`);
    },
  },
  {
    names: ['testimony'],
    usage: '[number]',
    summary: 'Lists the statements, or goes to one.',
    run({ court, player, args }) {
      const testimony = withStatements(player);
      if (args.empty) {
        player.tell(list(testimony));
        return;
      }
      requireParticipant(player);
      if (testimony.phase !== 'examining') refuse('A CM starts the cross-examination with /examine.');
      inTurn(player, () => goTo(court, player, testimony, args.number()));
    },
  },
  {
    names: ['update', 'amend', 'testimony_amend'],
    usage: '[number text]',
    summary:
      "Replaces the statement on show with the witness's next line or yours, or rewords one by number.",
    rank: 'cm',
    run({ court, player, area, args }) {
      const testimony = withStatements(player);
      if (args.empty) {
        testimony.statement(testimony.at);
        awaitLine(player, testimony, 'update', `replaces statement ${testimony.at}`);
        return;
      }
      const [number, text] = [args.number(), args.sentence()];
      requireWithin(LIMITS.icText, 'A statement', text);
      const old = testimony.statement(number);
      // Otherwise a CM could put words in a moderator's mouth.
      const { showname, character } = old.message;
      const pretence = pretenceOf(court, player, showname || character);
      if (pretence) refuse(`The name on that statement ${pretence}, so you cannot reword it.`);
      testimony.replace(number, { ...old, message: { ...old.message, text } });
      area.announce(`${player.label} amended statement ${number}.`);
    },
  },
  {
    names: ['add', 'insert'],
    summary: "Inserts the witness's next line, or yours, after the statement on show.",
    rank: 'cm',
    run({ player }) {
      const testimony = withStatements(player);
      testimony.requireRoom();
      awaitLine(player, testimony, 'add', `becomes statement ${testimony.at + 1}`);
    },
  },
  {
    names: ['delete', 'testimony_remove'],
    usage: '[number]',
    summary: 'Strikes the statement on show, or one by number.',
    rank: 'cm',
    run({ player, area, args }) {
      const testimony = withStatements(player);
      const number = args.empty ? testimony.at : args.number();
      testimony.remove(number);
      area.announce(`${player.label} struck statement ${number}.`);
    },
  },
  {
    names: ['testimony_swap'],
    usage: '<number> <number>',
    summary: 'Swaps two statements.',
    rank: 'cm',
    run({ player, area, args }) {
      const [first, second] = [args.number(), args.number()];
      withStatements(player).swap(first, second);
      area.announce(`${player.label} swapped statements ${first} and ${second}.`);
    },
  },
  {
    names: ['testimony_clear'],
    summary: 'Removes the testimony.',
    rank: 'cm',
    run({ player, area }) {
      if (area.testimony?.phase === 'recording') area.send({ type: 'RT', ...BANNERS['end-testimony'] });
      area.testimony = undefined;
      area.announce(`${player.label} cleared the testimony.`);
    },
  },
];

function awaitLine(player: Player, testimony: Testimony, change: 'update' | 'add', effect: string): void {
  testimony.awaited = { change, by: player.key };
  player.area.announce(`The next IC line from the witness or from ${player.label} ${effect}.`);
}

export function shelfCommands(shelf: TestimonyShelf): Command[] {
  const unless = (saved: boolean): string =>
    saved ? '' : ' The host could not write that to its disk, so it may not outlast a restart.';
  return [
    {
      names: ['savetestimony'],
      usage: '<name>',
      summary: 'Keeps the testimony on the server, for you alone to load.',
      rank: 'cm',
      async run({ player, args }) {
        const name = nameFrom(args);
        const saved = await shelf.put(player.key, name, withStatements(player).lines);
        player.tell(`Saved. /loadtestimony ${name} brings it back.${unless(saved)}`);
      },
    },
    {
      names: ['loadtestimony'],
      usage: '[name]',
      summary: 'Lists the testimonies that you saved, or loads one. Nobody else sees it until you play it.',
      run({ player, area, args }) {
        if (args.empty) {
          player.tell(shelf.namesOf(player.key).join('\n') || 'You have saved no testimony.');
          return;
        }
        requireManager(player);
        requireNoRecording(area);
        area.testimony = new Testimony(shelf.take(player.key, nameFrom(args)), player.key);
        area.testimony.pause();
        area.announce(`${player.label} loaded a testimony. /examine starts the cross-examination.`);
      },
    },
    {
      names: ['deletetestimony'],
      usage: '<name>',
      summary: 'Deletes a testimony that you saved.',
      async run({ player, args }) {
        player.tell(`Deleted.${unless(await shelf.discard(player.key, nameFrom(args)))}`);
      },
    },
  ];
}
