import type { LRUCache } from 'lru-cache';
import type { Network } from '../net/network.js';
import type { AssetSettings } from './asset-types.js';
import type { DecodePool } from './decode/decode-pool.js';
import type { DiskCache } from './fetch/disk-cache.js';
import type { Fetcher } from './fetch/fetcher.js';
import type { ByteTier } from './fetch/payload.js';
import type { MountStack } from './mounts/mount-stack.js';
import type { LearnedFormats } from './resolve/learned-formats.js';

/** What all libraries of a process share. The engine replaces the fields that are not read-only. */
export interface Services {
  readonly network: Network;
  readonly fetcher: Fetcher;
  readonly memory: ByteTier;
  readonly disk: DiskCache | undefined;
  readonly formats: LearnedFormats;
  readonly decoders: DecodePool;
  /** Cached tracks that have been checked against their server in this run. */
  readonly checkedTracks: LRUCache<string, true>;
  mounts: MountStack;
  builtIn: MountStack;
  settings: AssetSettings;
  closed: boolean;
}
