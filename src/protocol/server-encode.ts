import { escapeField, writePacket, type FieldValue } from './frame.js';
import { writeIcMessage } from './ic-codec.js';
import {
  AREA_COLUMNS,
  AUTH_STATES,
  JUDGE_CONTROLS,
  PLAYER_FIELDS,
  TIMER_ACTIONS,
  type ServerPacket,
} from './server-packets.js';
import { writeRoles, writeShared } from './shared-packets.js';

function subfields(...parts: string[]): FieldValue {
  return { raw: parts.map(escapeField).join('&') };
}

function fieldsOf(packet: ServerPacket): readonly FieldValue[] {
  switch (packet.type) {
    case 'decryptor':
      return ['NOENCRYPT'];
    case 'ID':
      return [packet.playerId, packet.software, packet.version];
    case 'PN':
      return [packet.players, packet.maxPlayers, packet.description];
    case 'FL':
      return packet.flags;
    case 'ASS':
      return [packet.url];
    case 'SI':
      return [packet.characters, packet.evidence, packet.music];
    case 'SC':
      return packet.characters.map(({ name, description }) =>
        description ? subfields(name, description) : name,
      );
    case 'SM':
      return [...packet.areas, ...packet.music];
    case 'FA':
      return packet.areas;
    case 'FM':
      return packet.music;
    case 'DONE':
    case 'CHECK':
      return [];
    case 'CharsCheck':
      return packet.taken.map((taken) => (taken ? -1 : 0));
    case 'PV':
      return [packet.playerId, 'CID', packet.charId];
    case 'MS':
      return writeIcMessage(packet.message);
    case 'CT':
      return [packet.name, packet.text, packet.fromServer];
    case 'MC':
      return [packet.track, packet.charId, packet.showname, packet.loop, packet.channel, packet.effects];
    case 'BN':
      return packet.side === null ? [packet.background] : [packet.background, packet.side];
    case 'SP':
      return [packet.side];
    case 'SD':
      return [packet.sides.join('*')];
    case 'LE':
      return packet.items.map(({ name, description, image }) => subfields(name, description, image));
    case 'ARUP':
      return [AREA_COLUMNS.indexOf(packet.column), ...packet.values];
    case 'TI':
      return [packet.timer, TIMER_ACTIONS.indexOf(packet.action), packet.ms];
    case 'JD':
      return [JUDGE_CONTROLS.indexOf(packet.controls) - 1];
    case 'AUTH':
      return [AUTH_STATES.indexOf(packet.state) - 1];
    case 'ZZ':
    case 'BB':
      return [packet.text];
    case 'PR':
      return [packet.playerId, !packet.present];
    case 'PU':
      return [packet.playerId, PLAYER_FIELDS.indexOf(packet.field), packet.value];
    case 'KK':
    case 'KB':
    case 'BD':
      return [packet.reason];
    case 'ST':
      return [packet.subtheme, packet.reload];
    case 'MU':
    case 'UM':
      return [packet.charId];
    case 'CASEA':
      // Clients expect the closing 1 that servers add.
      return [packet.text, ...writeRoles(packet.roles), 1];
    default:
      return writeShared(packet);
  }
}

export function encodeServerPacket(packet: ServerPacket): string {
  return writePacket(packet.type, fieldsOf(packet));
}
