import { crc32, deflateSync } from 'node:zlib';

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();

function chunk(type, ...parts) {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([words(body.length - 4), body, words(crc32(body))]);
}

/** `paint` is one RGBA colour, or a function of x and y that gives one. */
function compress(width, height, paint) {
  const stride = width * 4 + 1;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++) {
    if (Array.isArray(paint)) rows.fill(Buffer.from(paint), y * stride + 1, (y + 1) * stride);
    else for (let x = 0; x < width; x++) rows.set(paint(x, y), y * stride + 1 + x * 4);
  }
  return deflateSync(rows, { level: 1 });
}

const file = (width, height, chunks) =>
  Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', words(width, height), Buffer.of(8, 6, 0, 0, 0)),
    ...chunks,
    chunk('IEND'),
  ]);

export function png(width = 4, height = 4, paint = [200, 30, 30, 255]) {
  return file(width, height, [chunk('IDAT', compress(width, height, paint))]);
}

/** Frames are `{ x, y, width, height, paint, delay, dispose, blend }`. The first covers the canvas. */
export function apng(width, height, frames) {
  let sequence = 0;
  const compressed = new Map();
  const chunks = frames.flatMap((frame, index) => {
    const {
      x = 0,
      y = 0,
      width: w = width,
      height: h = height,
      paint,
      delay = 100,
      dispose = 0,
      blend = 0,
    } = frame;
    const control = chunk(
      'fcTL',
      words(sequence++, w, h, x, y, delay * 0x10000 + 1000),
      Buffer.of(dispose, blend),
    );
    const key = Array.isArray(paint) ? `${w} ${h} ${paint}` : index;
    if (!compressed.has(key)) compressed.set(key, compress(w, h, paint));
    const data = compressed.get(key);
    return [control, index === 0 ? chunk('IDAT', data) : chunk('fdAT', words(sequence++), data)];
  });
  return file(width, height, [chunk('acTL', words(frames.length, 0)), ...chunks]);
}

/** A PNG whose structure is sound and whose pixels are not. */
export function undecodablePng() {
  return file(4, 4, [chunk('IDAT', Buffer.from('not deflate data'))]);
}
