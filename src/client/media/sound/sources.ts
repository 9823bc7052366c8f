import { TrackError } from '../../../assets/asset-types.js';
import type { Library } from '../../../assets/library.js';
import type { ClipSource, Loop, SoundSource } from '../../../audio/source.js';
import type { AssetRef, Urgency } from '../../../content/asset-ref.js';
import { parseLoopPoints } from '../../../content/loop-points.js';

/** Keyed by content, so tabs share a decoded sound and a replaced file is decoded again. */
export async function clipOf(
  library: Library,
  ref: AssetRef,
  urgency: Urgency,
): Promise<ClipSource | undefined> {
  const file = await library.load(ref, urgency);
  if (!file) return undefined;
  return {
    name: file.path,
    key: file.id,
    async open() {
      const bytes = await library.read(file);
      return bytes && [bytes];
    },
  };
}

/** A loop that ends early stops reading there, but the library caches only a download that was read to its end. */
async function* readToEnd(
  chunks: AsyncIterable<Uint8Array>,
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const source = chunks[Symbol.asyncIterator]();
  async function finish(): Promise<void> {
    while (!signal.aborted && !(await source.next()).done);
    await source.return?.();
  }
  try {
    for (let next = await source.next(); !next.done; next = await source.next()) yield next.value;
  } finally {
    finish().catch(() => undefined);
  }
}

/** A track that cannot be opened is silent, and `onRefused` hears why. */
export function trackOf(
  library: Library,
  ref: AssetRef,
  onRefused: (error: TrackError) => void,
): SoundSource {
  const source = {
    name: ref.url ?? ref.spellings[0]?.path ?? ref.key,
    live: false,
    async open(signal: AbortSignal) {
      try {
        const { chunks, live, local } = await library.stream(ref, signal);
        // An asset server may leave out a file's length too, but only a URL can be a radio station.
        source.live = live && ref.url !== undefined;
        return live || local ? chunks : readToEnd(chunks, signal);
      } catch (error) {
        if (signal.aborted || !(error instanceof TrackError)) throw error;
        onRefused(error);
        return undefined;
      }
    },
  };
  return source;
}

/** The sidecar is asked for at once, so that it travels beside the track's first bytes. */
export function loopOf(library: Library, sidecar: AssetRef | null): Loop {
  const loading = sidecar && library.loadText(sidecar);
  return async (sampleRate) => parseLoopPoints((await loading)?.text ?? '', sampleRate) ?? { start: 0 };
}
