import type { Markup } from '../../content/markup.js';
import type { Palette } from '../../content/text-colors.js';
import type { StageSettings } from './settings.js';

/** When each thing in a message's text happens. */
export interface Crawl {
  /** From `times[i]`, the text shows up to `lengths[i]` UTF-16 units. */
  readonly times: readonly number[];
  readonly lengths: readonly number[];
  readonly blips: readonly number[];
  readonly shakes: readonly number[];
  readonly flashes: readonly number[];
  /** Each time that the mouth starts or stops moving. It is still before the first. */
  readonly mouth: readonly { readonly at: number; readonly talks: boolean }[];
  /** After the last character's delay. */
  readonly end: number;
}

const SPEEDS = [0, 0.25, 0.65, 1, 1.25, 1.75, 2.25];
const NORMAL_LEVEL = 3;
const PUNCTUATION = new Set('.,?!:;');
const LONGEST_DELAY = 2.25 * 1.5;
const HURRIED_MS = 25;

/** Decides which characters blip. */
function blipper({
  blipRate,
  blipOnSpaces,
  crawlMs,
}: StageSettings): (text: string, delay: number) => boolean {
  let count = 0;
  return (text, delay) => {
    const rate =
      delay > 0 && delay <= HURRIED_MS ? Math.max(blipRate, Math.round(crawlMs / delay)) : blipRate;
    const due = blipRate > 0 ? count % rate === 0 : count === 0;
    if (due && text === ' ' && !blipOnSpaces) return false;
    count++;
    return due;
  };
}

export function planCrawl(
  { steps }: Markup,
  palette: Palette,
  settings: StageSettings,
  start: number,
): Crawl {
  const times: number[] = [];
  const lengths: number[] = [];
  const blips: number[] = [];
  const shakes: number[] = [];
  const flashes: number[] = [];
  const mouth: { at: number; talks: boolean }[] = [];
  const blipsOn = blipper(settings);
  let remaining = steps.reduce((count, { kind }) => count + Number(kind === 'text'), 0);
  let level = NORMAL_LEVEL;
  let length = 0;
  let at = start;

  const reveal = (units: number): void => {
    times.push(at);
    lengths.push((length += units));
  };
  const speak = (text: string, talks: boolean): void => {
    const delay = Math.round(settings.crawlMs * (SPEEDS[level] ?? 1));
    reveal(text.length);
    remaining--;
    if (talks !== (mouth.at(-1)?.talks ?? false)) mouth.push({ at, talks });
    // Instant text is silent but for its last two characters.
    if ((delay > 0 || remaining < 2) && blipsOn(text, delay) && blips.at(-1) !== at) blips.push(at);
    const lingers = level >= 2 && PUNCTUATION.has(text);
    at += lingers ? Math.min(3 * delay, Math.round(settings.crawlMs * LONGEST_DELAY)) : delay;
  };

  for (const step of steps) {
    if (step.kind === 'text') speak(step.text, palette[step.color]?.talks ?? true);
    else if (step.kind === 'break') reveal(1);
    else if (step.kind === 'pause') at += step.ms;
    else if (step.kind === 'slower') level = Math.min(level + 1, SPEEDS.length - 1);
    else if (step.kind === 'faster') level = Math.max(level - 1, 0);
    else if (step.kind === 'shake') shakes.push(at);
    else flashes.push(at);
  }
  return { times, lengths, blips, shakes, flashes, mouth, end: at };
}
