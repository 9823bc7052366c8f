export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Where the bytes of a sound come from. */
export interface SoundSource {
  /** Names the decoded sound in the cache: sources with one key must hold the same bytes. */
  readonly key: string;
  /** Reads from the beginning, or gives nothing for a missing sound. A loop calls it again for each round. */
  open(signal: AbortSignal): Promise<Bytes | undefined>;
}

/** The part of a track that repeats. Samples are frames at the file's own rate. */
export interface LoopPoints {
  readonly unit: 'samples' | 'seconds';
  readonly start: number;
  /** The file's end when absent, or not after the start. */
  readonly end?: number | undefined;
}

export const WHOLE_FILE: LoopPoints = { unit: 'samples', start: 0 };
