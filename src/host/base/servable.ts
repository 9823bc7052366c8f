/** What may leave a base. Settings, state, keys and logs are none of it. */
import { extname } from 'node:path';
import { SERVED_FOLDERS } from '../../content/served-folders.js';
import { foldCase } from './fold-case.js';

const LIST_FILES = new Set([
  'extensions.json',
  'characters.json',
  'backgrounds.json',
  'evidence.json',
  'iniswap.txt',
]);
export const PLAIN_TEXT = 'text/plain; charset=utf-8';
export const JSON_TYPE = 'application/json';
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

const asFolder = (segments: readonly string[]): string =>
  foldCase(segments.map((name) => `${name}/`).join(''));

/** Undefined for a file that is not served. */
export function contentType(segments: readonly string[]): string | undefined {
  const path = foldCase(segments.join('/'));
  if (LIST_FILES.has(path)) return path.endsWith('.json') ? JSON_TYPE : PLAIN_TEXT;
  return isServedFolder(segments.slice(0, -1)) ? ASSET_TYPES.get(extname(path)) : undefined;
}

export function isServedFolder(segments: readonly string[]): boolean {
  const path = asFolder(segments);
  return SERVED_FOLDERS.some((served) => path.startsWith(`${served}/`));
}

/** Whether a folder is served, or lies on the way to one that is. */
export function leadsToAssets(segments: readonly string[]): boolean {
  const path = asFolder(segments);
  return isServedFolder(segments) || SERVED_FOLDERS.some((served) => served.startsWith(path));
}
