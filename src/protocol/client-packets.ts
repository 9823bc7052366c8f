/** What a client sends. `type` is the header on the wire. */
import type { Features } from './features.js';
import {
  decodeFrame,
  escapeField,
  writePacket,
  type Decoded,
  type Decoders,
  type Fields,
  type FieldValue,
} from './frame.js';
import { readIcRequest, writeIcRequest } from './ic-codec.js';
import type { IcRequest } from './ic-message.js';
import type { Dialect } from './dialects/dialect.js';
import {
  readRoles,
  SHARED_DECODERS,
  writeRoles,
  writeShared,
  type CaseRole,
  type Evidence,
  type SharedPacket,
} from './shared-packets.js';

export type ClientPacket =
  | SharedPacket
  | { type: 'HI'; hardwareId: string }
  | { type: 'ID'; software: string; version: string }
  /** Asks to join; then for the characters, the areas and music, and to enter. */
  | { type: 'askchaa' }
  | { type: 'RC' }
  | { type: 'RM' }
  | { type: 'RD' }
  | { type: 'PW'; password: string }
  /** Picks a character; -1 spectates. */
  | { type: 'CC'; playerId: number; charId: number; hardwareId: string }
  | { type: 'MS'; request: IcRequest }
  | { type: 'CT'; name: string; text: string }
  /** Plays a track or, given an area's name, moves there. `play` is null in the short form used for areas. */
  | { type: 'MC'; name: string; charId: number; play: { showname: string; effects: number } | null }
  /** Adds, edits and deletes evidence. Indexes count from 0. */
  | { type: 'PE'; item: Evidence }
  | { type: 'EE'; index: number; item: Evidence }
  | { type: 'DE'; index: number }
  /** Calls a moderator; `playerId` is whom it is about, or -1. */
  | { type: 'ZZ'; reason: string; playerId: number }
  /** 0 minutes kicks, and -1 bans for good. */
  | { type: 'MA'; playerId: number; minutes: number; reason: string }
  | { type: 'CH'; charId: number }
  | { type: 'SETCASE'; cases: string; caseManager: boolean; roles: readonly CaseRole[] };

export type ClientPacketOf<T extends ClientPacket['type']> = Extract<ClientPacket, { type: T }>;

/** What is known of the server being written to. */
export interface Addressee {
  readonly features: Features;
  readonly dialect: Dialect;
}

function readItem(f: Fields, first: number): Evidence {
  return { name: f.text(first), description: f.text(first + 1), image: f.text(first + 2) };
}

const DECODERS: Decoders<ClientPacket> = {
  ...SHARED_DECODERS,
  HI: (f) => ({ hardwareId: f.text(0) }),
  ID: (f) => ({ software: f.text(0), version: f.text(1, '') }),
  askchaa: () => ({}),
  RC: () => ({}),
  RM: () => ({}),
  RD: () => ({}),
  PW: (f) => ({ password: f.text(0, '') }),
  CC: (f) => ({ playerId: f.integer(0, 0), charId: f.integer(1), hardwareId: f.text(2, '') }),
  MS: (f) => ({ request: readIcRequest(f) }),
  CT: (f) => ({ name: f.text(0), text: f.text(1) }),
  MC: (f) => ({
    name: f.text(0),
    charId: f.integer(1),
    play: f.length > 2 ? { showname: f.text(2), effects: f.integer(3, 0) } : null,
  }),
  PE: (f) => ({ item: readItem(f, 0) }),
  EE: (f) => ({ index: f.integer(0), item: readItem(f, 1) }),
  DE: (f) => ({ index: f.integer(0) }),
  ZZ: (f) => ({ reason: f.text(0, ''), playerId: f.integer(1, -1) }),
  MA: (f) => ({ playerId: f.integer(0), minutes: f.integer(1), reason: f.text(2, '') }),
  CH: (f) => ({ charId: f.integer(0, -1) }),
  SETCASE: (f) => ({ cases: f.text(0), caseManager: f.flag(1), roles: readRoles(f, 2) }),
};

export function decodeClientFrame(frame: string): Decoded<ClientPacket>[] {
  return decodeFrame(frame, DECODERS, undefined);
}

function musicFields(packet: ClientPacketOf<'MC'>, { features, dialect }: Addressee): FieldValue[] {
  const name = dialect.rawAmpersandInLists
    ? { raw: packet.name.split('&').map(escapeField).join('&') }
    : packet.name;
  if (!packet.play || !features.has('cccc_ic_support')) return [name, packet.charId];
  return [
    name,
    packet.charId,
    packet.play.showname,
    ...(features.has('effects') ? [packet.play.effects] : []),
  ];
}

function fieldsOf(packet: ClientPacket, server: Addressee): FieldValue[] {
  switch (packet.type) {
    case 'askchaa':
    case 'RC':
    case 'RM':
    case 'RD':
      return [];
    case 'HI':
      return [packet.hardwareId];
    case 'ID':
      return [packet.software, packet.version];
    case 'PW':
      return [packet.password];
    case 'CC':
      return [packet.playerId, packet.charId, packet.hardwareId];
    case 'MS':
      return writeIcRequest(packet.request, server.features);
    case 'CT':
      return [packet.name, packet.text];
    case 'MC':
      return musicFields(packet, server);
    case 'PE':
      return [packet.item.name, packet.item.description, packet.item.image];
    case 'EE':
      return [packet.index, packet.item.name, packet.item.description, packet.item.image];
    case 'DE':
      return [packet.index];
    case 'ZZ':
      return server.features.has('modcall_reason') ? [packet.reason, packet.playerId] : [];
    case 'MA':
      return [packet.playerId, packet.minutes, packet.reason];
    case 'CH':
      return [packet.charId];
    case 'SETCASE':
      return [packet.cases, packet.caseManager, ...writeRoles(packet.roles)];
    default:
      return writeShared(packet);
  }
}

export function encodeClientPacket(packet: ClientPacket, server: Addressee): string {
  return writePacket(packet.type, fieldsOf(packet, server));
}
