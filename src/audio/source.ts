export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Where the bytes of a sound come from. */
export interface SoundSource {
  /** For error messages. */
  readonly name: string;
  /** A radio station has no position, so an offset does not apply. Read after `open`, which may be what finds out. */
  readonly live?: boolean;
  /** Reads from the beginning, or gives nothing for a missing sound. A loop calls it again for each round. */
  open(signal: AbortSignal): Promise<Bytes | undefined>;
}

/** An effect or a blip, which is decoded once and cached. */
export interface ClipSource extends SoundSource {
  /** Sources with one key must hold the same bytes. */
  readonly key: string;
}

/** The part of a track that repeats, in seconds. */
export interface LoopPoints {
  readonly start: number;
  /** The file's end when absent, or not after the start. */
  readonly end?: number | undefined;
}

/** Asked once the file's own sample rate is known, since sidecars count in samples. */
export type Loop = (sampleRate: number) => LoopPoints | Promise<LoopPoints>;

export const WHOLE_FILE: Loop = () => ({ start: 0 });
