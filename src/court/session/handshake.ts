import { featuresOf } from '../../protocol/features.js';
import { ASSIZE_SOFTWARE } from '../../protocol/dialects/assize.js';
import { dialectOf } from '../../protocol/dialects/list.js';
import type { ServerPacketOf } from '../../protocol/server-packets.js';
import { replaceAreas } from './areas.js';
import type { Outcome, SessionState } from './state.js';

/** Servers choose their behaviour by this number, so it is the AO2 release whose protocol we speak. */
const PROTOCOL_VERSION = '2.11.0';

export type HandshakePacket = ServerPacketOf<
  'decryptor' | 'ID' | 'PN' | 'FL' | 'ASS' | 'SI' | 'SC' | 'SM' | 'DONE'
>;

/** KFO-Server sends `None` when it has no asset address. */
function assetUrlOf(text: string): string | null {
  const url = text.trim();
  if (!/^https?:\/\/\S/i.test(url)) return null;
  return url.endsWith('/') ? url : `${url}/`;
}

/** PN and FL come in either order; whichever is first starts the loading. */
function askToJoin(state: SessionState, change: Partial<SessionState>): Outcome {
  if (state.phase !== 'greeting') return { change };
  return { change: { ...change, phase: 'loading' }, send: [{ type: 'askchaa' }] };
}

/** Lists can be sent again during play, when they need no answer. */
export function handshake(state: SessionState, packet: HandshakePacket): Outcome {
  const loading = state.phase === 'loading';
  switch (packet.type) {
    case 'decryptor':
      return state.phase === 'greeting' ? { send: [{ type: 'HI', hardwareId: state.hardwareId }] } : {};
    case 'ID': {
      const { playerId, software, version } = packet;
      return {
        change: {
          playerId,
          dialect: dialectOf(software, version),
          server: { ...state.server, software, version },
        },
        send:
          state.playerId < 0 ? [{ type: 'ID', software: ASSIZE_SOFTWARE, version: PROTOCOL_VERSION }] : [],
      };
    }
    case 'PN': {
      const { players, maxPlayers, description } = packet;
      return askToJoin(state, { server: { ...state.server, players, maxPlayers, description } });
    }
    case 'FL': {
      const lacks: readonly string[] = state.dialect.lacks;
      return askToJoin(state, { features: featuresOf(packet.flags.filter((flag) => !lacks.includes(flag))) });
    }
    case 'ASS': {
      const url = assetUrlOf(packet.url);
      if (url === state.server.assetUrl) return {};
      return { change: { server: { ...state.server, assetUrl: url } }, events: [{ type: 'assetUrl', url }] };
    }
    case 'SI':
      return { send: loading ? [{ type: 'RC' }] : [] };
    case 'SC':
      return { change: { characters: packet.characters, taken: [] }, send: loading ? [{ type: 'RM' }] : [] };
    case 'SM':
      return {
        change: { ...replaceAreas(state, packet.areas), music: packet.music },
        send: loading ? [{ type: 'RD' }] : [],
      };
    case 'DONE':
      return state.phase === 'joined'
        ? { change: { charId: null }, events: [{ type: 'character', charId: null }] }
        : { change: { phase: 'joined' }, events: [{ type: 'joined' }] };
  }
}
