import { crc32 } from 'node:zlib';
import { type Container, type Frame, ImageError, checkFrameCount, still } from './image-types.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const DISPOSALS = ['keep', 'clear', 'restore'] as const;

interface Chunk {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly data: Buffer;
}

/** Stops at the first chunk that is not all there. */
function* chunks(file: Buffer, from: number): Generator<Chunk> {
  for (let start = from; start + 12 <= file.length;) {
    const end = start + 12 + file.readUInt32BE(start);
    const type = file.toString('latin1', start + 4, start + 8);
    if (end > file.length || type === 'IEND') return;
    yield { type, start, end, data: file.subarray(start + 8, end - 4) };
    start = end;
  }
}

function frameControl({ data, end }: Chunk): Frame {
  return {
    w: data.readUInt32BE(4),
    h: data.readUInt32BE(8),
    x: data.readUInt32BE(12),
    y: data.readUInt32BE(16),
    delay: (1000 * data.readUInt16BE(20)) / (data.readUInt16BE(22) || 100),
    dispose: DISPOSALS[data.readUInt8(24)] ?? 'keep',
    blend: data.readUInt8(25) === 1,
    start: end,
    end,
  };
}

export function parsePng(file: Buffer): Container {
  if (file.toString('latin1', 12, 16) !== 'IHDR') throw new ImageError('the PNG has no header');
  const size = { width: file.readUInt32BE(16), height: file.readUInt32BE(20) };
  const header = new Map<string, Buffer>();
  const frames: Frame[] = [];
  let animated = false;
  for (const chunk of chunks(file, SIGNATURE.length)) {
    const { type, start, end } = chunk;
    const last = frames.at(-1);
    if (type === 'IDAT' && !animated) return still('png', size, file);
    if (type === 'acTL') animated = true;
    else if (['IHDR', 'PLTE', 'tRNS'].includes(type)) header.set(type, file.subarray(start, end));
    else if (type === 'fcTL') checkFrameCount(frames.push(frameControl(chunk)));
    // An IDAT before the first fcTL is a fallback picture, not a frame.
    else if (last && (type === 'IDAT' || type === 'fdAT')) frames[frames.length - 1] = { ...last, end };
  }
  const whole = frames.filter(({ start, end }) => end > start);
  if (whole.length === 0) throw new ImageError('the picture is cut short');
  return {
    format: 'png',
    ...size,
    frames: whole,
    header: new Uint8Array(Buffer.concat([...header.values()])),
  };
}

function encodeChunk(type: string, data: Uint8Array): Uint8Array[] {
  const head = Buffer.alloc(8);
  head.writeUInt32BE(data.length);
  head.write(type, 4, 'latin1');
  const sum = Buffer.alloc(4);
  sum.writeUInt32BE(crc32(Buffer.concat([head.subarray(4), data])));
  return [head, data, sum];
}

/** One APNG frame as a PNG of its own. */
export function pngStill(header: Buffer, frame: Frame, data: Buffer): Buffer {
  const info = Buffer.from(header.subarray(8, 21));
  info.writeUInt32BE(frame.w, 0);
  info.writeUInt32BE(frame.h, 4);
  const parts = [...chunks(data, 0)].filter(({ type }) => type === 'IDAT' || type === 'fdAT');
  const pixels = Buffer.concat(parts.map((part) => part.data.subarray(part.type === 'fdAT' ? 4 : 0)));
  return Buffer.concat([
    SIGNATURE,
    ...encodeChunk('IHDR', info),
    header.subarray(25),
    ...encodeChunk('IDAT', pixels),
    ...encodeChunk('IEND', new Uint8Array()),
  ]);
}
