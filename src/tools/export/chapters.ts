import type { Transcript } from '../../client/replay/transcript.js';

export interface Chapter {
  readonly at: number;
  readonly title: string;
}

const SHORTEST_MS = 1000;

/** A demo's chapters begin at its banners, verdicts and changes of area. */
export function chaptersOf({ marks }: Transcript, title: string): Chapter[] {
  const turns = marks.filter(({ kind }) => kind === 'testimony').map(({ at, text }) => ({ at, title: text }));
  return [{ at: 0, title }, ...turns];
}

/** The chapters of a range, as an ffmpeg metadata file. */
export function chapterList({
  chapters,
  from,
  to,
}: {
  chapters: readonly Chapter[];
  from: number;
  to: number;
}): string {
  const within = (time: number): number => Math.round(Math.max(from, Math.min(to, time)) - from);
  const shown = chapters.filter(
    ({ at }, index) => within(chapters[index + 1]?.at ?? to) - within(at) >= SHORTEST_MS,
  );
  const sections = shown.map(({ at, title }, index) => {
    const name = title.replace(/\p{Cc}/gu, ' ').replace(/[=;#\\]/g, '\\$&');
    const [start, end] = [index === 0 ? 0 : within(at), within(shown[index + 1]?.at ?? to)];
    // The space keeps a closing backslash from joining the next row on.
    return `[CHAPTER]\nTIMEBASE=1/1000\nSTART=${start}\nEND=${end}\ntitle=${name.replace(/\\$/, '$& ')}\n`;
  });
  return `;FFMETADATA1\n${sections.length > 1 ? sections.join('') : ''}`;
}
