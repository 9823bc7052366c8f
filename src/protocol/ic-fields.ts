/** The MS fields that hold more than one value, each with its reader and writer. */
import { parseInteger } from './frame.js';
import {
  type Effect,
  type FrameMark,
  type FrameMarks,
  type IcLine,
  NO_FRAME_MARKS,
  type Offset,
  type PairRequest,
  type Shout,
  SHOUTS,
} from './ic-message.js';

export function readShout(text: string): Shout | null {
  const [number = '', ...file] = text.split('&');
  const kind = SHOUTS[(parseInteger(number) ?? 0) - 1];
  return kind ? { kind, file: kind === 'custom' ? file.join('&') : '' } : null;
}

export function writeShout(shout: Shout | null): string {
  if (!shout) return '0';
  return shout.kind === 'custom' && shout.file ? `4&${shout.file}` : String(SHOUTS.indexOf(shout.kind) + 1);
}

export function readOffset(text: string): Offset {
  const [x = '', y = ''] = text.split('&');
  return { x: parseInteger(x) ?? 0, y: parseInteger(y) ?? 0 };
}

export function writeOffset({ x, y }: Offset): string {
  return `${x}&${y}`;
}

export function readPair(text: string): PairRequest | null {
  const [id = '', order] = text.split('^');
  const charId = parseInteger(id) ?? -1;
  return charId < 0 ? null : { charId, speakerBehind: order === '1' };
}

export function writePair(pair: PairRequest | null): string {
  return pair ? `${pair.charId}^${Number(pair.speakerBehind)}` : '-1';
}

export function readSound(text: string): string {
  return text === '0' || text === '1' ? '' : text;
}

export function readEffect(text: string): Effect | null {
  const [name = '', second = '', third] = text.split('|');
  if (name === '' || name === '-' || name.toLowerCase() === 'none') return null;
  return third === undefined
    ? { name, folder: '', sound: readSound(second) }
    : { name, folder: second, sound: readSound(third) };
}

export function writeEffect(effect: Effect | null): string {
  return effect ? `${effect.name}|${effect.folder}|${effect.sound}` : '||';
}

function readMarkGroup(group = ''): FrameMark[] {
  return group
    .split('|')
    .slice(1)
    .flatMap((item) => {
      const [number = '', ...value] = item.split('=');
      const frame = parseInteger(number);
      return frame === null || frame < 0 || value.length === 0 ? [] : [{ frame, value: value.join('=') }];
    });
}

export function readFrameMarks(text: string): FrameMarks {
  if (!text.includes('=')) return NO_FRAME_MARKS;
  const [preanim, talk, idle] = text.split('^');
  return { preanim: readMarkGroup(preanim), talk: readMarkGroup(talk), idle: readMarkGroup(idle) };
}

export function writeFrameMarks(marks: FrameMarks, { preanim, emote }: IcLine): string {
  const group = (name: string, items: readonly FrameMark[]): string =>
    `${name}${items.map(({ frame, value }) => `|${frame}=${value}`).join('')}^`;
  return (
    group(preanim || '-', marks.preanim) + group(`(b)${emote}`, marks.talk) + group(`(a)${emote}`, marks.idle)
  );
}
