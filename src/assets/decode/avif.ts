import { type Container, ImageError, checkFrameCount, still, wholeFrame } from './image-types.js';

const MAX_BOXES = 1000;

/** The contents of each box of one type. */
export function boxes(parent: Buffer | undefined, type: string): Buffer[] {
  const found: Buffer[] = [];
  for (let at = 0, seen = 0; parent && at + 8 <= parent.length && seen < MAX_BOXES; seen++) {
    const stated = parent.readUInt32BE(at);
    const head = stated === 1 ? 16 : 8;
    const size = stated === 1 ? Number(parent.readBigUInt64BE(at + 8)) : stated || parent.length - at;
    if (size < head) break;
    if (parent.toString('latin1', at + 4, at + 8) === type) found.push(parent.subarray(at + head, at + size));
    at += size;
  }
  return found;
}

function find(parent: Buffer | undefined, ...path: string[]): Buffer | undefined {
  return path.reduce((box, type) => boxes(box, type)[0], parent);
}

function need(parent: Buffer, ...path: string[]): Buffer {
  const box = find(parent, ...path);
  if (!box) throw new ImageError(`the AVIF has no ${path.join('/')} box`);
  return box;
}

export function isAvif(file: Buffer): boolean {
  if (file.toString('latin1', 4, 8) !== 'ftyp') return false;
  return /avi[fs]/.test(file.toString('latin1', 8, Math.min(256, file.readUInt32BE(0))));
}

/** The field after a header's two dates, which are wider in version 1. */
const afterDates = (header: Buffer): number => header.readUInt32BE(header[0] === 1 ? 20 : 12);

function delaysOf(track: Buffer): number[] {
  const timescale = afterDates(need(track, 'mdia', 'mdhd')) || 1000;
  const runs = need(track, 'mdia', 'minf', 'stbl', 'stts');
  const delays: number[] = [];
  for (let run = 0; run < runs.readUInt32BE(4); run++) {
    const count = runs.readUInt32BE(8 + run * 8);
    checkFrameCount(delays.length + count);
    delays.push(...new Array<number>(count).fill((1000 * runs.readUInt32BE(12 + run * 8)) / timescale));
  }
  return delays;
}

function parseStill(file: Buffer): Container {
  const properties = find(need(file, 'meta').subarray(4), 'iprp', 'ipco');
  // Tiles and thumbnails have sizes too; the picture's is the largest.
  const [size] = boxes(properties, 'ispe')
    .map((box) => ({ width: box.readUInt32BE(4), height: box.readUInt32BE(8) }))
    .sort((a, b) => b.width * b.height - a.width * a.height);
  if (!size) throw new ImageError('the AVIF does not state its size');
  const turned = ((find(properties, 'irot')?.[0] ?? 0) & 1) === 1;
  return still('avif', turned ? { width: size.height, height: size.width } : size, file);
}

export function parseAvif(file: Buffer): Container {
  const tracks = boxes(find(file, 'moov'), 'trak');
  const alpha = tracks.find((track) => find(track, 'tref', 'auxl'));
  const colour = tracks.find((track) => track !== alpha);
  if (!colour) return parseStill(file);
  const entry = need(colour, 'mdia', 'minf', 'stbl', 'stsd');
  const size = { width: entry.readUInt16BE(40), height: entry.readUInt16BE(42) };
  const idOf = (track: Buffer): number => afterDates(need(track, 'tkhd'));
  return {
    format: 'avif',
    ...size,
    frames: delaysOf(colour).map((delay) => wholeFrame(size, file.length, delay)),
    sequence: { colourTrack: idOf(colour), alphaTrack: alpha && idOf(alpha) },
  };
}
