import { type Role, standingOf } from '../accounts/roles.js';
import { refuse } from '../problems.js';
import type { Court } from './court.js';
import type { Player } from './player.js';
import { requireRole } from './rights.js';
import { covers, describeSanction } from './sanctions.js';

const NO_REASON = 'No reason given.';
const LONGEST_BAN_MS = 100 * 365 * 86_400_000;
const LOCKED_DOWN = 'The server is locked down for now, so newcomers cannot speak. A moderator can let you.';

function requireAuthority(moderator: Player, target: Player, role: Role = 'junior'): void {
  requireRole(moderator, role);
  if (target === moderator) refuse('You cannot do that to yourself.');
  if (standingOf(target.role) > standingOf(moderator.role))
    refuse(`${target.label} has a higher role than you.`);
}

/** Logs what a moderator did, and tells them all. */
export function report(
  court: Court,
  moderator: Player,
  deed: string,
  {
    about,
    saved = true,
  }: { about?: Pick<Player, 'identity'> & Partial<Pick<Player, 'area'>>; saved?: boolean } = {},
): void {
  const text = `${moderator.label} ${deed}`;
  court.log(text);
  court.minutes.note(about?.area ?? moderator.area, 'moderation', deed, { by: moderator, about });
  court.announce(
    saved ? text : `${text} It could not be saved, so it ends when the host restarts.`,
    court.moderators,
  );
}

export function kick(court: Court, moderator: Player, target: Player, reason: string): void {
  requireAuthority(moderator, target);
  target.connection.close({ type: 'KK', reason: reason || NO_REASON });
  report(court, moderator, `kicked ${target.label}: ${reason || NO_REASON}`, { about: target });
}

/** A ban of `Infinity` ms is for good. It also removes the target's other connections. */
export async function ban(
  court: Court,
  moderator: Player,
  target: Player,
  ms: number,
  reason: string,
): Promise<void> {
  requireAuthority(moderator, target, 'moderator');
  const until = ms > LONGEST_BAN_MS ? null : Date.now() + ms;
  const terms = { kind: 'ban', who: target.label, reason: reason || NO_REASON, until } as const;
  const { entry, saved } = await court.records.sanctions.add(target, terms);
  for (const player of court.players.values()) {
    if (player === target || (covers(entry, player) && !player.moderator))
      player.connection.close({ type: 'KB', reason: describeSanction(entry) });
  }
  report(court, moderator, `banned ${entry.who}: ${describeSanction(entry)}`, { about: target, saved });
}

export async function unban(court: Court, moderator: Player, id: number): Promise<void> {
  const { sanctions } = court.records;
  const entry =
    sanctions.current().find((other) => other.id === id) ??
    refuse('There is no such ban or mute. /bans lists them.');
  const lifting = sanctions.lift((other) => other === entry);
  applyMutes(court);
  report(court, moderator, `lifted the ${entry.kind} of ${entry.who}.`, {
    about: entry,
    saved: await lifting,
  });
}

export async function mute(court: Court, moderator: Player, target: Player, reason: string): Promise<void> {
  requireAuthority(moderator, target);
  const { sanctions } = court.records;
  if (sanctions.against(target, 'mute')) refuse(`${target.label} is already muted.`);
  const adding = sanctions.add(target, {
    kind: 'mute',
    who: target.label,
    reason: reason || NO_REASON,
    until: null,
  });
  applyMutes(court);
  const { saved } = await adding;
  report(court, moderator, `muted ${target.label}${reason ? `: ${reason}` : '.'}`, { about: target, saved });
}

export async function unmute(court: Court, moderator: Player, target: Player): Promise<void> {
  const { sanctions } = court.records;
  if (!sanctions.against(target, 'mute'))
    refuse(
      `${target.label} is not muted.${target.muted ? ` /lockdown add ${target.id} lets them speak.` : ''}`,
    );
  const lifting = sanctions.lift((entry) => entry.kind === 'mute' && covers(entry, target));
  applyMutes(court);
  report(court, moderator, `unmuted ${target.label}.`, { about: target, saved: await lifting });
}

/** Why a player may not speak, if they may not. */
export function silenceOf({ records: { sanctions, lockdown } }: Court, player: Player): string | undefined {
  if (player.moderator) return undefined;
  const entry = sanctions.against(player, 'mute');
  if (entry) return `A moderator has muted you: ${entry.reason}`;
  return lockdown.bars(player.key) ? LOCKED_DOWN : undefined;
}

/** Brings every player into line with the mutes and the lockdown in force. */
export function applyMutes(court: Court): void {
  for (const player of court.players.values()) {
    const silence = silenceOf(court, player);
    if (silence === player.silence) continue;
    player.silence = silence;
    if (player.muted) player.area.jukebox.withdraw(player.key);
    player.area.changed(player);
    player.send({ type: player.muted ? 'MU' : 'UM', charId: player.charId });
    player.tell(silence ?? 'You may speak again.');
  }
}
