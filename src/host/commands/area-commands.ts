import { STOP_TRACK } from '../../protocol/shared-packets.js';
import { CHANNEL } from '../../protocol/track-packet.js';
import { foldCase } from '../base/fold-case.js';
import { STATUSES } from '../game/area.js';
import { swapEvidence } from '../game/evidence.js';
import { playTrack } from '../game/music.js';
import { requireSteward } from '../game/rights.js';
import { refuse } from '../problems.js';
import { parseDuration } from './arguments.js';
import type { Command } from './commands.js';

const LONGEST_TIMER_MS = 86_400_000;

/** What anyone may change until the area has a CM. */
export const AREA_COMMANDS: readonly Command[] = [
  {
    names: ['bg', 'background'],
    usage: '[name]',
    summary: 'Shows or changes the background.',
    run({ court, player, area, args }) {
      if (args.empty) {
        player.tell(`The background is ${area.background}.`);
        return;
      }
      requireSteward(player);
      const wanted = args.sentence();
      const listed = court.catalog.backgrounds.find((name) => foldCase(name) === foldCase(wanted));
      area.background =
        listed ??
        (area.isManagedBy(player) ? wanted : refuse(`There is no background "${wanted}". /bgs lists them.`));
      area.send(...area.backgroundPackets());
      area.announce(`${player.label} changed the background to ${area.background}.`, player);
    },
  },
  {
    names: ['bgs', 'backgrounds'],
    summary: 'Lists the backgrounds.',
    run: ({ court, player }) =>
      player.tell(court.catalog.backgrounds.join(', ') || 'This server lists no backgrounds.'),
  },
  {
    names: ['play'],
    usage: '<track>',
    summary: 'Plays a listed track. CMs may give any file or URL.',
    run: ({ court, player, args }) => playTrack(court, player, args.sentence(), {}),
  },
  {
    names: ['ambience', 'play_ambience'],
    usage: '[track]',
    summary: 'Loops a track under the music, or stops it.',
    run({ court, player, args }) {
      requireSteward(player);
      playTrack(court, player, args.remainder() || STOP_TRACK, { channel: CHANNEL.ambience });
    },
  },
  {
    names: ['currentmusic'],
    summary: 'Names the track that is playing.',
    run({ player, area }) {
      const track = area.tracks[CHANNEL.music];
      player.tell(track === STOP_TRACK ? 'No music is playing.' : `Now playing: ${track}`);
    },
  },
  {
    names: ['status'],
    usage: '<idle|lfp|casing|recess|rp|gaming>',
    summary: 'Sets what the area list says is going on.',
    run({ court, player, area, args }) {
      requireSteward(player);
      const status = args.choice([...STATUSES, 'lfp']);
      area.status = status === 'lfp' ? 'LOOKING-FOR-PLAYERS' : status;
      court.publishAreas('status');
      area.announce(`${player.label} set the status to ${area.status.toLowerCase()}.`);
    },
  },
  {
    names: ['doc'],
    usage: '[link or text]',
    summary: 'Shows or sets the case document.',
    run({ player, area, args }) {
      if (args.empty) {
        player.tell(area.document ? `Case document: ${area.document}` : 'This area has no case document.');
        return;
      }
      requireSteward(player);
      area.document = args.sentence();
      area.announce(`${player.label} changed the case document. /doc shows it.`);
    },
  },
  {
    names: ['cleardoc'],
    summary: 'Removes the case document.',
    run({ player, area }) {
      requireSteward(player);
      area.document = '';
      area.announce(`${player.label} removed the case document.`);
    },
  },
  {
    names: ['evidence_swap'],
    usage: '<position> <position>',
    summary: 'Swaps two pieces of evidence, counting from 0.',
    run: ({ player, args }) => swapEvidence(player, args.number(), args.number()),
  },
  {
    names: ['timer'],
    usage: '<0-4> [5m|1:30|start|pause|hide]',
    summary: 'Shows a countdown, or starts, pauses or hides it.',
    run({ player, area, args }) {
      const timer = area.timers[args.number()] ?? args.misused();
      if (args.empty) {
        player.tell(`That timer has ${Math.ceil(timer.remaining / 1000)} s left.`);
        return;
      }
      requireSteward(player);
      const order = args.word().toLowerCase();
      if (order === 'start') timer.run();
      else if (order === 'pause' || order === 'stop') timer.pause();
      else if (order === 'hide' || order === 'unset') timer.hide();
      else {
        const ms = parseDuration(order) ?? args.misused();
        timer.run(ms < LONGEST_TIMER_MS ? ms : refuse('A timer runs for less than a day.'));
      }
      area.send(...timer.packets());
    },
  },
];
