// The timeline of one message, from the change of scene to the end of its text.
import { slideDuration } from '../../content/background.js';
import { TICK_MS, textDelay } from '../../content/char-ini.js';
import { type Alignment, type TextRun, parseMarkup, textRuns } from '../../content/markup.js';
import { type Palette, UNDEFINED_COLOR } from '../../content/text-colors.js';
import { blocksOnPreanim } from '../../protocol/ic-message.js';
import type { Cast } from './cast.js';
import { type Crawl, planCrawl } from './crawl.js';
import { type Line, isNarration, playsPreanim, preanimOf, zooms } from './line.js';
import { durationOf } from './moment.js';
import type { Place, Props } from './props.js';
import type { ColoredText } from './scene.js';
import type { StageSettings } from './settings.js';

/** The camera rests this long before and after it pans. */
const SLIDE_REST_MS = 300;
const LONGEST_SLIDE_MS = 10_000;
/** Past any server's limit. The log still gets all of a longer message. */
const LONGEST_TEXT = 16_384;
/** Additive text keeps about this much of what came before, which is far more than any chatbox shows. */
const CARRIED_LENGTH = 2000;

export interface Slide {
  readonly from: Place;
  readonly leaving: Cast | null;
  readonly panAt: number;
  readonly duration: number;
}

export interface Act {
  readonly line: Line;
  readonly slide: Slide | null;
  /** After any slide, when the preanim starts. */
  readonly enterAt: number;
  readonly preanimEnd: number;
  readonly sfxAt: number;
  readonly textAt: number;
  /** From the message's flag and its text, ascending. */
  readonly shakes: readonly number[];
  /** The text that an additive message adds to. */
  readonly carried: readonly ColoredText[];
  readonly runs: readonly TextRun[];
  readonly align: Alignment;
  readonly crawl: Crawl;
  /** Evidence that was already up makes no entrance. */
  readonly repeatsEvidence: boolean;
  /** When the next message began, if it has. */
  readonly cutAt: number;
}

/** What is on stage when a message takes it. */
export interface Before {
  readonly place: Place;
  readonly cast: Cast | null;
  readonly act: Act | null;
}

export function paletteOf({ message }: Line, props: Props, settings: StageSettings): Palette {
  return props.palette(settings.characterChatboxes ? props.character(message.character).chat : '');
}

export function spansOf(act: Act, palette: Palette): ColoredText[] {
  const own = act.runs.map(({ text, color }) => ({ text, rgb: (palette[color] ?? UNDEFINED_COLOR).rgb }));
  return [...act.carried, ...own];
}

function carry(act: Act, props: Props, settings: StageSettings): ColoredText[] {
  const spans = spansOf(act, paletteOf(act.line, props, settings));
  let length = 0;
  const dropped = spans.findLastIndex(({ text }) => (length += text.length) - text.length > CARRIED_LENGTH);
  return spans.slice(dropped + 1);
}

function planSlide(line: Line, before: Before, at: number, props: Props): Slide | null {
  if (!line.message.slide || zooms(line.message)) return null;
  const [from, to] = [props.scenery(before.place), props.scenery(line)];
  const duration = typeof from === 'string' || typeof to === 'string' ? undefined : slideDuration(from, to);
  if (duration === undefined) return null;
  return {
    from: before.place,
    leaving: before.cast,
    panAt: at + SLIDE_REST_MS,
    duration: Math.min(duration, LONGEST_SLIDE_MS),
  };
}

/** A preanim that has not landed by now is skipped. */
export function planAct(line: Line, before: Before, at: number, props: Props, settings: StageSettings): Act {
  const { message } = line;
  const slide = settings.slides ? planSlide(line, before, at, props) : null;
  const enterAt = slide ? slide.panAt + slide.duration + SLIDE_REST_MS : at;

  const preanim = preanimOf(message, props);
  const blocks = playsPreanim(message) && blocksOnPreanim(message);
  const cutShort = blocks ? textDelay(props.character(message.character), message.preanim) : undefined;
  const length = typeof preanim === 'string' ? 0 : durationOf(preanim.clip);
  const preanimEnd = enterAt + Math.min(length, cutShort ?? Infinity);
  const textAt = blocks ? preanimEnd : enterAt;
  const sfxAt = enterAt + (isNarration(message) ? 0 : Math.max(0, message.sfxDelay) * TICK_MS);

  const palette = paletteOf(line, props, settings);
  const text = message.text.slice(0, LONGEST_TEXT);
  const markup = parseMarkup(text.trim() === '' ? '' : text, message.color, palette);
  const crawl = planCrawl(markup, palette, settings, textAt);
  const flagged = [...(playsPreanim(message) ? [sfxAt] : []), ...(blocks ? [] : [textAt])];
  const addsTo = message.additive ? before.act : null;
  return {
    line,
    slide,
    enterAt,
    preanimEnd,
    sfxAt,
    textAt,
    shakes: [...(message.screenshake ? flagged : []), ...crawl.shakes].sort((a, b) => a - b),
    carried: addsTo ? carry(addsTo, props, settings) : [],
    runs: textRuns(markup),
    align: addsTo && markup.align === 'left' ? addsTo.align : markup.align,
    crawl,
    repeatsEvidence:
      before.act?.line.message.evidence === message.evidence &&
      before.act.line.evidenceImage === line.evidenceImage,
    cutAt: Infinity,
  };
}

export function castOf({ line, enterAt, preanimEnd, textAt, crawl }: Act): Cast {
  const { message } = line;
  return { message, enterAt, preanimEnd, textAt, textEnd: crawl.end, mouth: crawl.mouth, cutAt: Infinity };
}
