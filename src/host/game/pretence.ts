/** Keeps what players type from passing for the server, a private message or a moderator. */
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { Court } from './court.js';
import { lookOf, plain, wordsOf } from './looks.js';
import type { Player } from './player.js';
import { requireWithin } from './rights.js';

const LINE_BREAK = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;
/** These reorder the text around them, the name before it included. */
const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;

const PLAYER_ID = /\[\s*\d+\s*\]/;
const PRIVATE = /^(pm|dm|privatemessage)(from|to)/;
const RANK = /^(mods?|moderators?|admins?|administrators?)$/;
const RANK_MARK = /[\p{Ps}<]\s*[mм]\s*[\p{Pe}>]/u;
const SERVER = ['server', 'system', 'announcement'];

/** Why this player may not go by this name, if they may not. */
export function pretenceOf(court: Court, player: Player, name: string): string | undefined {
  // Clients put a colon after a name, and servers put tags in brackets, so each part must pass alone.
  const parts = [name, ...plain(name).split(/[:<>\p{Ps}\p{Pe}]/u)].map(lookOf).filter(Boolean);
  if ([court.settings.name, ...SERVER].some((own) => parts.includes(lookOf(own))))
    return "looks like the server's own";
  if (parts.some((part) => PRIVATE.test(part))) return 'looks like a private message';
  if (PLAYER_ID.test(plain(name))) return "holds what looks like a player's id";
  if (player.moderator) return undefined;
  if (court.records.filter.find(name)) return 'holds a word that this server does not allow';
  const ranked = [...parts, ...wordsOf(name)].some((word) => RANK.test(word)) || RANK_MARK.test(plain(name));
  const borrowed = [...court.moderators].some(
    ({ key, oocName }) => key !== player.key && parts.includes(lookOf(oocName)),
  );
  return ranked || borrowed ? "looks like a moderator's" : undefined;
}

/** A name on one line, with nothing in it that moves other text. */
export function tidyName(name: string): string {
  return name
    .replace(REORDERING, '')
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, '')
    .trim();
}

/** Tidies a name that others will see, or refuses it. */
export function honestName(court: Court, player: Player, what: string, typed: string): string {
  requireWithin(LIMITS.name, what, typed);
  const name = tidyName(typed);
  const pretence = name && pretenceOf(court, player, name);
  return pretence ? refuse(`"${name}" ${pretence}. Choose another name.`) : name;
}

/** Marks each further line of a player's text, which could otherwise pass for a new message in a log. */
export function markLines(text: string): string {
  return text.replace(REORDERING, '').replace(LINE_BREAK, '\n| ');
}

/** A name that pretends is left off, and the line that came with it still goes out. */
export function rename(court: Court, player: Player, wanted: string): void {
  requireWithin(LIMITS.name, 'An OOC name', wanted);
  const pretence = wanted && pretenceOf(court, player, wanted);
  if (pretence) player.tell(`The OOC name "${wanted}" ${pretence}, so it is not shown. Choose another.`);
  const name = pretence ? '' : wanted;
  if (name === player.oocName) return;
  player.oocName = name;
  court.publishPlayer(player, 'name');
}
