import { type AssetKind, type AssetRef, type Spelling, assetRef } from './asset-ref.js';

const IMAGE_EXTENSION = /\.(webp|apng|gif|png)$/i;
const SOUND_EXTENSION = /\.(opus|ogg|mp3|wav|flac)$/i;

/** Resolves `.`, `..` and either kind of slash. A `..` at the root stays there, so the result is inside the base. */
export function normalisePath(path: string): string {
  const segments: string[] = [];
  for (const segment of path
    .replace(/\p{Cc}/gu, '')
    .toWellFormed()
    .split(/[/\\]/)) {
    const bare = segment.trim();
    if (bare === '..') segments.pop();
    else if (bare !== '' && bare !== '.') segments.push(segment);
  }
  return segments.join('/');
}

export function withoutImageExtension(name: string): string {
  return name.replace(IMAGE_EXTENSION, '');
}

/** A path under the base, not yet normalised. */
export type Place = string | Spelling;

/** A place that only mounts are asked for. */
export function local(place: Place): Spelling {
  return { ...(typeof place === 'string' ? { path: place } : place), local: true };
}

/** A place that seldom holds anything. */
export function rare(place: Place, family?: string): Spelling {
  return { ...(typeof place === 'string' ? { path: place } : place), rare: true, family };
}

function hasExtension(kind: AssetKind, path: string): boolean {
  if (kind === 'text') return true;
  if (kind === 'music') return /\.[a-z\d]{2,4}$/i.test(path);
  if (kind === 'sound' || kind === 'blip') return SOUND_EXTENSION.test(path);
  return IMAGE_EXTENSION.test(path) || (kind === 'evidence' && /\.jpe?g$/i.test(path));
}

/** A ref to the first of these places that exists. Paths are normalised and repeats dropped. */
export function firstOf(kind: AssetKind, places: readonly Place[]): AssetRef {
  const spellings: Spelling[] = [];
  for (const place of places) {
    const given: Spelling = typeof place === 'string' ? { path: place } : place;
    const path = normalisePath(given.path);
    const isLocal = given.local === true || /^themes\//i.test(path);
    const covered = spellings.some((earlier) => earlier.path === path && (isLocal || !earlier.local));
    if (path === '' || covered) continue;
    spellings.push({
      ...given,
      path,
      ...(hasExtension(kind, path) && { exact: true }),
      ...(isLocal && { local: true }),
    });
  }
  return assetRef(kind, spellings);
}
