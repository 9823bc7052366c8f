/** Becoming a moderator, and ceasing to be one. */
import type { Role } from '../accounts/roles.js';
import type { Court } from './court.js';
import { applyMutes } from './moderation.js';
import type { Player } from './player.js';
import { rightsChanged } from './presence.js';
import { rename } from './pretence.js';

/** `account` is absent for one who gave the shared password. */
export function logIn(court: Court, player: Player, role: Role, account?: string): void {
  player.role = role;
  player.account = account;
  court.moderators.add(player);
  player.send({ type: 'AUTH', state: 'logged-in' });
  applyMutes(court);
  rightsChanged(player);
}

export function logOut(court: Court, player: Player): void {
  player.role = undefined;
  player.account = undefined;
  court.moderators.delete(player);
  player.send({ type: 'AUTH', state: 'logged-out' });
  rename(court, player, player.oocName);
  applyMutes(court);
  rightsChanged(player);
}
