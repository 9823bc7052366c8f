import { LRUCache } from 'lru-cache';
import { fade, type Color } from '../color.js';
import type { Painter } from '../painter.js';
import { rect, type Point, type Rect } from '../rect.js';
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
  { reveal = Infinity, opacity = 1, outline }: TextOptions = {},
): void {
  const { lineHeight } = layout;
  const drawPiece = (piece: Piece, baseline: number): void => {
    const { word, span } = piece;
    const x = at.x + piece.x;
    const ink = fade(span.color ?? color, opacity);
    if (outline) word.draw(painter, x, baseline, fade(outline.color, opacity), outline.width);
    word.draw(painter, x, baseline, ink);
    if (span.underline) painter.fill(rect(x, baseline + 2, word.width, 1), ink);
  };

  layout.lines.forEach((line, index) => {
    const band = rect(at.x + line.left, at.y + (index - 0.5) * lineHeight, line.width, 2 * lineHeight);
    if (!painter.shows(band)) return;
    const baseline = at.y + index * lineHeight + layout.baseline;
    for (const piece of line.pieces) {
      if (piece.start >= reveal) continue;
      if (piece.start + piece.word.text.length <= reveal) {
        drawPiece(piece, baseline);
        continue;
      }
      const edge = at.x + edgeOf(piece, reveal);
      const reach = piece.word.width + lineHeight;
      const shown = rect(piece.level % 2 ? edge : edge - reach, band.y, reach, band.h);
      painter.clipped(shown, () => drawPiece(piece, baseline));
    }
  });
}

const layouts = new LRUCache<string, TextLayout>({ max: 2048 });

function cached(key: string, make: () => TextLayout): TextLayout {
  let layout = layouts.get(key);
  if (!layout) layouts.set(key, (layout = make()));
  return layout;
}

/** Plain text wrapped to a width. Cached, so it can be asked for every frame. */
export function paragraphLayout(text: string, font: Font, width: number, align: Align = 'left'): TextLayout {
  return cached(`${fontKey(font)} ${width} ${align} ${text}`, () => layoutText(text, font, { width, align }));
}

/** Plain text on one line, cut with an ellipsis to fit `width`. Cached likewise. */
export function lineLayout(text: string, font: Font, width = Infinity): TextLayout {
  const flat = (): string => text.slice(0, 512).replace(/\s+/g, ' ');
  const whole = cached(`${fontKey(font)} line ${text}`, () => layoutText(flat(), font));
  if (whole.width <= width + 0.5) return whole;
  return cached(`${fontKey(font)} cut ${Math.round(width)} ${text}`, () => {
    const cut = (length: number): TextLayout => layoutText(`${whole.text.slice(0, length).trimEnd()}…`, font);
    return cut(longestFit(whole.text, (length) => cut(length).width <= width).length);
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
