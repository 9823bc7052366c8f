/** Where players are and who they play. */
import { SPECTATOR } from '../../protocol/shared-packets.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import type { Area } from './area.js';
import type { Court } from './court.js';
import { revoke } from './grants.js';
import { silenceOf } from './moderation.js';
import type { Player } from './player.js';

export function arrive(court: Court, player: Player): void {
  const { area } = player;
  player.silence = silenceOf(court, player);
  area.players.add(player);
  player.send(area.takenPacket(), { type: 'DONE' }, ...area.scenePackets(player));
  court.enrol(player);
  court.publishAreas('players');
  if (court.settings.motd) player.tell(court.settings.motd);
  if (court.minutes.disclosure) player.tell(court.minutes.disclosure);
  if (area.description) player.tell(`${area.name}: ${area.description}`);
  startProbation(court, player);
  for (const other of court.areas) {
    const seatHeld = other.absences.hasSeatOf(player);
    if (seatHeld && other !== area) player.tell(`Your CM seat in ${other.name} is waiting for you there.`);
    else resume(court, player, other);
  }
  for (const watcher of area.watchers) watcher.entered?.(player);
  court.log(`${player.label} joined with ${player.software}.`);
}

function startProbation({ records: { lockdown } }: Court, player: Player): void {
  if (lockdown.knows(player.key)) return;
  player.probation = setTimeout(() => {
    if (player.muted) player.probation?.refresh();
    else void lockdown.admit([player.key]);
  }, LIMITS.regularAfterMs).unref();
}

/** `dropped` is for a connection that ended without either side meaning it to. */
export function depart(court: Court, player: Player, dropped: boolean): void {
  clearTimeout(player.probation);
  court.strike(player);
  if (dropped) holdPlaces(court, player);
  leaveArea(court, player);
  for (const area of court.areas) area.invited.delete(player);
  court.publishAreas('players');
  court.log(`${player.label} ${dropped ? 'lost their connection' : 'left'}.`);
}

function holdPlaces(court: Court, player: Player): void {
  for (const area of court.areas) {
    const seated = area.managers.has(player);
    area.absences.hold(player, area, () => {
      if (seated) area.announce(`${player.label} has not come back, and is no longer a CM.`);
      managersChanged(court, area);
    });
    if (seated)
      area.announce(
        `${player.label} lost their connection. Their CM seat is held for ${LIMITS.heldSeatMs / 60_000} minutes.`,
      );
  }
}

/** Gives a player what was held for them in an area. For a seat, they must have entered it. */
function resume(court: Court, player: Player, area: Area): void {
  const absence = area.absences.release(player);
  if (!absence) return;
  if (area.lock !== 'FREE') area.invited.add(player);
  if (!absence.manager) return;
  setManager(court, player, true);
  area.announce(`${player.label} is back as CM.`);
}

/** Moves a player at their own wish. */
export function goToArea(court: Court, player: Player, area: Area): void {
  if (area === player.area) refuse(`You are already in ${area.name}.`);
  if (area.lock === 'LOCKED' && !area.welcomes(player)) refuse(`${area.name} is locked.`);
  if (area.asksPasswordOf(player))
    refuse(`${area.name} has a password. Type /pw ${area.index} and then the password.`);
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
  if (area.description) player.tell(`${area.name}: ${area.description}`);
  if (displaced) player.send({ type: 'DONE' });
  resume(court, player, area);
  for (const watcher of area.watchers) watcher.entered?.(player);
}

function leaveArea(court: Court, player: Player): void {
  const { area } = player;
  area.players.delete(player);
  area.jukebox.withdraw(player.key);
  player.lastLine = undefined;
  if (area.managers.has(player)) setManager(court, player, false);
  if (area.players.size === 0 && !area.hasManager) reopen(court, area);
  // With no secret left the case is over, and its sides must not open those of the author's next one.
  const stays = area.absences.has(player) || [...area.players].some(({ key }) => key === player.key);
  if (!stays && !area.evidence.hasSecretsOf(player.key)) revoke(player);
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
  managersChanged(court, area);
  if (area.players.has(player)) rightsChanged(player);
}

function managersChanged(court: Court, area: Area): void {
  if (!area.hasManager) reopen(court, area);
  court.publishAreas('manager');
}

/** With no CM, nobody would be left to undo what a CM shut. */
function reopen(court: Court, area: Area): void {
  setLock(court, area, 'FREE');
  if (!area.slowMode?.imposed) area.slowMode = undefined;
  if (area.chosenPassword !== undefined) {
    area.chosenPassword = undefined;
    area.admitted.clear();
    court.publishAreas('lock');
  }
  if (area.players.size === 0) endCase(area);
}

/** The next players to come must not find what the last left lying. */
function endCase(area: Area): void {
  area.testimony = undefined;
  area.notecards.clear();
  area.jukebox.clear();
  area.chosenJukebox = undefined;
}

export function rightsChanged(player: Player): void {
  player.send(player.area.controlsPacket(player));
  player.area.changed(player);
}

/** Closing an area invites those who are already in it. */
export function setLock(court: Court, area: Area, lock: Area['lock']): void {
  if (lock === area.lock) return;
  const onlookers = [...area.players].filter((player) => !area.welcomes(player));
  if (lock === 'FREE') {
    area.invited.clear();
    area.absences.forgetGuests();
  } else if (area.lock === 'FREE') {
    for (const player of area.players) area.invited.add(player);
  }
  area.lock = lock;
  for (const player of onlookers) area.changed(player);
  court.publishAreas('lock');
}
