import type { ClientPacket } from '../../protocol/client-packets.js';
import { DIALECTS } from '../../protocol/dialects/list.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import type { AuthState, ServerPacket, ServerPacketOf } from '../../protocol/server-packets.js';
import { FULL_BAR, SPECTATOR, stopsMusic } from '../../protocol/shared-packets.js';
import { confirmMove, enterArea, followMoveNotice, receiveAreas, updateAreas } from './areas.js';
import { receiveEvidence } from './evidence.js';
import { handshake } from './handshake.js';
import { receiveHubs, switchesLists } from './hubs.js';
import { updatePairs, updatePlayers } from './players.js';
import type { Outcome, SessionEvent, SessionState } from './state.js';
import { updateTimer } from './timers.js';

export interface Step {
  readonly state: SessionState;
  readonly send: readonly ClientPacket[];
  readonly events: readonly SessionEvent[];
}

/** Each change copies the player list, so its length is bounded. */
const MOST_PLAYERS = 2000;

function withChange(outcome: Outcome, change: Partial<SessionState>): Outcome {
  return { ...outcome, change: { ...outcome.change, ...change } };
}

/** tsuserver3 refuses a second login, but the first still holds. */
function authorise(state: SessionState, auth: AuthState): Outcome {
  const holds = auth === 'failed' && state.auth === 'logged-in';
  return { change: holds ? {} : { auth }, events: [{ type: 'auth', state: auth }] };
}

function putOnSide(side: string): Outcome {
  return { change: { side }, events: [{ type: 'side', side }] };
}

function hearServer(state: SessionState, text: string, now: number): Outcome {
  const { loginNotices, putOnSide: sideNotice } = state.dialect;
  const auth = Object.hasOwn(loginNotices, text) ? loginNotices[text] : undefined;
  if (auth) return authorise(state, auth);
  const side = sideNotice?.exec(text)?.[1];
  return side === undefined ? followMoveNotice(state, text, now) : putOnSide(side);
}

function hearMessage(state: SessionState, message: IcMessage): Partial<SessionState> {
  const { charId, text } = message;
  const own = charId === state.charId;
  const setsSide = state.dialect.messageSetsSide || state.dialect.keepsSide;
  return {
    pairs: updatePairs(state.pairs, message),
    lastLine: { charId, text },
    lastOwnText: own ? text : state.lastOwnText,
    // Later lines of the player's may be statements played back, on the witness's side.
    side: own && setsSide && state.side === '' ? message.side : state.side,
  };
}

function hearPlayer(state: SessionState, packet: ServerPacketOf<'PR' | 'PU'>, now: number): Outcome {
  const players = updatePlayers(state.players, packet);
  const own = packet.type === 'PU' && packet.field === 'area' && packet.playerId === state.playerId;
  const player = own ? players.get(state.playerId) : undefined;
  return withChange(player ? enterArea(state, player.area, now) : {}, { players });
}

function outcomeOf(state: SessionState, packet: ServerPacket, now: number): Outcome {
  switch (packet.type) {
    case 'CharsCheck':
      return { change: { taken: packet.taken } };
    case 'PV':
      return { change: { charId: packet.charId }, events: [{ type: 'character', charId: packet.charId }] };
    case 'FA':
      return receiveHubs(state, packet.areas) ?? receiveAreas(state, packet.areas, now);
    case 'FM':
      return { change: { music: packet.music } };
    case 'ARUP':
      return { change: { areas: updateAreas(state.areas, packet) } };
    case 'MS':
      return { change: hearMessage(state, packet.message) };
    case 'CT':
      return packet.fromServer
        ? hearServer(state, packet.text, now)
        : { change: { lastOocText: packet.text } };
    case 'MC':
      return packet.channel === 0 ? { change: { track: stopsMusic(packet.track) ? '' : packet.track } } : {};
    case 'BN': {
      const move = confirmMove(state, now);
      const side: SessionEvent[] = packet.side ? [{ type: 'side', side: packet.side }] : [];
      return withChange(
        { ...move, events: [...(move.events ?? []), ...side] },
        // Servers send SD after this only where the sides are limited, and nothing when they no longer are.
        { background: packet.background, sides: state.dialect.sides, side: packet.side || state.side },
      );
    }
    case 'SP':
      return putOnSide(packet.side);
    case 'SD':
      return { change: { sides: packet.sides } };
    case 'LE':
      return receiveEvidence(state, packet.items, now);
    case 'HP':
      if (packet.value < 0 || packet.value > FULL_BAR) return {};
      return { change: { penalties: { ...state.penalties, [packet.bar]: packet.value } } };
    case 'TI': {
      const sentAt = now - state.pingMs / 2;
      const timers = state.timers.map((timer, id) =>
        id === packet.timer ? updateTimer(timer, packet, sentAt) : timer,
      );
      return { change: { timers } };
    }
    case 'JD':
      return { change: { judgeControls: packet.controls } };
    case 'AUTH':
      return authorise(state, packet.state);
    case 'PR':
    case 'PU':
      return hearPlayer(state, packet, now);
    case 'MU':
    case 'UM':
      return packet.charId === -1 || packet.charId === state.charId
        ? { change: { muted: packet.type === 'MU' } }
        : {};
    case 'ST': {
      const { subtheme, reload } = packet;
      return { change: { subtheme }, events: [{ type: 'subtheme', subtheme, reload }] };
    }
    case 'CHECK':
      return state.pingSentAt === null
        ? {}
        : { change: { pingMs: now - state.pingSentAt, pingSentAt: null } };
    case 'KK':
      return { change: { farewell: { kind: 'kicked', reason: packet.reason } } };
    case 'KB':
      return { change: { farewell: { kind: 'banned', reason: packet.reason } } };
    case 'BD': {
      // Ferris-AO kicks with the packet that others turn a newcomer away with.
      const sent = state.phase === 'joined' ? 'kicked' : 'refused';
      // It may come before the server has named itself.
      const kind = DIALECTS.some(({ tooSoon }) => tooSoon?.test(packet.reason)) ? 'flooded' : sent;
      return { change: { farewell: { kind, reason: packet.reason } } };
    }
    case 'BB':
      return { events: [{ type: 'popup', text: packet.text }] };
    case 'ZZ':
      return { events: [{ type: 'modCall', text: packet.text }] };
    case 'CASEA':
      return { events: [{ type: 'caseAlert', text: packet.text, roles: packet.roles }] };
    case 'FLOOR':
      return { events: [{ type: 'floor', payload: packet.payload }] };
    case 'RT':
      return {};
    default:
      return handshake(state, packet);
  }
}

/** Applies a packet from the server. Parts of the state that it leaves alone keep their identity. */
export function reduceSession(state: SessionState, packet: ServerPacket, now: number): Step {
  const { change, send = [], events = [] } = outcomeOf(state, packet, now);
  return { state: change ? { ...state, ...change } : state, send, events };
}

/** Applies a packet that has just left: some requests get no answer that names them. */
export function noteSent(state: SessionState, packet: ClientPacket, now: number): SessionState {
  if (packet.type === 'CC' && packet.charId === SPECTATOR) return { ...state, charId: SPECTATOR };
  if (packet.type === 'MC' && !packet.play && !switchesLists(packet.name)) {
    return { ...state, pendingMove: { name: packet.name, at: now } };
  }
  return packet.type === 'CH' ? { ...state, pingSentAt: now } : state;
}

/** Why a packet must not be acted on, if there is a reason. */
export function objectionTo(state: SessionState, packet: ServerPacket): string | null {
  const joins = packet.type === 'PU' || (packet.type === 'PR' && packet.present);
  if (joins && state.players.size >= MOST_PLAYERS && !state.players.has(packet.playerId))
    return `${packet.type}: more than ${MOST_PLAYERS} players`;
  if (packet.type !== 'MS') return null;
  if (state.phase !== 'joined') return 'MS: sent before DONE';
  if (state.characters.length === 0) return null;
  const { charId } = packet.message;
  return charId < -1 || charId >= state.characters.length ? `MS: no character has the id ${charId}` : null;
}
