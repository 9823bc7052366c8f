/** How stills from sharp are strung together as an animated GIF or WebP. */
import type { FileHandle } from 'node:fs/promises';
import type { Sharp } from 'sharp';
import type { Size } from './frame-sink.js';

export interface Patch extends Size {
  readonly left: number;
  readonly top: number;
}

export interface AnimationFormat {
  readonly longestFrameMs: number;
  opening(size: Size): Buffer;
  encode(picture: Sharp): Sharp;
  /** A still, as a frame that is laid over the one before. */
  frame(still: Buffer, patch: Patch, ms: number): Buffer;
  finish(file: FileHandle): Promise<void>;
}

/** Little-endian integers of `width` bytes each. */
function integers(width: number, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(width * values.length);
  values.forEach((value, index) => bytes.writeUIntLE(value, index * width, width));
  return bytes;
}

const bytesOf = (text: string): Buffer => Buffer.from(text, 'latin1');

const GIF_HEADER = 13;
const GIF_EXTENSION = 0x21;
const HAS_PALETTE = 0x80;
const PALETTE_SIZE = 0x07;

/** Where a still GIF's image descriptor starts, past the extensions that follow `at`. */
function skipExtensions(still: Buffer, from: number): number {
  let at = from;
  while (still[at] === GIF_EXTENSION) {
    for (at += 2; still.readUInt8(at) > 0;) at += still.readUInt8(at) + 1;
    at++;
  }
  return at;
}

export const GIF: AnimationFormat = {
  longestFrameMs: 600_000,
  opening: ({ width, height }) =>
    Buffer.concat([
      bytesOf('GIF89a'),
      integers(2, width, height),
      bytesOf('\x70\0\0!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0'),
    ]),
  encode: (picture) => picture.gif({ effort: 1, dither: 0.5 }),
  frame(still, { left, top, width, height }, ms) {
    const screenFlags = still.readUInt8(10);
    const paletteEnd = GIF_HEADER + (screenFlags & HAS_PALETTE ? 3 * (2 << (screenFlags & PALETTE_SIZE)) : 0);
    const descriptor = skipExtensions(still, paletteEnd);
    const flags = still.readUInt8(descriptor + 9);
    // The still's global palette becomes this frame's own.
    const palette = flags & HAS_PALETTE ? Buffer.alloc(0) : still.subarray(GIF_HEADER, paletteEnd);
    return Buffer.concat([
      bytesOf('!\xf9\x04\x04'),
      integers(2, ms / 10),
      bytesOf('\0\0,'),
      integers(2, left, top, width, height),
      integers(1, palette.length > 0 ? flags | (screenFlags & (HAS_PALETTE | PALETTE_SIZE)) : flags),
      palette,
      still.subarray(descriptor + 10, -1),
    ]);
  },
  finish: (file) => file.writeFile(';'),
};

const RIFF_HEADER = 12;
const IS_ANIMATED = 0x02;
const DO_NOT_BLEND = 0x02;

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([bytesOf(name), integers(4, body.length), body]);
}

export const WEBP: AnimationFormat = {
  longestFrameMs: 16_000_000,
  opening: ({ width, height }) =>
    Buffer.concat([
      bytesOf('RIFF\0\0\0\0WEBP'),
      chunk('VP8X', integers(4, IS_ANIMATED), integers(3, width - 1, height - 1)),
      chunk('ANIM', Buffer.alloc(6)),
    ]),
  encode: (picture) => picture.webp({ quality: 90, effort: 1 }),
  frame: (still, { left, top, width, height }, ms) =>
    chunk(
      'ANMF',
      integers(3, left / 2, top / 2, width - 1, height - 1, ms),
      integers(1, DO_NOT_BLEND),
      still.subarray(RIFF_HEADER),
    ),
  async finish(file) {
    const length = (await file.stat()).size - 8;
    if (length >= 2 ** 32)
      throw new Error('a WebP file cannot pass 4 GiB; export a shorter range or a video');
    await file.write(integers(4, length), 0, 4, 4);
  },
};
