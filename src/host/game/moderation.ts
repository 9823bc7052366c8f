import { type Role, standingOf } from '../accounts/roles.js';
import { refuse } from '../problems.js';
import type { Court } from './court.js';
import type { Player } from './player.js';
import { requireRole } from './rights.js';
import { covers, describeSanction } from './sanctions.js';

const NO_REASON = 'No reason given.';
const LONGEST_BAN_MS = 100 * 365 * 86_400_000;

function requireAuthority(moderator: Player, target: Player, role: Role = 'junior'): void {
  requireRole(moderator, role);
  if (target === moderator) refuse('You cannot do that to yourself.');
  if (standingOf(target.role) > standingOf(moderator.role))
    refuse(`${target.label} has a higher role than you.`);
}

function report(court: Court, text: string, saved = true): void {
  court.log(text);
  court.announce(
    saved ? text : `${text} It could not be saved, so it ends when the host restarts.`,
    court.moderators,
  );
}

export function kick(court: Court, moderator: Player, target: Player, reason: string): void {
  requireAuthority(moderator, target);
  target.connection.close({ type: 'KK', reason: reason || NO_REASON });
  report(court, `${moderator.label} kicked ${target.label}: ${reason || NO_REASON}`);
}

/** A ban of `Infinity` ms is for good. It also removes the target's other connections. */
export function ban(court: Court, moderator: Player, target: Player, ms: number, reason: string): void {
  requireAuthority(moderator, target, 'moderator');
  const until = ms > LONGEST_BAN_MS ? null : Date.now() + ms;
  const terms = { kind: 'ban', who: target.label, reason: reason || NO_REASON, until } as const;
  void court.sanctions.add(target, terms).then(({ entry, saved }) => {
    for (const player of court.players.values()) {
      if (player === target || (covers(entry, player) && !player.moderator)) {
        player.connection.close({ type: 'KB', reason: describeSanction(entry) });
      }
    }
    report(court, `${moderator.label} banned ${entry.who}: ${describeSanction(entry)}`, saved);
  });
}

export function unban(court: Court, moderator: Player, id: number): void {
  const entry =
    court.sanctions.current().find((other) => other.id === id) ??
    refuse('There is no such ban or mute. /bans lists them.');
  const lifting = court.sanctions.lift((other) => other === entry);
  applyMutes(court);
  void lifting.then((saved) =>
    report(court, `${moderator.label} lifted the ${entry.kind} of ${entry.who}.`, saved),
  );
}

export function mute(court: Court, moderator: Player, target: Player, reason: string): void {
  requireAuthority(moderator, target);
  if (target.muted) refuse(`${target.label} is already muted.`);
  const adding = court.sanctions.add(target, {
    kind: 'mute',
    who: target.label,
    reason: reason || NO_REASON,
    until: null,
  });
  applyMutes(court);
  void adding.then(({ saved }) => report(court, `${moderator.label} muted ${target.label}.`, saved));
}

export function unmute(court: Court, moderator: Player, target: Player): void {
  if (!target.muted) refuse(`${target.label} is not muted.`);
  const lifting = court.sanctions.lift((entry) => entry.kind === 'mute' && covers(entry, target));
  applyMutes(court);
  void lifting.then((saved) => report(court, `${moderator.label} unmuted ${target.label}.`, saved));
}

/** Brings every player into line with the mutes in force. */
export function applyMutes(court: Court): void {
  for (const player of court.players.values()) {
    const entry = player.moderator ? undefined : court.sanctions.against(player, 'mute');
    if (player.muted === (entry !== undefined)) continue;
    player.muted = !player.muted;
    player.area.changed(player);
    player.send({ type: entry ? 'MU' : 'UM', charId: player.charId });
    player.tell(entry ? `A moderator has muted you: ${entry.reason}` : 'You may speak again.');
  }
}
