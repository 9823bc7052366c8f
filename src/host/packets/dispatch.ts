import type { ClientPacket, ClientPacketOf } from '../../protocol/client-packets.js';
import { FULL_BAR } from '../../protocol/shared-packets.js';
import type { Commands } from '../commands/commands.js';
import type { Floors } from '../floor/floors.js';
import type { Court } from '../game/court.js';
import { addEvidence, deleteEvidence, editEvidence } from '../game/evidence.js';
import { requireClean } from '../game/filtering.js';
import { ban, kick } from '../game/moderation.js';
import { playTrack } from '../game/music.js';
import type { Player } from '../game/player.js';
import { goToArea, pickCharacter } from '../game/presence.js';
import { markLines } from '../game/pretence.js';
import { requireManager, requireParticipant, requireRole, requireWithin } from '../game/rights.js';
import { inTurn } from '../game/slow-mode.js';
import { LIMITS } from '../limits.js';
import { refuse } from '../problems.js';
import { broadcast } from '../transport/connection.js';
import { speak } from './ic.js';
import { chat } from './ooc.js';

export interface Services {
  readonly court: Court;
  readonly commands: Commands;
  readonly floors: Floors;
}

/** Acts on a packet from a player who has joined, or throws a Refusal. A command may take a while. */
export function dispatch(
  { court, commands, floors }: Services,
  player: Player,
  packet: ClientPacket,
): Promise<void> | void {
  switch (packet.type) {
    case 'CC':
      pickCharacter(court, player, packet.charId);
      return;
    case 'MS':
      speak(court, player, packet.request);
      return;
    case 'CT':
      return chat(court, commands, player, packet.name, packet.text);
    case 'MC':
      moveOrPlay(court, player, packet);
      return;
    case 'HP':
      setPenalty(player, packet);
      return;
    case 'RT':
      showBanner(player, packet);
      return;
    case 'PE':
    case 'EE':
    case 'DE':
      changeEvidence(court, player, packet);
      return;
    case 'ZZ':
      callModerator(court, player, packet);
      return;
    case 'MA':
      return moderate(court, player, packet);
    case 'CASEA':
      advertiseCase(court, player, packet);
      return;
    case 'FLOOR':
      floors.receive(player, packet.payload);
      return;
    case 'SETCASE':
      player.caseRoles = packet.roles;
      return;
    default:
      // Handshake packets, and PW, which unlocks passworded characters where a server has any.
      return;
  }
}

function moveOrPlay(court: Court, player: Player, { name, play }: ClientPacketOf<'MC'>): void {
  const area = court.areaNamed(name);
  if (area) goToArea(court, player, area);
  else playTrack(court, player, name, play ?? {});
}

function changeEvidence(court: Court, player: Player, packet: ClientPacketOf<'PE' | 'EE' | 'DE'>): void {
  if (packet.type !== 'DE') requireClean(court, player, `${packet.item.name}\n${packet.item.description}`);
  if (packet.type === 'PE') addEvidence(player, packet.item);
  else if (packet.type === 'EE') editEvidence(player, packet.index, packet.item);
  else deleteEvidence(player, packet.index);
  // What it says stays out of the log, since it may be a secret.
  const deed = { PE: 'added', EE: 'edited', DE: 'deleted' }[packet.type];
  court.minutes.note(player.area, 'event', `${deed} evidence`, { by: player });
}

function setPenalty(player: Player, { bar, value }: ClientPacketOf<'HP'>): void {
  requireParticipant(player);
  if (value < 0 || value > FULL_BAR) refuse(`A penalty bar runs from 0 to ${FULL_BAR}.`);
  player.area.setPenalty(bar, value);
}

function showBanner(player: Player, packet: ClientPacketOf<'RT'>): void {
  requireParticipant(player);
  requireWithin(LIMITS.label, 'The name of a banner', packet.name);
  player.pace('judging');
  player.area.send(packet);
}

function callModerator(court: Court, player: Player, { reason, playerId }: ClientPacketOf<'ZZ'>): void {
  requireWithin(LIMITS.oocText, 'A reason', reason);
  if (!player.modCalls.take())
    refuse(`You can call a moderator once in ${LIMITS.modCallGapMs / 1000} seconds.`);
  const about = court.players.get(playerId);
  const text = `${player.label} calls from ${player.area.name}${about ? ` about ${about.label}` : ''}: ${markLines(reason) || 'No reason given.'}`;
  const { moderators, minutes } = court;
  const lines = minutes.lastLines(player.area);
  const call = lines.length > 0 ? [text, 'The last lines there:', ...lines].join('\n') : text;
  broadcast(moderators, [{ type: 'ZZ', text: call }]);
  minutes.note(
    player.area,
    'call',
    `${about ? `about ${about.label}: ` : ''}${reason || 'No reason given.'}`,
    { by: player, about },
  );
  court.log(text);
  player.tell(
    moderators.size > 0
      ? 'The moderators have been called.'
      : "No moderator is online. Your call is in the host's log.",
  );
}

function moderate(
  court: Court,
  player: Player,
  { playerId, minutes, reason }: ClientPacketOf<'MA'>,
): Promise<void> | void {
  requireRole(player, 'junior');
  const target = court.players.get(playerId) ?? refuse(`No player has the id ${playerId}.`);
  // AO2-Client 2.11 puts seconds in this field.
  const unitMs = player.software.startsWith('AO2 2.11.') ? 1000 : 60_000;
  if (minutes !== 0) return ban(court, player, target, minutes < 0 ? Infinity : minutes * unitMs, reason);
  kick(court, player, target, reason);
}

function advertiseCase(court: Court, player: Player, { text, roles }: ClientPacketOf<'CASEA'>): void {
  requireManager(player);
  requireWithin(LIMITS.label, 'The title of a case', text);
  player.pace('ooc');
  requireClean(court, player, text);
  const interested = [...court.players.values()].filter(
    ({ caseRoles }) => !caseRoles || caseRoles.some((role) => roles.includes(role)),
  );
  const advert = `${player.label} needs ${roles.join(', ') || 'players'} in ${player.area.name} for ${markLines(text)}`;
  inTurn(player, () => broadcast(interested, [{ type: 'CASEA', text: advert, roles }]));
  court.minutes.note(player.area, 'ooc', `advertised ${text}`, { by: player });
}
