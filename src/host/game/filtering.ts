import { refuse } from '../problems.js';
import type { Court } from './court.js';
import type { Player } from './player.js';

/** Refuses a filtered word. The log gets neither it nor the text, which may be private. */
export function requireClean(court: Court, player: Player, text: string): void {
  const word = player.moderator ? undefined : court.records.filter.find(text);
  if (word === undefined) return;
  court.minutes.note(player.area, 'moderation', 'was stopped by the word filter', {
    by: player,
    about: player,
  });
  refuse(`This server does not allow the word "${word}", so that was not sent.`);
}
