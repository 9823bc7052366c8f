import { type Container, ImageError, still } from './image-types.js';

/** Markers in the start-of-frame range that are tables, not frames. */
const TABLES = [0xc4, 0xc8, 0xcc];

export function parseJpeg(file: Buffer): Container {
  for (let at = 2; file.readUInt8(at) === 0xff;) {
    const marker = file.readUInt8(at + 1);
    if (marker >= 0xc0 && marker <= 0xcf && !TABLES.includes(marker)) {
      return still('jpeg', { width: file.readUInt16BE(at + 7), height: file.readUInt16BE(at + 5) }, file);
    }
    at += marker === 0xff ? 1 : 2 + file.readUInt16BE(at + 2);
  }
  throw new ImageError('the JPEG has no picture in it');
}
