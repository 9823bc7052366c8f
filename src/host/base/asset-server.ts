import { createReadStream } from 'node:fs';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { pipeline } from 'node:stream/promises';
import parseRange from 'range-parser';
import type { BaseFolder, Found } from './base-folder.js';
import { foldCase } from './fold-case.js';
import { listingOf } from './listing.js';
import { contentType, JSON_TYPE, PLAIN_TEXT } from './servable.js';

/** The web client is loaded from another origin, and assets are public. */
const COMMON_HEADERS = { 'access-control-allow-origin': '*', 'x-content-type-options': 'nosniff' };

/**
 * Serves a base's art and sound. `path` is the request's, from the base on and still encoded. `lists` stand in for
 * list files that the folder does not have.
 */
export async function serveAsset(
  base: BaseFolder,
  lists: ReadonlyMap<string, unknown>,
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const segments = segmentsOf(path);
  if (!segments) {
    reply(response, 404, 'No such asset.');
    return;
  }
  const type = contentType(segments);
  const sealed = base.concealment.unseal(segments);
  const file = type && (await base.find(sealed ?? segments));
  if (file && file.stats.isFile() && (sealed || !(await base.concealment.withholds(file.path))))
    return sendFile(file, type, request, response);
  const list = lists.get(foldCase(segments.join('/')));
  const listing = /(^|\/)$/.test(path) && (await listingOf(base, lists, segments));
  if (list) reply(response, 200, JSON.stringify(list), { 'content-type': JSON_TYPE });
  else if (listing) reply(response, 200, listing, { 'content-type': 'text/html; charset=utf-8' });
  else reply(response, 404, 'No such asset.');
}

function segmentsOf(path: string): string[] | undefined {
  try {
    // Emote names may begin with a slash, which leaves an empty segment.
    return decodeURIComponent(path).split('/').filter(Boolean);
  } catch {
    return undefined;
  }
}

async function sendFile(
  { path, stats: { size, mtime, mtimeMs } }: Found,
  type: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const etag = `"${size.toString(36)}-${Math.round(mtimeMs * 1000).toString(36)}"`;
  const headers = {
    ...COMMON_HEADERS,
    etag,
    'last-modified': mtime.toUTCString(),
    'cache-control': 'public, max-age=300',
    'accept-ranges': 'bytes',
  };
  const held = request.headers['if-none-match'];
  if (held === '*' || held?.includes(etag)) {
    response.writeHead(304, headers).end();
    return;
  }
  const range = wantedRange(request, size, [etag, headers['last-modified']]);
  if (range === 'outside') {
    reply(response, 416, 'No such range.', { 'content-range': `bytes */${size}` });
    return;
  }
  const { start, end } = range ?? { start: 0, end: size - 1 };
  response.writeHead(range ? 206 : 200, {
    ...headers,
    'content-type': type,
    'content-length': end - start + 1,
    ...(range && { 'content-range': `bytes ${start}-${end}/${size}` }),
  });
  if (request.method === 'HEAD' || size === 0) response.end();
  // A download that the client abandons is no fault; the pipeline has closed both ends.
  else await pipeline(createReadStream(path, { start, end }), response).catch(() => undefined);
}

/** Undefined means the whole file, which is also the answer to several ranges or a stale `If-Range`. */
function wantedRange(
  { headers }: IncomingMessage,
  size: number,
  validators: readonly unknown[],
): parseRange.Range | 'outside' | undefined {
  if (!headers.range || (headers['if-range'] && !validators.includes(headers['if-range']))) return undefined;
  const ranges = parseRange(size, headers.range, { combine: true });
  if (ranges === -1) return 'outside';
  return ranges !== -2 && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
}

export function reply(
  response: ServerResponse,
  status: number,
  body: string,
  headers: OutgoingHttpHeaders = {},
): void {
  const length = Buffer.byteLength(body);
  response.writeHead(status, {
    ...COMMON_HEADERS,
    'content-type': PLAIN_TEXT,
    'content-length': length,
    ...headers,
  });
  response.end(body);
}
