/** Where players are and who they play. */
import { SPECTATOR } from '../../protocol/shared-packets.js';
import { refuse } from '../problems.js';
import type { Area } from './area.js';
import type { Court } from './court.js';
import type { Player } from './player.js';

export function arrive(court: Court, player: Player): void {
  const { area } = player;
  player.muted = court.sanctions.against(player, 'mute') !== undefined;
  area.players.add(player);
  player.send(area.takenPacket(), { type: 'DONE' }, ...area.scenePackets(player));
  court.enrol(player);
  court.publishAreas('players');
  if (court.settings.motd) player.tell(court.settings.motd);
  for (const watcher of area.watchers) watcher.entered?.(player);
  court.log(`${player.label} joined with ${player.software}.`);
}

export function depart(court: Court, player: Player): void {
  court.strike(player);
  leaveArea(court, player);
  for (const area of court.areas) area.invited.delete(player);
  court.publishAreas('players');
  court.log(`${player.label} left.`);
}

/** Moves a player at their own wish. */
export function goToArea(court: Court, player: Player, area: Area): void {
  if (area === player.area) refuse(`You are already in ${area.name}.`);
  if (area.lock === 'LOCKED' && !area.invited.has(player) && !player.moderator)
    refuse(`${area.name} is locked.`);
  player.pace('moving');
  moveToArea(court, player, area);
}

export function moveToArea(court: Court, player: Player, area: Area): void {
  leaveArea(court, player);
  const displaced = area.isTaken(player.charId) ? player.character : undefined;
  player.area = area;
  if (displaced) assign(court, player, SPECTATOR);
  area.players.add(player);
  court.publishPlayer(player, 'area');
  if (player.character) area.send(area.takenPacket());
  else player.send(area.takenPacket());
  player.send(...area.scenePackets(player));
  court.publishAreas('players');
  player.tell(
    `You are now in ${area.name}.${displaced ? ` ${displaced.name} is taken here, so pick again.` : ''}`,
  );
  if (displaced) player.send({ type: 'DONE' });
  for (const watcher of area.watchers) watcher.entered?.(player);
}

function leaveArea(court: Court, player: Player): void {
  const { area } = player;
  area.players.delete(player);
  player.lastLine = undefined;
  if (area.managers.has(player)) setManager(court, player, false);
  if (area.players.size === 0) setLock(court, area, 'FREE');
  if (player.character) area.send(area.takenPacket());
  for (const watcher of area.watchers) watcher.left?.(player);
}

export function pickCharacter(court: Court, player: Player, charId: number): void {
  const { area } = player;
  const character = court.catalog.characters[charId];
  if (!character && charId !== SPECTATOR) refuse(`There is no character number ${charId}.`);
  player.pace('moving');
  if (charId === player.charId) {
    player.send({ type: 'PV', playerId: player.id, charId });
    return;
  }
  if (character && area.isTaken(charId)) refuse(`${character.name} is taken in this area.`);
  assign(court, player, charId);
  area.send(area.takenPacket());
  if (player.muted && character) player.send({ type: 'MU', charId });
  area.changed(player);
}

function assign(court: Court, player: Player, charId: number): void {
  player.charId = charId;
  player.character = court.catalog.characters[charId];
  player.side = player.character?.side ?? player.side;
  player.lastLine = undefined;
  player.send({ type: 'PV', playerId: player.id, charId });
  court.publishPlayer(player, 'character');
}

/** Changes a player's side from the host's end, and has their client follow. */
export function setSide(player: Player, side: string): void {
  if (side === player.side) return;
  player.side = side;
  player.send({ type: 'SP', side });
  player.area.changed(player);
}

export function setManager(court: Court, player: Player, manages: boolean): void {
  const { area } = player;
  if (manages) area.managers.add(player);
  else area.managers.delete(player);
  // Nobody would be left to open the area again.
  if (area.managers.size === 0) setLock(court, area, 'FREE');
  court.publishAreas('manager');
  if (area.players.has(player)) rightsChanged(player);
}

export function rightsChanged(player: Player): void {
  player.send(player.area.controlsPacket(player));
  player.area.changed(player);
}

/** Closing an area invites those who are already in it. */
export function setLock(court: Court, area: Area, lock: Area['lock']): void {
  if (lock === area.lock) return;
  if (lock === 'FREE') area.invited.clear();
  else if (area.lock === 'FREE') for (const player of area.players) area.invited.add(player);
  area.lock = lock;
  court.publishAreas('lock');
}
