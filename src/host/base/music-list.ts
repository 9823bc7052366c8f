import { isHeading, STOP_TRACK } from '../../protocol/shared-packets.js';

/** Gives each folder of tracks a heading. */
export function withHeadings(tracks: readonly string[]): string[] {
  const headingOf = (track: string): string => {
    const folder = track.split('/').slice(0, -1).join(' - ');
    return `==${folder.replaceAll('.', ' ') || 'Music'}==`;
  };
  return tracks.flatMap((track, index) => {
    const previous = tracks[index - 1];
    return previous && headingOf(previous) === headingOf(track) ? track : [headingOf(track), track];
  });
}

/**
 * Clients take the music to begin one entry before the first with a lower-case sound extension. So the list
 * must open with one heading and such a track; failing that the stop track, which they hide, stands in.
 * It also ends the list, since webAO drops the last entry.
 */
export function splittable(music: readonly string[]): readonly string[] {
  const [first, ...others] = music;
  const [heading, rest] = first !== undefined && isHeading(first) ? [first, others] : ['==Music==', music];
  const opens = /\.(opus|ogg|mp3|wav)$/.test(rest[0] ?? '');
  return [heading, ...(opens ? [] : [STOP_TRACK]), ...rest, STOP_TRACK];
}
