import type { Features } from './features.js';
import { decodeFrame, unescapeField, type Decoded, type Decoders } from './frame.js';
import { readIcMessage } from './ic-codec.js';
import {
  AREA_COLUMNS,
  AUTH_STATES,
  JUDGE_CONTROLS,
  PLAYER_FIELDS,
  TIMER_ACTIONS,
  type CharacterSlot,
  type ServerPacket,
} from './server-packets.js';
import { SHARED_DECODERS, type Evidence } from './shared-packets.js';

/** An ampersand with a space on each side is prose that akashi left unescaped. */
const SEPARATOR_OUTSIDE_PROSE = /(?<! )&|&(?! )/;

/** A broken item keeps its place, because evidence is named by its position. */
function readEvidence(field: string): Evidence {
  // Demos escape the separators too.
  const entry = field.includes('&') ? field : field.replaceAll('<and>', '&');
  const careful = entry.split(SEPARATOR_OUTSIDE_PROSE);
  const [name = '', ...rest] = (careful.length >= 3 ? careful : entry.split('&')).map(unescapeField);
  const image = rest.length > 1 ? (rest.pop() ?? '') : '';
  return { name, description: rest.join('&'), image };
}

function readCharacter(field: string): CharacterSlot {
  // Only a demo has an entry that ends in an escaped separator.
  const entry = field.endsWith('<and>') && !field.includes('&') ? field.replaceAll('<and>', '&') : field;
  const [name = '', description = ''] = entry.split(SEPARATOR_OUTSIDE_PROSE).map(unescapeField);
  return { name, description };
}

/** The music starts with the category that comes just before the first sound file. */
function splitAreasFromMusic(entries: string[]): { areas: string[]; music: string[] } {
  const firstTrack = entries.findIndex((entry) => /\.(wav|mp3|mp4|ogg|opus)$/i.test(entry));
  const start = firstTrack < 0 ? entries.length : Math.max(0, firstTrack - 1);
  return { areas: entries.slice(0, start), music: entries.slice(start) };
}

const DECODERS: Decoders<ServerPacket, Features> = {
  ...SHARED_DECODERS,
  decryptor: () => ({}),
  ID: (f) => ({ playerId: f.integer(0, 0), software: f.text(1, ''), version: f.text(2, '') }),
  PN: (f) => ({ players: f.integer(0), maxPlayers: f.integer(1, 0), description: f.text(2, '') }),
  FL: (f) => ({ flags: f.list() }),
  ASS: (f) => ({ url: f.text(0) }),
  SI: (f) => ({ characters: f.integer(0, 0), evidence: f.integer(1, 0), music: f.integer(2, 0) }),
  SC: (f) => ({ characters: f.list().length === 0 ? [] : f.raw.map(readCharacter) }),
  SM: (f) => splitAreasFromMusic(f.list()),
  FA: (f) => ({ areas: f.list() }),
  FM: (f) => ({ music: f.list() }),
  DONE: () => ({}),
  // Ferris-AO leaves the sign out.
  CharsCheck: (f) => ({ taken: f.list().map((mark) => mark === '-1' || mark === '1') }),
  PV: (f) => ({ playerId: f.integer(0, 0), charId: f.integer(2) }),
  MS: (f, features) => ({ message: readIcMessage(f, features) }),
  CT: (f) => ({ name: f.text(0), text: f.text(1), fromServer: f.flag(2) }),
  MC: (f) => ({
    track: f.text(0),
    charId: f.integer(1, -1),
    showname: f.text(2, ''),
    loop: f.flag(3),
    channel: f.integer(4, 0),
    effects: f.integer(5, 0),
  }),
  BN: (f) => ({ background: f.text(0), side: f.length > 1 ? f.text(1) : null }),
  SP: (f) => ({ side: f.text(0) }),
  SD: (f) => ({ sides: f.text(0).split('*').filter(Boolean) }),
  LE: (f) => ({ items: f.list().length === 0 ? [] : f.raw.map(readEvidence) }),
  ARUP: (f) => ({ column: f.choice(0, AREA_COLUMNS), values: f.list().slice(1) }),
  TI: (f) => ({ timer: f.integer(0), action: f.choice(1, TIMER_ACTIONS), ms: f.integer(2, 0) }),
  JD: (f) => ({ controls: f.choice(0, JUDGE_CONTROLS, -1) }),
  AUTH: (f) => ({ state: f.choice(0, AUTH_STATES, -1) }),
  ZZ: (f) => ({ text: f.text(0) }),
  PR: (f) => ({ playerId: f.integer(0), present: f.choice(1, [true, false]) }),
  PU: (f) => ({ playerId: f.integer(0), field: f.choice(1, PLAYER_FIELDS), value: f.text(2) }),
  KK: (f) => ({ reason: f.text(0, '') }),
  KB: (f) => ({ reason: f.text(0, '') }),
  BD: (f) => ({ reason: f.text(0, '') }),
  BB: (f) => ({ text: f.text(0) }),
  CHECK: () => ({}),
  ST: (f) => ({ subtheme: f.text(0), reload: f.flag(1) }),
  MU: (f) => ({ charId: f.integer(0) }),
  UM: (f) => ({ charId: f.integer(0) }),
};

export function decodeServerFrame(frame: string, features: Features): Decoded<ServerPacket>[] {
  return decodeFrame(frame, DECODERS, features);
}
