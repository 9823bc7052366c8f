import type { BaseFolder } from '../base/base-folder.js';

/** For a URL, a track that only the CDN has, or a file that does not say. */
const UNKNOWN_MS = 3 * 60_000;
const SHORTEST_MS = 5000;
const LONGEST_MS = 10 * 60_000;

/** How long a track's turn in the jukebox lasts. */
export async function turnLength(base: BaseFolder, track: string): Promise<number> {
  try {
    const found = await base.find(['sounds', 'music', ...track.split('/')]);
    if (!found?.stats.isFile()) return UNKNOWN_MS;
    const { parseFile } = await import('music-metadata');
    const { duration } = (await parseFile(found.path, { duration: true, skipCovers: true })).format;
    return duration ? Math.min(LONGEST_MS, Math.max(SHORTEST_MS, duration * 1000)) : UNKNOWN_MS;
  } catch {
    return UNKNOWN_MS;
  }
}
