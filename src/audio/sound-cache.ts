import { LRUCache } from 'lru-cache';
import { MEMORY } from '../common/memory-budget.js';
import { decode } from './decode/client.js';
import { type Pcm, joinPcm, toFrames } from './pcm.js';
import type { ClipSource } from './source.js';

const LONGEST_SAMPLES = 2 * toFrames(12_000);

/** A sound too long to hold whole is remembered as such, and streamed each time. */
export type Sound = Pcm | 'long';

/** Short sounds, decoded once and shared. */
export class SoundCache {
  readonly #sounds: LRUCache<string, Sound>;
  readonly #loading = new Map<string, Promise<Sound | undefined>>();
  readonly #closed = new AbortController();

  constructor(budgetBytes = MEMORY.sounds) {
    this.#sounds = new LRUCache({
      maxSize: budgetBytes,
      sizeCalculation: (sound) => (sound === 'long' ? 1024 : sound.byteLength),
    });
  }

  /** Gives nothing for a missing sound, and rejects for a broken one. */
  async load(source: ClipSource): Promise<Sound | undefined> {
    const { key } = source;
    const known = this.#sounds.get(key) ?? this.#loading.get(key);
    if (known) return known;
    const loading = this.#decode(source).finally(() => this.#loading.delete(key));
    this.#loading.set(key, loading);
    return loading;
  }

  close(): void {
    this.#closed.abort();
    this.#sounds.clear();
  }

  async #decode(source: ClipSource): Promise<Sound | undefined> {
    const parts: Pcm[] = [];
    let size = 0;
    for await (const part of decode(source, { offsetMs: 0 }, AbortSignal.any([this.#closed.signal]))) {
      parts.push(part);
      size += part.length;
      if (size > LONGEST_SAMPLES) break;
    }
    if (size === 0) return undefined;
    const sound = size > LONGEST_SAMPLES ? 'long' : joinPcm(parts);
    this.#sounds.set(source.key, sound);
    return sound;
  }
}
