/** Checks that refuse, saying why, unless a player may go ahead. */
import { type Role, ROLE_HOLDERS, standingOf } from '../accounts/roles.js';
import { refuse } from '../problems.js';
import type { Player } from './player.js';

export function requireVoice(player: Player): void {
  if (player.silence !== undefined) refuse(player.silence);
}

export function requireWelcome(player: Player): void {
  requireVoice(player);
  if (!player.area.welcomes(player))
    refuse('Only invited players may take part in this area. Ask a CM for /invite.');
}

/** For whatever the whole area would see or hear. */
export function requireParticipant(player: Player): void {
  requireVoice(player);
  if (!player.character && !player.area.isManagedBy(player))
    refuse('Spectators only watch. Pick a character first.');
  requireWelcome(player);
}

export function requireManager(player: Player): void {
  requireVoice(player);
  if (player.area.isManagedBy(player)) return;
  refuse(`Only this area's CMs may do that.${player.area.hasManager ? '' : ' Type /cm to become one.'}`);
}

/** For what is anyone's to change until a CM takes charge. */
export function requireSteward(player: Player): void {
  if (player.area.hasManager) requireManager(player);
  else requireParticipant(player);
}

export function requireRole(player: Player, role: Role): void {
  if (standingOf(player.role) < standingOf(role))
    refuse(`Only ${ROLE_HOLDERS[player.moderator ? role : 'junior']} may do that.`);
}

export function requireWithin(limit: number, what: string, text: string): void {
  if (text.length > limit) refuse(`${what} may have ${limit} characters, and this has ${text.length}.`);
}
