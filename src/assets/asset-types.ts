import type { AssetKind, AssetRef, ClipInfo, TextInfo, Urgency } from '../content/asset-ref.js';
import type { Container } from './decode/image-types.js';

/** A file that was found. It holds no bytes, so keeping it costs nothing. */
export interface AssetFile {
  /** Changes when the content does. */
  readonly id: string;
  /** Under the base, with its extension. */
  readonly path: string;
  readonly source: 'server' | 'mount' | 'built-in';
  /** In bytes. A track's is not known. */
  readonly size?: number;
  readonly picture?: { readonly info: ClipInfo; readonly container: Container };
  readonly text?: TextInfo;
  read(): Promise<Uint8Array>;
  /** Called when the content proves undecodable, so that this copy is not offered again. */
  discard(): void;
}

export interface AssetBytes {
  readonly id: string;
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface MissingAsset {
  readonly ref: AssetRef;
  readonly reason: string;
  /** URLs, or paths under the base where no server was asked. */
  readonly tried: readonly string[];
}

export interface Progress {
  /** Assets with no answer yet. */
  readonly pending: number;
  /** Bytes of the downloads under way. */
  readonly received: number;
  readonly expected: number;
}

export interface TrackStream {
  readonly path: string;
  /** It comes from a mount. */
  readonly local: boolean;
  /** It has no stated length, as with radio. */
  readonly live: boolean;
  readonly contentType: string;
  readonly chunks: AsyncIterable<Uint8Array>;
}

export class TrackError extends Error {
  constructor(
    readonly reason: 'missing' | 'host-not-allowed' | 'failed',
    readonly host: string,
    message: string,
  ) {
    super(message);
  }
}

export interface AssetSettings {
  /** Folders and zips. The last one wins. */
  readonly mounts: readonly string[];
  readonly localOnly: boolean;
  readonly diskBytes: number;
  /** Hosts that track URLs may name. */
  readonly allowedHosts: readonly string[];
  /** Extensions, with dots, to try before any that were learned. */
  readonly formats: Partial<Record<AssetKind, readonly string[]>>;
}

export interface Diagnostics {
  readonly requests: number;
  readonly notFound: number;
  readonly notModified: number;
  readonly failures: number;
  readonly downloadedBytes: number;
  readonly memoryHits: number;
  readonly diskHits: number;
  readonly memoryBytes: number;
  /** Unknown until the cache folder has been measured. */
  readonly diskBytes: number | undefined;
  readonly fetching: number;
  readonly queuedLive: number;
  readonly queuedSpeculative: number;
  readonly shed: number;
  readonly decoding: number;
  readonly decodedFrames: number;
}

/** How much a piece of work is wanted at this moment. It may change while the work waits. */
export type Demand = () => Urgency | 'cancelled';

export const MIB = 2 ** 20;

export function isPicture(kind: AssetKind): boolean {
  return !['text', 'sound', 'blip', 'music'].includes(kind);
}

export function sizeLimit(kind: AssetKind): number {
  if (kind === 'text') return 4 * MIB;
  return isPicture(kind) ? 128 * MIB : 256 * MIB;
}
