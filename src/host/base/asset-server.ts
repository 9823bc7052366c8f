import { createReadStream } from 'node:fs';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import parseRange from 'range-parser';
import { type BaseFolder, foldCase, type Found } from './base-folder.js';

export const ASSET_PATH = '/base/';

/** Only these are served. Settings, state, keys and logs are none of them. */
const ASSET_FOLDERS = new Set(['characters', 'background', 'sounds', 'evidence', 'misc', 'fonts']);
/** Messages name the stock effects, and clients that lack them look here. */
const STOCK_EFFECTS = 'themes/default/effects';
const LIST_FILES = new Set([
  'extensions.json',
  'characters.json',
  'backgrounds.json',
  'evidence.json',
  'iniswap.txt',
]);
const PLAIN_TEXT = 'text/plain; charset=utf-8';
const JSON_TYPE = 'application/json';
const ASSET_TYPES = new Map([
  ['.png', 'image/png'],
  ['.apng', 'image/apng'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.avif', 'image/avif'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.opus', 'audio/ogg'],
  ['.ogg', 'audio/ogg'],
  ['.mp3', 'audio/mpeg'],
  ['.wav', 'audio/wav'],
  ['.flac', 'audio/flac'],
  ['.mp4', 'audio/mp4'],
  ['.m4a', 'audio/mp4'],
  ['.ttf', 'font/ttf'],
  ['.otf', 'font/otf'],
  ['.css', 'text/css; charset=utf-8'],
  ['.ini', PLAIN_TEXT],
  ['.txt', PLAIN_TEXT],
]);

/** The web client is loaded from another origin, and assets are public. */
const COMMON_HEADERS = { 'access-control-allow-origin': '*', 'x-content-type-options': 'nosniff' };

/** Serves a base's art and sound. `lists` stand in for list files that the folder does not have. */
export async function serveAsset(
  base: BaseFolder,
  lists: ReadonlyMap<string, unknown>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    reply(response, 405, 'Only GET and HEAD are served.', { allow: 'GET, HEAD' });
    return;
  }
  const path = (request.url ?? '').replace(/\?.*/s, '');
  if (path === '/') {
    reply(response, 200, 'This is an Attorney Online 2 server. Join it with a game client.');
    return;
  }
  const segments = segmentsOf(path);
  const type = contentType(segments);
  const file = type && (await base.find(segments));
  if (file && file.stats.isFile()) return sendFile(file, type, request, response);
  const list = lists.get(foldCase(segments.join('/')));
  if (list) reply(response, 200, JSON.stringify(list), { 'content-type': JSON_TYPE });
  else reply(response, 404, 'No such asset.');
}

function segmentsOf(path: string): string[] {
  if (!path.startsWith(ASSET_PATH)) return [];
  try {
    // Emote names may begin with a slash, which leaves an empty segment.
    return decodeURIComponent(path.slice(ASSET_PATH.length)).split('/').filter(Boolean);
  } catch {
    return [];
  }
}

/** Undefined for anything that is not an asset. */
function contentType(segments: readonly string[]): string | undefined {
  const top = foldCase(segments[0] ?? '');
  if (segments.length === 1 && LIST_FILES.has(top)) return top.endsWith('.json') ? JSON_TYPE : PLAIN_TEXT;
  const served = ASSET_FOLDERS.has(top) || foldCase(segments.slice(0, 3).join('/')) === STOCK_EFFECTS;
  return served ? ASSET_TYPES.get(extname(segments.join('/')).toLowerCase()) : undefined;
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

function reply(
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
