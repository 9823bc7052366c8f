import { isAvif, parseAvif } from './avif.js';
import { parseGif } from './gif.js';
import { type Container, ImageError, MAX_AREA, asBuffer } from './image-types.js';
import { parseJpeg } from './jpeg.js';
import { parsePng } from './png.js';
import { parseWebp } from './webp.js';

const MAX_FILE_BYTES = 128 * 2 ** 20;

function parse(file: Buffer): Container {
  const magic = file.toString('latin1', 0, 12);
  if (magic.startsWith('\x89PNG\r\n\x1a\n')) return parsePng(file);
  if (magic.startsWith('GIF8')) return parseGif(file);
  if (magic.startsWith('RIFF') && magic.endsWith('WEBP')) return parseWebp(file);
  if (magic.startsWith('\xff\xd8\xff')) return parseJpeg(file);
  if (isAvif(file)) return parseAvif(file);
  throw new ImageError('the file is not a PNG, JPEG, GIF, WebP or AVIF picture');
}

function check({ width, height, frames }: Container): void {
  if (width * height > MAX_AREA) {
    throw new ImageError(`the picture is ${width} × ${height}, over the limit of 8192 × 8192 pixels in area`);
  }
  if (frames.length === 0 || width * height === 0) throw new ImageError('the picture is empty');
  for (const frame of frames) {
    if (frame.w * frame.h === 0 || frame.x + frame.w > width || frame.y + frame.h > height) {
      throw new ImageError('a frame lies outside the picture');
    }
  }
}

/** Tells the format from the bytes, never from a name. Throws only ImageError. */
export function parseContainer(bytes: Uint8Array): Container {
  if (bytes.length > MAX_FILE_BYTES) throw new ImageError('the picture is larger than the limit of 128 MiB');
  try {
    const container = parse(asBuffer(bytes));
    check(container);
    return container;
  } catch (error) {
    // Buffer checks every read against the end of the file.
    throw error instanceof RangeError ? new ImageError('the picture is cut short') : error;
  }
}
