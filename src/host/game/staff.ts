/** Becoming a moderator, and ceasing to be one. */
import type { Account, Accounts } from '../accounts/accounts.js';
import type { Role } from '../accounts/roles.js';
import type { Court } from './court.js';
import { applyMutes } from './moderation.js';
import type { Player } from './player.js';
import { rightsChanged } from './presence.js';
import { rename } from './pretence.js';

/** `account` is absent for one who gave the shared password. */
export function logIn(court: Court, player: Player, role: Role, account?: Account): void {
  player.role = role;
  player.account = account;
  court.moderators.add(player);
  if (!court.records.lockdown.knows(player.key)) void court.records.lockdown.admit([player.key]);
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

/** Brings those who are logged in into line with the accounts. A closed account or a new password logs them out. */
export async function followAccounts(court: Court, accounts: Accounts): Promise<void> {
  // A file that cannot be read is reported, and changes nobody.
  const all = await accounts.list().catch(() => undefined);
  if (!all) return;
  for (const player of [...court.moderators]) {
    const { account: old } = player;
    if (!old) continue;
    const account = all.find(({ name, scrypt }) => name === old.name && scrypt.key === old.scrypt.key);
    if (!account) {
      logOut(court, player);
      player.tell('Your account was closed or has a new password, so you are logged out.');
    } else if (account.role !== player.role) {
      logIn(court, player, account.role, account);
      player.tell(`Your role is now ${account.role}.`);
    }
  }
}

/** Follows what changes without a command: the accounts' file and the lockdown's end. Gives the way to stop. */
export function keepWatch(court: Court): () => void {
  const { accounts, lockdown } = court.records;
  lockdown.onEnd = () => {
    applyMutes(court);
    court.announce('The lockdown has run its time.', court.moderators);
  };
  const stopWatching = accounts.watch(() => void followAccounts(court, accounts));
  return () => {
    stopWatching();
    lockdown.close();
  };
}
