import { LRUCache } from 'lru-cache';
import { clamp, rect, type Point, type Rect } from '../../common/rect.js';
import { fade, type Color } from '../color.js';
import type { Painter } from '../painter.js';
import { edgeOf } from './caret.js';
import { layoutText, longestFit, type Align, type Piece, type TextLayout } from './layout.js';
import { fontKey, type Font } from './word.js';

export interface TextOptions {
  /** Draws only the text before this offset. The rest keeps its place, so words never jump lines. */
  readonly reveal?: number;
  readonly opacity?: number;
  readonly outline?: { readonly width: number; readonly color: Color };
}

/** Draws a layout with its corner at `at`. `color` is for spans that have none. */
export function drawText(
  painter: Painter,
  layout: TextLayout,
  at: Point,
  color: Color,
  options: TextOptions = {},
): void {
  const { reveal = Infinity } = options;
  const { lineHeight } = layout;
  painter.onText?.(layout, at);
  let top = at.y;
  for (const line of layout.lines) {
    const baseline = top + layout.baseline;
    const band = rect(at.x + line.left, top - lineHeight / 2, line.width, 2 * lineHeight);
    top += lineHeight;
    if (!painter.shows(band)) continue;
    for (const piece of line.pieces) {
      if (piece.start + piece.word.text.length <= reveal) {
        drawPiece(painter, piece, at.x, baseline, color, options);
      } else if (piece.start < reveal) {
        const edge = at.x + edgeOf(piece, reveal);
        const reach = piece.word.width + lineHeight;
        const shown = rect(piece.level % 2 ? edge : edge - reach, band.y, reach, band.h);
        painter.clipped(shown, () => drawPiece(painter, piece, at.x, baseline, color, options));
      }
    }
  }
}

function drawPiece(
  painter: Painter,
  { word, span, x }: Piece,
  left: number,
  baseline: number,
  color: Color,
  { opacity = 1, outline }: TextOptions,
): void {
  if (word.kind === 'space' && !span.underline) return;
  const ink = fade(span.color ?? color, opacity);
  if (outline) word.draw(painter, left + x, baseline, fade(outline.color, opacity), outline.width);
  word.draw(painter, left + x, baseline, ink);
  if (span.underline) painter.fill(rect(left + x, baseline + 2, word.width, 1), ink);
}

/** What has been laid out in one font, by its text and then by the room that it was given. */
type FontLayouts = LRUCache<string, Map<number, TextLayout>>;

const MOST_ROOMS = 4;
const byKey = new LRUCache<string, FontLayouts>({ max: 48, memoMethod: () => new LRUCache({ max: 1024 }) });
const byFont = new WeakMap<Font, FontLayouts>();

/** Found by identity and by the text itself, since building a key for every label was a tenth of a frame. */
function cached(font: Font, text: string, room: number, make: () => TextLayout): TextLayout {
  let layouts = byFont.get(font);
  if (!layouts) byFont.set(font, (layouts = byKey.memo(fontKey(font))));
  let rooms = layouts.get(text);
  if (!rooms) layouts.set(text, (rooms = new Map<number, TextLayout>()));
  let layout = rooms.get(room);
  if (!layout) {
    if (rooms.size >= MOST_ROOMS) rooms.clear();
    rooms.set(room, (layout = make()));
  }
  return layout;
}

const ALIGNS: readonly Align[] = ['left', 'center', 'right', 'justify'];
const WIDEST = 2 ** 24;

/** Plain text wrapped to a width. Cached, so it can be asked for every frame. */
export function paragraphLayout(text: string, font: Font, width: number, align: Align = 'left'): TextLayout {
  const room = Math.floor(clamp(width, 0, WIDEST)) * ALIGNS.length + ALIGNS.indexOf(align);
  return cached(font, text, room, () => layoutText(text, font, { width: Math.floor(width), align }));
}

/** Plain text on one line, cut with an ellipsis to fit `width`. Cached likewise, under negative rooms. */
export function lineLayout(text: string, font: Font, width = Infinity): TextLayout {
  const whole = cached(font, text, -1, () => layoutText(text.slice(0, 512).replace(/\s+/g, ' '), font));
  if (whole.width <= width + 0.5) return whole;
  const room = Math.floor(Math.max(0, width));
  return cached(font, text, -2 - room, () => {
    const cut = (length: number): TextLayout => layoutText(`${whole.text.slice(0, length).trimEnd()}…`, font);
    const kept = longestFit(whole.text, (length) => cut(length).width <= room);
    return { ...cut(kept.length), whole: whole.text };
  });
}

export function textWidth(text: string, font: Font): number {
  return Math.ceil(lineLayout(text, font).width);
}

/** One line, centred vertically in `area` and cut to fit it. Returns the width drawn. */
export function drawLine(
  painter: Painter,
  text: string,
  area: Rect,
  font: Font,
  color: Color,
  align: Align = 'left',
): number {
  if (text === '' || area.w <= 0) return 0;
  const layout = lineLayout(text, font, area.w);
  const slack = area.w - layout.width;
  const x = area.x + (align === 'center' ? slack / 2 : align === 'right' ? slack : 0);
  drawText(painter, layout, { x, y: area.y + (area.h - layout.height) / 2 }, color);
  return layout.width;
}
