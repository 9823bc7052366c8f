import type { Color } from '../color.js';
import { embeddingLevels, visualOrder } from './bidi.js';
import { graphemes, Word, type Font, type WordKind } from './word.js';

export interface Span {
  readonly text: string;
  /** Defaults to the colour given when the text is drawn. */
  readonly color?: Color;
  readonly bold?: boolean;
  readonly underline?: boolean;
}

export type Align = 'left' | 'center' | 'right' | 'justify';

export interface LayoutOptions {
  /** Lines wrap at this width. Without it, only newlines end a line. */
  readonly width?: number;
  readonly align?: Align;
  /** A multiple of the font size. */
  readonly lineHeight?: number;
}

/** A word in its place. Offsets count UTF-16 units in the text of all the spans. */
export interface Piece {
  readonly word: Word;
  readonly span: Span;
  readonly start: number;
  readonly level: number;
  x: number;
}

export interface Line {
  readonly start: number;
  /** Before the newline, if there is one. */
  readonly end: number;
  readonly left: number;
  readonly width: number;
  /** From left to right. */
  readonly pieces: readonly Piece[];
}

export interface TextLayout {
  readonly text: string;
  /** The text before it was cut to fit, if it was. */
  readonly whole?: string;
  readonly lines: readonly Line[];
  readonly lineHeight: number;
  /** From the top of a line. */
  readonly baseline: number;
  readonly width: number;
  readonly height: number;
}

const IDEOGRAPH = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
const CLOSING = String.raw`[\p{M}、。，．！？：；」』）】ー…]`;
const EMOJI = String.raw`(?=[^\x00-\xff]|.[\ufe0f\u20e3])\p{RGI_Emoji}`;

/** A line may break between any two matches, and inside one only if it is wider than the line. */
const TOKENS = String.raw`(\r?\n)|([ \t\r]+)|(${EMOJI})|${IDEOGRAPH}${CLOSING}*|(?:(?!${EMOJI}|${IDEOGRAPH})[^ \t\r\n]){1,256}`;
const PLAIN_TOKENS = /(\r?\n)|([ \t\r]+)|[^ \t\r\n]{1,256}/g;
/** Emoji and ideographs all lie above these. */
const BEYOND_PLAIN = /[\u2030-\uffff]/;
let tokens: RegExp | undefined;

/** The full pattern takes 45 ms to compile, which a launch need not pay. */
function tokensIn(text: string): RegExp {
  return BEYOND_PLAIN.test(text) ? (tokens ??= new RegExp(TOKENS, 'gv')) : PLAIN_TOKENS;
}

/** Shapes and wraps text. It needs no GL, and the result can be kept and drawn at any scale. */
export function layoutText(
  content: string | readonly Span[],
  font: Font,
  { width = Infinity, align = 'left', lineHeight: spacing = 1.4 }: LayoutOptions = {},
): TextLayout {
  const spans = typeof content === 'string' ? [{ text: content }] : content;
  const text = spans.map((span) => span.text).join('');
  const shape = shaper(text, spans, font);
  const lines: Line[] = [];
  let pieces: Piece[] = [];
  let start = 0;
  let filled = 0;

  const endLine = (end: number, next: number, wrapped: boolean): void => {
    lines.push(arrange(pieces, start, end, width, align === 'justify' && !wrapped ? 'left' : align));
    [pieces, start, filled] = [[], next, 0];
  };
  const place = (at: number, token: string, kind: WordKind): void => {
    const shaped = shape(at, at + token.length, kind);
    const needed = widthOf(shaped);
    if (kind !== 'space' && filled + needed > width) {
      if (pieces.length > 0) endLine(at, at, true);
      const head =
        needed > width ? longestFit(token, (end) => widthOf(shape(at, at + end, kind)) <= width) : token;
      if (head !== token) {
        place(at, head, kind);
        place(at + head.length, token.slice(head.length), kind);
        return;
      }
    }
    pieces.push(...shaped);
    filled += needed;
  };

  for (const { 0: token, 1: newline, 2: space, 3: emoji, index } of text.matchAll(tokensIn(text))) {
    if (newline) endLine(index, index + token.length, false);
    else place(index, token, space ? 'space' : emoji ? 'emoji' : 'ltr');
  }
  endLine(text.length, text.length, false);

  const lineHeight = Math.round(font.size * spacing);
  return {
    text,
    lines,
    lineHeight,
    baseline: Math.round(lineHeight / 2 + font.size * 0.36),
    width: lines.reduce((widest, line) => Math.max(widest, line.width), 0),
    height: lines.length * lineHeight,
  };
}

/** Gives a function that cuts a stretch of the text wherever its span or its direction changes. */
function shaper(
  text: string,
  spans: readonly Span[],
  font: Font,
): (start: number, end: number, kind: WordKind) => Piece[] {
  const levels = embeddingLevels(text);
  let length = 0;
  const ranges = spans.map((span) => ({ span, end: (length += span.text.length) }));
  // Stretches come nearly in order, so the search for a span starts from the last one found.
  let at = 0;
  const rangeAt = (offset: number): (typeof ranges)[number] | undefined => {
    while ((ranges[at - 1]?.end ?? 0) > offset) at--;
    while ((ranges[at]?.end ?? Infinity) <= offset) at++;
    return ranges[at];
  };
  return (from, to, kind) => {
    const pieces: Piece[] = [];
    for (let start = from; start < to;) {
      const { span, end: spanEnd } = rangeAt(start) ?? { span: { text }, end: to };
      const level = levels?.[start] ?? 0;
      const last = Math.min(to, spanEnd);
      let end = levels && kind !== 'emoji' ? start + 1 : last;
      while (end < last && levels?.[end] === level) end++;
      const style = span.bold === undefined ? font : { ...font, bold: span.bold };
      const word = Word.of(text.slice(start, end), style, kind === 'ltr' && level % 2 ? 'rtl' : kind);
      pieces.push({ word, span, start, level, x: 0 });
      start = end;
    }
    return pieces;
  };
}

function widthOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => sum + piece.word.width, 0);
}

/** The most whole graphemes from the start of `text` that fit, and at least one. */
export function longestFit(text: string, fits: (length: number) => boolean): string {
  let length = 0;
  const ends = graphemes(text).map((grapheme) => (length += grapheme.length));
  let [low, high] = [0, ends.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(ends[middle] ?? 0)) low = middle;
    else high = middle - 1;
  }
  return text.slice(0, ends[low]);
}

function arrange(pieces: Piece[], start: number, end: number, room: number, align: Align): Line {
  // Spaces at the end of a line hang outside it.
  const inked = pieces.slice(0, pieces.findLastIndex((piece) => piece.word.kind !== 'space') + 1);
  const natural = widthOf(inked);
  const slack = Number.isFinite(room) ? Math.max(0, room - natural) : 0;
  const gaps = align === 'justify' ? inked.filter((piece) => piece.word.kind === 'space').length : 0;
  const left = align === 'center' ? slack / 2 : align === 'right' ? slack : 0;
  const ordered = [...visualOrder(inked), ...pieces.slice(inked.length)];
  let x = left;
  for (const piece of ordered) {
    piece.x = x;
    x += piece.word.width + (gaps > 0 && piece.word.kind === 'space' ? slack / gaps : 0);
  }
  return { start, end, left, width: gaps > 0 ? room : natural, pieces: ordered };
}
