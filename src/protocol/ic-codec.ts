/** The two layouts of MS. The server inserts four partner fields, so indexes differ from 17 on. */
import type { Feature, Features } from './features.js';
import { Fields, MalformedPacket, type FieldValue } from './frame.js';
import {
  readEffect,
  readFrameMarks,
  readOffset,
  readPair,
  readShout,
  readSound,
  writeEffect,
  writeFrameMarks,
  writeOffset,
  writePair,
  writeShout,
} from './ic-fields.js';
import {
  type Companion,
  DESK_MODS,
  type EmoteMod,
  type IcLine,
  type IcMessage,
  type IcRequest,
} from './ic-message.js';

export const REQUIRED_FIELDS = 15;
const EMOTE_MODS: readonly EmoteMod[] = [0, 1, 1, 0, 6, 5, 6];

/** Where a layout keeps the offset, and the run of ten fields that starts with `immediate`. */
interface Layout {
  readonly offset: number;
  readonly tail: number;
}

function readLine(fields: Fields, { offset, tail }: Layout): IcLine {
  if (fields.length < REQUIRED_FIELDS) {
    throw new MalformedPacket(`${fields.length} fields, but ${REQUIRED_FIELDS} are required`);
  }
  const preanim = fields.text(1);
  const emoteMod = EMOTE_MODS[fields.integer(7, 0)] ?? 0;
  return {
    // The legacy value `chat` means what is usual for the shot: a desk, but none over a zoom.
    deskMod: DESK_MODS[fields.integer(0, -1)] ?? (emoteMod === 5 || emoteMod === 6 ? 0 : 1),
    preanim: preanim === '-' ? '' : preanim,
    character: fields.text(2),
    emote: fields.text(3),
    text: fields.text(4),
    side: fields.text(5),
    sfx: readSound(fields.text(6)),
    emoteMod,
    charId: fields.integer(8),
    sfxDelay: Math.max(0, fields.integer(9, 0)),
    shout: readShout(fields.text(10)),
    evidence: Math.max(0, fields.integer(11, 0)),
    flip: fields.flag(12),
    realization: fields.flag(13),
    color: Math.max(0, fields.integer(14, 0)),
    showname: fields.text(15, ''),
    offset: readOffset(fields.text(offset, '')),
    immediate: fields.flag(tail),
    loopSfx: fields.flag(tail + 1),
    screenshake: fields.flag(tail + 2),
    frameShakes: readFrameMarks(fields.text(tail + 3, '')),
    frameFlashes: readFrameMarks(fields.text(tail + 4, '')),
    frameSounds: readFrameMarks(fields.text(tail + 5, '')),
    additive: fields.flag(tail + 6),
    effect: readEffect(fields.text(tail + 7, '')),
    blips: fields.text(tail + 8, ''),
    slide: fields.flag(tail + 9),
  };
}

export function readIcRequest(fields: Fields): IcRequest {
  return { ...readLine(fields, { offset: 17, tail: 18 }), pair: readPair(fields.text(16, '')) };
}

/** The id, folder and emote sit together from `first`; the offset and flip from `placement`. */
function readCompanion(fields: Fields, first: number, placement: number): Companion | null {
  const pair = readPair(fields.text(first, ''));
  const character = fields.text(first + 1, '');
  if (!pair || character === '') return null;
  return {
    charId: pair.charId,
    // With no order given, AO2-Client leaves the other character on top.
    speakerBehind: !fields.text(first).endsWith('^0'),
    character,
    emote: fields.text(first + 2, ''),
    offset: readOffset(fields.text(placement, '')),
    flip: fields.flag(placement + 1),
  };
}

export function readIcMessage(all: Fields, features: Features): IcMessage {
  const fields = features.has('cccc_ic_support') ? all : new Fields(all.raw.slice(0, REQUIRED_FIELDS));
  // KFO-Server has a third character where others have blips. It is told by shape, as demos have no FL.
  const hasThird = fields.length >= 35 && /^-?\d+(\^\d)?$/.test(fields.text(30));
  const hasBlips = features.has('custom_blips') && !hasThird;
  return {
    ...readLine(hasBlips ? fields : new Fields(fields.raw.slice(0, 30)), { offset: 19, tail: 22 }),
    partner: readCompanion(fields, 16, 20),
    third: hasThird ? readCompanion(fields, 30, 33) : null,
  };
}

/** Several servers drop a message with an empty sound, frame or effect field, so none is left empty. */
function writeHead(line: IcLine, flip: FieldValue): FieldValue[] {
  return [
    line.deskMod,
    line.preanim || '-',
    line.character,
    line.emote,
    line.text,
    line.side,
    line.sfx || '1',
    line.emoteMod,
    line.charId,
    line.sfxDelay,
    writeShout(line.shout),
    line.evidence,
    flip,
    line.realization,
    line.color,
  ];
}

function writeTail(line: IcLine): [Feature, FieldValue[]][] {
  const marks = [line.frameShakes, line.frameFlashes, line.frameSounds].map((of) =>
    writeFrameMarks(of, line),
  );
  return [
    ['looping_sfx', [line.loopSfx, line.screenshake, ...marks]],
    ['additive', [line.additive]],
    ['effects', [writeEffect(line.effect)]],
    ['custom_blips', [line.blips, line.slide]],
  ];
}

/** Writes the blocks that the server offers, up to the first that it does not. */
export function writeIcRequest(request: IcRequest, features: Features): FieldValue[] {
  const pair = features.has('effects') ? writePair(request.pair) : (request.pair?.charId ?? -1);
  const offset = features.has('y_offset') ? writeOffset(request.offset) : request.offset.x;
  const blocks: [Feature, FieldValue[]][] = [
    ['cccc_ic_support', [request.showname, pair, offset, request.immediate]],
    ...writeTail(request),
  ];
  const fields = writeHead(request, features.has('flipping') ? request.flip : request.charId);
  for (const [feature, block] of blocks) {
    if (!features.has(feature)) break;
    fields.push(...block);
  }
  return fields;
}

/** Writes the standard 32 fields, which have no place for a third character. */
export function writeIcMessage(message: IcMessage): FieldValue[] {
  const { partner } = message;
  return [
    ...writeHead(message, message.flip),
    message.showname,
    writePair(partner),
    partner?.character ?? '',
    partner?.emote ?? '',
    writeOffset(message.offset),
    partner ? writeOffset(partner.offset) : 0,
    partner?.flip ?? false,
    message.immediate,
    ...writeTail(message).flatMap(([, block]) => block),
  ];
}
