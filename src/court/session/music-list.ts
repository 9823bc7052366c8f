import { isHeading, STOP_TRACK } from '../../protocol/shared-packets.js';

export interface MusicCategory {
  /** As listed; '' for tracks that come before any category. */
  readonly name: string;
  readonly tracks: readonly string[];
}

/** What to ask for to stop the music. Any category does it, on a server that takes only what it lists. */
export function stopEntry(music: readonly string[], knowsStopTrack: boolean): string {
  return knowsStopTrack || music.includes(STOP_TRACK) ? STOP_TRACK : (music.find(isHeading) ?? STOP_TRACK);
}

/** The server's flat list as a tree, without its stop entries. */
export function musicCategories(music: readonly string[]): MusicCategory[] {
  const loose: string[] = [];
  const categories = [{ name: '', tracks: loose }];
  for (const entry of music) {
    if (entry === '' || entry === STOP_TRACK || entry === '==stop==') continue;
    if (isHeading(entry)) categories.push({ name: entry, tracks: [] });
    else categories.at(-1)?.tracks.push(entry);
  }
  return loose.length > 0 ? categories : categories.slice(1);
}
