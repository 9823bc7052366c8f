import { messageOf } from '../../common/errors.js';
import type { AssetRef } from '../../content/asset-ref.js';
import type { Reach } from '../../net/address-rule.js';
import { tooLarge } from '../../net/http-body.js';
import { type AssetFile, TrackError, type TrackStream, sizeLimit } from '../asset-types.js';
import { backoffMs } from '../fetch/backoff.js';
import { type RemoteTrack, cachedTrack, downloadTrack } from '../fetch/track-download.js';
import { urlOf } from './candidates.js';
import { type LocalHit, findLocal } from './local-files.js';
import { NOT_FOUND, type Resolution, type Sources } from './resolver.js';

export interface FoundTrack extends TrackStream {
  readonly source: AssetFile['source'];
}

/** Opens a track from a mount, the cache or the network. `tried` fills with the URLs asked for. */
export async function openTrack(
  ref: AssetRef,
  sources: Sources,
  signal: AbortSignal,
  tried: string[],
): Promise<FoundTrack> {
  const host = URL.parse(ref.url ?? sources.remote?.origin ?? '')?.hostname ?? '';
  try {
    const track = await (ref.url === undefined
      ? openNamed(ref, sources, signal, tried)
      : openUrl(ref.url, sources, signal, tried));
    if (track) return track;
  } catch (error) {
    throw error instanceof TrackError ? error : new TrackError('failed', host, messageOf(error));
  }
  throw new TrackError('missing', host, NOT_FOUND);
}

/** Finds out whether a track exists, without playing it. */
export async function probeTrack(ref: AssetRef, sources: Sources): Promise<Resolution> {
  const abort = new AbortController();
  const tried: string[] = [];
  try {
    const track = await openTrack(ref, sources, abort.signal, tried);
    return { file: trackFile(ref, track, sources), reason: '', tried };
  } catch (error) {
    const failed = error instanceof TrackError && error.reason === 'failed';
    return {
      reason: messageOf(error),
      tried,
      retryAt: failed ? performance.now() + backoffMs(1) : undefined,
    };
  } finally {
    abort.abort();
  }
}

function served(path: string, track: RemoteTrack): FoundTrack {
  return { ...track, path, local: false, source: 'server' };
}

async function openUrl(
  address: string,
  { services, remote }: Sources,
  signal: AbortSignal,
  tried: string[],
): Promise<FoundTrack | undefined> {
  if (services.settings.localOnly) throw new Error('local-only mode is on');
  const { href, hostname, origin } = new URL(address);
  const home = remote && new URL(remote.origin);
  const allowed = services.settings.allowedHosts.some((host) => host.trim().toLowerCase() === hostname);
  if (hostname !== home?.hostname && !allowed) {
    throw new TrackError(
      'host-not-allowed',
      hostname,
      `playing this track would show your address to ${hostname}`,
    );
  }
  // Any player can post a URL, so only the server's own origin inherits its reach.
  const reach: Reach = remote && origin === home?.origin ? remote.reach : 'public';
  const request = { url: href, reach, signal };
  tried.push(href);
  const track = (await cachedTrack(request, services)) ?? (await downloadTrack(request, services));
  return track && served(address, track);
}

async function openNamed(
  ref: AssetRef,
  { services, stacks, remote }: Sources,
  signal: AbortSignal,
  tried: string[],
): Promise<FoundTrack | undefined> {
  const { local, ahead } = await findLocal(ref, stacks, (hit) => openMounted(hit, signal));
  if (!remote) return local;
  const candidates = await remote.candidates(ref, ahead);
  for (const open of [cachedTrack, downloadTrack]) {
    for (const candidate of candidates) {
      const url = urlOf(remote.origin, candidate);
      if (open === downloadTrack) tried.push(url);
      const track = await open({ url, reach: remote.reach, watch: remote.watch, signal }, services);
      if (!track) continue;
      await remote.learn(ref, candidate);
      return served(candidate.spelling.path + candidate.format, track);
    }
  }
  return local;
}

async function openMounted(
  { file, spelling, format, source }: LocalHit,
  signal: AbortSignal,
): Promise<FoundTrack> {
  const { size, stream } = await file.open();
  stream.destroy();
  if (size > sizeLimit('music')) throw tooLarge(sizeLimit('music'));
  // Opened again on first read, so that a track nobody plays holds no file.
  async function* chunks(): AsyncGenerator<Uint8Array> {
    const opened = (await file.open()).stream;
    const stop = (): void => void opened.destroy();
    signal.addEventListener('abort', stop);
    try {
      signal.throwIfAborted();
      yield* opened;
    } finally {
      signal.removeEventListener('abort', stop);
      stop();
    }
  }
  return {
    path: spelling.path + format,
    source,
    local: true,
    live: false,
    contentType: '',
    chunks: chunks(),
  };
}

/** A track as a file, for existence checks and bundles. */
export function trackFile(ref: AssetRef, { path, source }: FoundTrack, sources: Sources): AssetFile {
  return {
    id: ref.key,
    path,
    source,
    discard: () => undefined,
    async read() {
      const chunks: Uint8Array[] = [];
      let length = 0;
      for await (const chunk of (await openTrack(ref, sources, new AbortController().signal, [])).chunks) {
        length += chunk.length;
        if (length > sizeLimit('music')) throw tooLarge(sizeLimit('music'));
        chunks.push(chunk);
      }
      return Buffer.concat(chunks);
    },
  };
}
