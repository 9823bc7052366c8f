import { crc32 } from 'node:zlib';
import { type Reach, RefusedError } from '../../net/address-rule.js';
import { type HttpResponse, contentLength, tooLarge } from '../../net/http-body.js';
import { type TrackStream, sizeLimit } from '../asset-types.js';
import type { Services } from '../services.js';
import type { BlockWatch } from './block-watch.js';
import { type Validators, conditionalHeaders, validatorsOf } from './payload.js';
import { PAGE, Refusal, askFor, isPage, peek } from './reply.js';

export type RemoteTrack = Pick<TrackStream, 'live' | 'contentType' | 'chunks'>;

export interface TrackRequest {
  readonly url: string;
  readonly reach: Reach;
  /** Absent for a posted URL, of whose server nothing is known. */
  readonly watch?: BlockWatch;
  readonly signal: AbortSignal;
}

/** The stored copy. If the server's has changed, the next play fetches it. */
export async function cachedTrack(
  request: TrackRequest,
  services: Services,
): Promise<RemoteTrack | undefined> {
  const stored = await services.disk?.stream(request.url);
  if (!stored) return undefined;
  if (!services.checkedTracks.has(request.url)) {
    services.checkedTracks.set(request.url, true);
    recheck(request, stored, services).catch(() => services.checkedTracks.delete(request.url));
  }
  async function* chunks(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of source) {
      request.signal.throwIfAborted();
      yield chunk;
    }
  }
  return { live: false, contentType: '', chunks: chunks(stored.chunks) };
}

async function recheck({ url, reach }: TrackRequest, stored: Validators, services: Services): Promise<void> {
  services.fetcher.counts.requests++;
  const word = await peek(services.network, url, { reach, headers: conditionalHeaders(stored) });
  if (word instanceof Refusal) services.checkedTracks.delete(url);
  else if (word !== 'unchanged') services.disk?.delete(url);
}

/** Tracks stay out of the lanes: one holds its connection for as long as it plays. */
export async function downloadTrack(
  request: TrackRequest,
  services: Services,
): Promise<RemoteTrack | undefined> {
  const open = (): ReturnType<typeof openDownload> => openDownload(request, services);
  const answer = await (request.watch?.ask(request.url, open) ?? open());
  if (!(answer instanceof Refusal)) return answer;
  if (answer.kind === 'unclear') return undefined;
  throw new RefusedError(answer.reason);
}

async function openDownload(
  request: TrackRequest,
  services: Services,
): Promise<(RemoteTrack & Validators) | Refusal | undefined> {
  services.fetcher.counts.requests++;
  const response = await askFor(services.network, request.url, request);
  if (!response || response instanceof Refusal) return response;
  const length = contentLength(response);
  const contentType = response.header('content-type') ?? '';
  if (response.status !== 200 || (length ?? 0) > sizeLimit('music')) {
    await response.discard();
    throw response.status === 200
      ? tooLarge(sizeLimit('music'))
      : new Error(`the server answered ${response.status}`);
  }
  const source = resuming(request, response, services);
  const first = await source.next();
  if (first.done === true || isPage(request.url, response, first.value)) {
    await source.return(undefined);
    return PAGE;
  }
  const chunks = (async function* (head: Uint8Array): AsyncGenerator<Uint8Array> {
    try {
      yield head;
      yield* source;
    } finally {
      await source.return(undefined);
    }
  })(first.value);
  const live = length === undefined && !response.encoded;
  return {
    ...validatorsOf(response),
    live,
    contentType,
    chunks: live ? chunks : storing(request, chunks, validatorsOf(response), services),
  };
}

/** Music is read at the pace it plays, and servers hang up on slow readers, so a cut download goes on from there. */
async function* resuming(
  request: TrackRequest,
  first: HttpResponse,
  { network, fetcher }: Services,
): AsyncGenerator<Uint8Array> {
  const { etag, lastModified } = validatorsOf(first);
  const version = etag?.startsWith('"') ? etag : lastModified;
  let response = first;
  let received = 0;
  for (;;) {
    const before = received;
    try {
      for await (const chunk of response.body) {
        received += chunk.length;
        if (first.encoded && received > sizeLimit('music')) throw tooLarge(sizeLimit('music'));
        fetcher.counts.downloadedBytes += chunk.length;
        yield chunk;
      }
      return;
    } catch (error) {
      if (request.signal.aborted || received === before || version === undefined || first.encoded)
        throw error;
      fetcher.counts.requests++;
      const headers = { range: `bytes=${received}-`, 'if-range': version };
      response = await network.get(request.url, { ...request, headers });
      if (response.status === 206 && response.header('content-range')?.startsWith(`bytes ${received}-`))
        continue;
      await response.discard();
      throw error;
    }
  }
}

async function* storing(
  { url, signal }: TrackRequest,
  chunks: AsyncIterable<Uint8Array>,
  validators: Validators,
  services: Services,
): AsyncGenerator<Uint8Array> {
  const writer = await services.disk?.writer(url);
  // A listener that stops by aborting may never read again.
  const abandon = (): void => void writer?.close();
  signal.addEventListener('abort', abandon);
  try {
    let checksum = 0;
    for await (const chunk of chunks) {
      signal.throwIfAborted();
      checksum = crc32(chunk, checksum);
      await writer?.write(chunk);
      yield chunk;
    }
    await writer?.commit(checksum, validators);
    services.checkedTracks.set(url, true);
  } finally {
    signal.removeEventListener('abort', abandon);
    await writer?.close();
  }
}
