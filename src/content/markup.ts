import { type Palette, STOCK_PALETTE } from './text-colors.js';

export type Alignment = 'left' | 'center' | 'right' | 'justify';

export type MarkupStep =
  /** One grapheme, in the palette's colour of this number. */
  | { readonly kind: 'text'; readonly text: string; readonly color: number }
  | { readonly kind: 'break' | 'slower' | 'faster' | 'shake' | 'flash' }
  | { readonly kind: 'pause'; readonly ms: number };

export interface Markup {
  readonly align: Alignment;
  readonly steps: readonly MarkupStep[];
}

export interface TextRun {
  readonly text: string;
  readonly color: number;
}

const ALIGNMENTS = new Map<string, Alignment>([
  ['~~', 'center'],
  ['~>', 'right'],
  ['<>', 'justify'],
]);
const COMMANDS = new Map<string, MarkupStep>([
  ['n', { kind: 'break' }],
  ['s', { kind: 'shake' }],
  ['f', { kind: 'flash' }],
]);
/** With these start the alignments, the commands and the changes of speed. */
const SIGNS = /[~<\\{}]/;
const DEFAULT_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 10_000;

/** Latin, Greek and Cyrillic letters and common punctuation, none of which joins a neighbour. */
const ONE_UNIT_EACH = /^[ -\u02ff\u0370-\u0482\u2010-\u2027№√]*$/;
const SEGMENTED_AT_ONCE = 512;
let segmenter: Intl.Segmenter | undefined;

export function graphemes(text: string): string[] {
  if (ONE_UNIT_EACH.test(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  // The segmenter's time grows with the square of its input, so long text goes in pieces.
  const found: string[] = [];
  for (let at = 0; at < text.length; at += SEGMENTED_AT_ONCE) {
    const piece = (found.pop() ?? '') + text.slice(at, at + SEGMENTED_AT_ONCE);
    // Half a surrogate pair stands alone, and may belong to the grapheme before it.
    const before = piece.charCodeAt(0) >> 10 === 0xd800 >> 10 ? (found.pop() ?? '') : '';
    for (const { segment } of segmenter.segment(before + piece)) found.push(segment);
  }
  return found;
}

/** The colours that are open at a point in the text. */
class ColorStack {
  readonly #open: number[] = [];

  constructor(
    private readonly base: number,
    private readonly palette: Palette,
  ) {}

  get top(): number {
    return this.#open.at(-1) ?? this.base;
  }

  /** Applies a grapheme. Gives the colour to show it in, or undefined for a marker that is hidden. */
  apply(grapheme: string): number | undefined {
    const { top, palette } = this;
    const closes = this.#open.length > 0 && palette[top]?.end === grapheme;
    const color = closes ? top : palette.findIndex(({ start }) => start === grapheme);
    if (color < 0) return top;
    if (closes) this.#open.pop();
    else this.#open.push(color);
    return palette[color]?.showsMarkers ? color : undefined;
  }
}

/** Reads a message's text. `color` is the message's own, under all the markers. */
export function parseMarkup(source: string, color = 0, palette: Palette = STOCK_PALETTE): Markup {
  // Clients and akashi open an additive message with a space, which does not hide its alignment.
  const mark = source.trimStart().slice(0, 2);
  const align = ALIGNMENTS.get(mark);
  const input = graphemes(align ? source.replace(mark, '') : source);
  const colors = new ColorStack(palette[color] ? color : 0, palette);
  const steps: MarkupStep[] = [];
  for (let at = 0; at < input.length; at++) {
    const text = input[at] ?? '';
    if (text === '\\' && at + 1 < input.length) {
      const escaped = input[++at] ?? '';
      if (escaped === 'p') {
        let digits = '';
        while (/^\d$/.test(input[at + 1] ?? '')) digits += input[++at] ?? '';
        steps.push({
          kind: 'pause',
          ms: digits ? Math.min(Number(digits), LONGEST_PAUSE_MS) : DEFAULT_PAUSE_MS,
        });
      } else {
        steps.push(COMMANDS.get(escaped) ?? { kind: 'text', text: escaped, color: colors.top });
      }
    } else if (text === '{' || text === '}') {
      steps.push({ kind: text === '{' ? 'slower' : 'faster' });
    } else {
      const shownIn = colors.apply(text);
      if (shownIn !== undefined) steps.push({ kind: 'text', text, color: shownIn });
    }
  }
  return { align: align ?? 'left', steps };
}

/** What is shown, as stretches of one colour. Line breaks are `\n`. */
export function textRuns({ steps }: Markup): TextRun[] {
  const runs: { text: string; color: number }[] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (step.kind === 'text' && last?.color === step.color) last.text += step.text;
    else if (step.kind === 'text') runs.push({ text: step.text, color: step.color });
    else if (step.kind === 'break' && last) last.text += '\n';
    else if (step.kind === 'break') runs.push({ text: '\n', color: 0 });
  }
  return runs;
}

/** Words as they must be sent to show as they are. */
export function escapeMarkup(words: string): string {
  return words.replace(/[\\{}`~|º№√]/g, '\\$&');
}

/** The words of a message without their markup. */
export function plainText(source: string, palette: Palette = STOCK_PALETTE): string {
  // Most lines have no markup, and a host asks this of every one.
  if (!SIGNS.test(source) && !palette.some(({ start }) => start && source.includes(start))) return source;
  return textRuns(parseMarkup(source, 0, palette))
    .map(({ text }) => text)
    .join('');
}
