import { type Container, type Frame, checkFrameCount } from './image-types.js';

const EXTENSION = 0x21;
const GRAPHIC_CONTROL = 0xf9;
const IMAGE = 0x2c;
const TRAILER = 0x3b;
const DISPOSALS = ['keep', 'keep', 'clear', 'restore', 'restore'] as const;

type Control = Pick<Frame, 'delay' | 'dispose' | 'transparent'>;
const NO_CONTROL: Control = { delay: 0, dispose: 'keep' };

const paletteBytes = (flags: number): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);

/** Past the end of the file if the blocks are cut short. */
function skipBlocks(file: Buffer, from: number): number {
  let at = from;
  for (let length = file[at]; length; length = file[at]) at += length + 1;
  return at + 1;
}

function readControl(file: Buffer, at: number): Control {
  const flags = file.readUInt8(at + 3);
  return {
    delay: file.readUInt16LE(at + 4) * 10,
    dispose: DISPOSALS[(flags >> 2) & 7] ?? 'keep',
    transparent: flags & 1 ? file.readUInt8(at + 6) : undefined,
  };
}

function backgroundOf(file: Buffer, paletteEnd: number): number | undefined {
  const at = 13 + 3 * file.readUInt8(11);
  return at < paletteEnd ? file.readUIntLE(at, 3) | 0xff000000 : undefined;
}

/** A file that is cut short keeps its whole frames, as in browsers. */
export function parseGif(file: Buffer): Container {
  let width = file.readUInt16LE(6);
  let height = file.readUInt16LE(8);
  const headerEnd = 13 + paletteBytes(file.readUInt8(10));
  const frames: Frame[] = [];
  let control = NO_CONTROL;
  for (let at = headerEnd; at + 10 < file.length;) {
    if (file[at] === EXTENSION) {
      if (file[at + 1] === GRAPHIC_CONTROL) control = readControl(file, at);
      at = skipBlocks(file, at + 2);
    } else if (file[at] === IMAGE) {
      const end = skipBlocks(file, at + 11 + paletteBytes(file.readUInt8(at + 9)));
      if (end > file.length) break;
      const [x, y] = [file.readUInt16LE(at + 1), file.readUInt16LE(at + 3)];
      const [w, h] = [file.readUInt16LE(at + 5), file.readUInt16LE(at + 7)];
      const background = control.transparent === undefined ? backgroundOf(file, headerEnd) : undefined;
      checkFrameCount(frames.push({ x, y, w, h, ...control, background, blend: true, start: at, end }));
      // Some encoders state a screen smaller than their frames.
      width = Math.max(width, x + w);
      height = Math.max(height, y + h);
      control = NO_CONTROL;
      at = end;
    } else if (file[at] === 0) {
      at++;
    } else {
      break;
    }
  }
  return { format: 'gif', width, height, frames, header: new Uint8Array(file.subarray(0, headerEnd)) };
}

/** One frame as a GIF of its own. */
export function gifStill(header: Buffer, frame: Frame, data: Buffer): Buffer {
  const flags = frame.transparent === undefined ? 0 : 1;
  const control = Uint8Array.of(EXTENSION, GRAPHIC_CONTROL, 4, flags, 0, 0, frame.transparent ?? 0, 0);
  const file = Buffer.concat([header, control, data, Uint8Array.of(TRAILER)]);
  file.writeUInt16LE(frame.w, 6);
  file.writeUInt16LE(frame.h, 8);
  file.writeUInt32LE(0, header.length + control.length + 1);
  return file;
}
