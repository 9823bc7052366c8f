import { RefusedError } from './address-rule.js';

export interface HttpResponse {
  /** Where the answer came from, after redirects. */
  readonly url: string;
  readonly status: number;
  header(name: string): string | undefined;
  readonly body: AsyncIterable<Uint8Array>;
  /** Gives up the body. A short one is drained so that the connection can be used again. */
  discard(): Promise<void>;
}

const GRACE_MS = 20_000;
const SLOWEST_BYTES_PER_SECOND = 1024;

export function tooLarge(limit: number): RefusedError {
  return new RefusedError(`the file is larger than the limit of ${limit / 2 ** 20} MiB`);
}

export function contentLength(response: HttpResponse): number | undefined {
  const header = response.header('content-length');
  return header === undefined ? undefined : Number(header);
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
