import { splitLines } from './ini.js';

/** The stretch of a track that repeats, in seconds. Without an end, the track's own end jumps back. */
export interface LoopPoints {
  readonly start: number;
  readonly end: number | undefined;
}

/** Reads a track's sidecar. Values are frames at the file's own `sampleRate`, or seconds after `seconds=true`. */
export function parseLoopPoints(text: string, sampleRate: number): LoopPoints | undefined {
  let perSecond = sampleRate;
  let start: number | undefined;
  let end: number | undefined;
  let length: number | undefined;
  for (const line of splitLines(text.toLowerCase())) {
    const [key, value = ''] = line.split('=').map((part) => part.trim());
    if (key === 'seconds') perSecond = value === 'true' ? 1 : sampleRate;
    if (!/^\d*\.?\d+$/.test(value)) continue;
    const seconds = Number(value) / perSecond;
    if (key === 'loop_start') start = seconds;
    else if (key === 'loop_end') end = seconds;
    else if (key === 'loop_length') length = seconds;
  }
  if (start === undefined && end === undefined && length === undefined) return undefined;
  start ??= 0;
  end ??= start + (length ?? 0);
  return { start, end: end > start ? end : undefined };
}
