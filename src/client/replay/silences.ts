import type { Survey } from './survey.js';

/** What is kept of a silence: time to read the last words or see a banner, and a breath before the next. */
export const SILENCE_HEAD_MS = 2000;
export const SILENCE_TAIL_MS = 300;

/** In a demo's milliseconds. Both ends count. */
export type Span = readonly [from: number, to: number];

/** The parts that can be skipped of what has been surveyed, in order. */
export function silencesOf(survey: Survey): Span[] {
  const ends = [...survey.transcript.stirs, ...(survey.finished ? survey.demo.times.slice(-1) : [])];
  return ends.flatMap((next, index): Span[] => {
    const last = ends[index - 1] ?? 0;
    const to = next - SILENCE_TAIL_MS;
    if (to <= last + SILENCE_HEAD_MS) return [];
    const { busy, stage } = survey.cursorBefore(next);
    const from = Math.ceil(Math.max(stage.textEndsAt, last)) + SILENCE_HEAD_MS;
    return busy || to <= from ? [] : [[from, to]];
  });
}
