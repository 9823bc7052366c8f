import { type Container, type Frame, ImageError, type Size, checkFrameCount, still } from './image-types.js';

const ANIMATION_FLAG = 0x02;
const ALPHA_FLAG = 0x10;

const uint24 = (file: Buffer, at: number): number => file.readUIntLE(at, 3);

function sizeOf(file: Buffer, type: string): Size {
  if (type === 'VP8X') return { width: uint24(file, 24) + 1, height: uint24(file, 27) + 1 };
  if (type === 'VP8 ')
    return { width: file.readUInt16LE(26) & 0x3fff, height: file.readUInt16LE(28) & 0x3fff };
  if (type !== 'VP8L') throw new ImageError('the WebP has no picture in it');
  const bits = file.readUInt32LE(21);
  return { width: (bits & 0x3fff) + 1, height: ((bits >>> 14) & 0x3fff) + 1 };
}

function readFrame(file: Buffer, at: number, end: number): Frame {
  const flags = file.readUInt8(at + 15);
  return {
    x: uint24(file, at) * 2,
    y: uint24(file, at + 3) * 2,
    w: uint24(file, at + 6) + 1,
    h: uint24(file, at + 9) + 1,
    delay: uint24(file, at + 12),
    blend: (flags & 2) === 0,
    dispose: flags & 1 ? 'clear' : 'keep',
    start: at + 16,
    end,
  };
}

export function parseWebp(file: Buffer): Container {
  const first = file.toString('latin1', 12, 16);
  const size = sizeOf(file, first);
  if (first !== 'VP8X' || !(file.readUInt8(20) & ANIMATION_FLAG)) return still('webp', size, file);
  const frames: Frame[] = [];
  for (let at = 12; at + 8 <= file.length;) {
    const length = file.readUInt32LE(at + 4);
    const end = at + 8 + length;
    if (end > file.length) break;
    if (length > 16 && file.toString('latin1', at, at + 4) === 'ANMF') {
      checkFrameCount(frames.push(readFrame(file, at + 8, end)));
    }
    at = end + (length & 1);
  }
  return { format: 'webp', ...size, frames, header: new Uint8Array() };
}

/** One frame as a WebP of its own. */
export function webpStill(_header: Buffer, frame: Frame, data: Buffer): Buffer {
  const head = Buffer.alloc(30);
  const padding = new Uint8Array(data.length & 1);
  head.write('RIFF....WEBPVP8X', 'latin1');
  head.writeUInt32LE(22 + data.length + padding.length, 4);
  head.writeUInt32LE(10, 16);
  head.writeUInt8(ALPHA_FLAG, 20);
  head.writeUIntLE(frame.w - 1, 24, 3);
  head.writeUIntLE(frame.h - 1, 27, 3);
  return Buffer.concat([head, data, padding]);
}
