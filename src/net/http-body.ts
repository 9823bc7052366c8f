import { type Transform, pipeline } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { RefusedError } from './address-rule.js';

export interface Asking {
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly signal: AbortSignal | undefined;
}

/** A response as it came over the wire. */
export interface Answer extends Pick<HttpResponse, 'status' | 'body' | 'discard'> {
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly multiplexed: boolean;
}

export interface HttpResponse {
  /** Where the answer came from, after redirects. */
  readonly url: string;
  readonly status: number;
  header(name: string): string | undefined;
  /** It came compressed, so its stated length and any range are not those of `body`. */
  readonly encoded: boolean;
  readonly body: AsyncIterable<Uint8Array>;
  /** Gives up the body. A short one is drained so that the connection can be used again. */
  discard(): Promise<void>;
}

export const DRAIN_MS = 1000;
const GRACE_MS = 20_000;
const SLOWEST_BYTES_PER_SECOND = 1024;

const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

async function* decoded(
  body: AsyncIterable<Uint8Array>,
  decoder: () => Transform,
): AsyncGenerator<Uint8Array> {
  // A failure on either side is thrown to the reader.
  yield* pipeline(body, decoder(), () => undefined);
}

/** Stores of compressed files send them so unasked. As in a browser, a word that names no encoding is ignored. */
export function toResponse({ href }: URL, { status, headers, body, discard }: Answer): HttpResponse {
  const header = (name: string): string | undefined => [headers[name]].flat()[0];
  const encodings = header('content-encoding')?.toLowerCase().split(',') ?? [];
  const decoders = encodings.flatMap((encoding) => DECODERS.get(encoding.trim()) ?? []);
  return {
    url: href,
    status,
    header,
    encoded: decoders.length > 0,
    body: decoders.reduceRight(decoded, body),
    discard,
  };
}

export function tooLarge(limit: number): RefusedError {
  return new RefusedError(`the file is larger than the limit of ${limit / 2 ** 20} MiB`);
}

export function contentLength(response: HttpResponse): number | undefined {
  const header = response.header('content-length');
  return header === undefined || response.encoded ? undefined : Number(header);
}

/** Reads a whole body, refusing one that is over the limit or that drips too slowly to ever finish. */
export async function readBody(
  response: HttpResponse,
  limit: number,
  onProgress?: (received: number) => void,
): Promise<Uint8Array> {
  const length = contentLength(response);
  if (length !== undefined && length > limit) {
    await response.discard();
    throw tooLarge(limit);
  }
  const started = performance.now();
  // With a known length each chunk is copied as it comes, so no long copy stalls a frame at the end.
  const whole = length === undefined ? undefined : new Uint8Array(length);
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of response.body) {
    if (received + chunk.length > limit) throw tooLarge(limit);
    if (whole) whole.set(chunk, received);
    else chunks.push(chunk);
    received += chunk.length;
    onProgress?.(received);
    const allowedMs = GRACE_MS + (received / SLOWEST_BYTES_PER_SECOND) * 1000;
    if (performance.now() - started > allowedMs) throw new Error('the server is sending too slowly');
  }
  if (whole && received < whole.length) throw new Error('the download was cut short');
  return whole ?? Buffer.concat(chunks);
}
