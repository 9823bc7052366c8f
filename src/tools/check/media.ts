import { availableParallelism } from 'node:os';
import { Readable } from 'node:stream';
import { MIB } from '../../assets/asset-types.js';
import { parseContainer } from '../../assets/decode/container.js';
import { checkFrames } from '../../assets/decode/check-frames.js';
import { DecodePool } from '../../assets/decode/decode-pool.js';
import { decodeFile } from '../../audio/decode/formats.js';
import { messageOf } from '../../common/errors.js';
import type { Inspection } from './inspection.js';
import type { PackFile } from './pack.js';

const IN_BASE = '^(characters|background|evidence|misc|themes|sounds)/';
const PICTURES = new RegExp(`${IN_BASE}.*\\.(png|apng|gif|webp|avif|jpe?g)$`, 'i');
const SOUNDS = new RegExp(`${IN_BASE}.*\\.(opus|ogg|mp3|wav|flac)$`, 'i');
const THREADS = Math.min(8, availableParallelism());
/** Files are read while others decode, so that no worker waits. */
const AT_ONCE = 3 * THREADS;

/** AO2-Client keeps every frame of an animation whole in memory. */
const HEAVY_BYTES = 1024 * MIB;

export type OnProgress = (done: number, total: number) => void;

async function checkPicture(inspection: Inspection, pool: DecodePool, file: PackFile): Promise<void> {
  const bytes = await inspection.read(file, 'sprite');
  const container = parseContainer(bytes);
  await checkFrames(pool, bytes, container);
  const { width, height, frames } = container;
  const weight = width * height * 4 * frames.length;
  if (weight <= HEAVY_BYTES) return;
  const message = `${frames.length} frames of ${width} × ${height} take ${Math.round(weight / MIB)} MiB in AO2-Client`;
  inspection.findings.add('warning', 'oversized', { file: file.shown }, message);
}

/** Only the start is decoded: a player hears a damaged track up to the damage. */
async function checkSound(inspection: Inspection, file: PackFile): Promise<void> {
  const bytes = await inspection.read(file, 'sound');
  const blocks = decodeFile(
    Readable.from([bytes])[Symbol.asyncIterator]() as AsyncIterator<Uint8Array>,
    () => 0,
  );
  await blocks.next();
  await blocks.return(undefined);
}

/** Decodes every frame of every picture, and the start of every sound. */
export async function checkMedia(inspection: Inspection, onProgress?: OnProgress): Promise<void> {
  const pool = new DecodePool(undefined, THREADS);
  const files = [...inspection.pack.matching(PICTURES), ...inspection.pack.matching(SOUNDS)];
  const queue = files.values();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const file of queue) {
      try {
        await (SOUNDS.test(file.path) ? checkSound(inspection, file) : checkPicture(inspection, pool, file));
      } catch (error) {
        const reason = messageOf(error).split('\n')[0] ?? '';
        const rule = /limit|more than/.test(reason) ? 'oversized' : 'bad-file';
        inspection.findings.add('error', rule, { file: file.shown }, `cannot be used: ${reason}`);
      }
      onProgress?.(++done, files.length);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await pool.close();
  if (pool.fault !== undefined) throw new Error(pool.fault);
}
