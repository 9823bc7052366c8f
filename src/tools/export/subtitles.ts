import { countUpTo } from '../../content/demo.js';
import { plainText } from '../../content/markup.js';
import type { Job } from './job.js';

/** A subtitle stays until the next message, or this long after its text is complete. */
const LINGER_MS = 4000;
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function stamp(ms: number): string {
  const hours = String(Math.floor(ms / 3_600_000)).padStart(2, '0');
  return hours + new Date(ms).toISOString().slice(13, 23);
}

/** What is said in the job's range, as WebVTT. Unlike SRT, that can escape whatever a player types. */
export function subtitlesOf({ survey, from, to }: Job): string {
  const { ic, starts } = survey.transcript;
  const cues = ic.flatMap(({ entry: { action, showname, text }, shownAt }) => {
    const next = starts[countUpTo(starts, shownAt)] ?? to;
    const words = plainText(text).trim();
    if (action !== 'says' || words === '' || shownAt >= to || next <= from) return [];
    // A message that was passed over never took the stage.
    if (starts[countUpTo(starts, shownAt) - 1] !== shownAt) return [];
    const until = Math.min(to, next, survey.completionOf(shownAt) + LINGER_MS);
    const [start, end] = [Math.round(Math.max(shownAt, from) - from), Math.round(until - from)];
    const line = (showname.trim() === '' ? words : `${showname}: ${words}`).replace(/[\s\p{Cc}]+/gu, ' ');
    return end > start
      ? `\n${stamp(start)} --> ${stamp(end)}\n${line.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign)}\n`
      : [];
  });
  return `WEBVTT\n${cues.join('')}`;
}
