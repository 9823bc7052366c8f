import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { MEMORY } from '../../common/memory-budget.js';
import type { HttpResponse } from '../../net/http-body.js';
import { MIB } from '../asset-types.js';

export interface Validators {
  readonly etag?: string;
  readonly lastModified?: string;
}

export interface Payload extends Validators {
  readonly bytes: Uint8Array;
  readonly checksum: number;
}

export type ByteTier = LRUCache<string, Payload>;

/** How long bytes that can be read again from a disk stay in memory: long enough to be decoded. */
export const BRIEFLY = { ttl: 3000 };

export function byteTier(): ByteTier {
  // A file larger than the whole tier takes the whole tier, or it would be fetched twice to be shown once.
  const sizeCalculation = ({ bytes }: Payload): number => Math.min(MEMORY.files, bytes.length + 256);
  return new LRUCache({ maxSize: MEMORY.files, sizeCalculation, ttlAutopurge: true });
}

/** Works in slices, so that a large file does not stall a frame. */
export async function checksumOf(bytes: Uint8Array): Promise<number> {
  let sum = 0;
  for (let at = 0; at < bytes.length; at += 2 * MIB) {
    if (at > 0) await setImmediate();
    sum = crc32(bytes.subarray(at, at + 2 * MIB), sum);
  }
  return sum;
}

export function validatorsOf(response: HttpResponse): Validators {
  return { etag: response.header('etag'), lastModified: response.header('last-modified') };
}

export function conditionalHeaders(known: Validators | undefined): Record<string, string> {
  if (known?.etag) return { 'if-none-match': known.etag };
  return known?.lastModified ? { 'if-modified-since': known.lastModified } : {};
}
