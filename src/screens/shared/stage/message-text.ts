import { LRUCache } from 'lru-cache';
import { clamp, inset, type Rect } from '../../../common/rect.js';
import type { Leading } from '../../../content/theme/face-measures.js';
import type { Chat } from '../../../court/stage/scene.js';
import { WHITE } from '../../../gfx/color.js';
import type { Painter } from '../../../gfx/painter.js';
import { lineIndexAt } from '../../../gfx/text/caret.js';
import { drawText } from '../../../gfx/text/draw.js';
import { layoutText, type TextLayout } from '../../../gfx/text/layout.js';
import { fontKey, type Font } from '../../../gfx/text/word.js';
import { opaque } from '../../../ui/color.js';

export const LINE_SPACING = 1.3;
/** From the baseline to the top of a capital, in font sizes. */
const LETTER_HEIGHT = 0.7;

/** A very long message is laid out this much at a time, ahead of the crawl. */
const LAYOUT_STEP = 1024;

const layouts = new LRUCache<string, TextLayout>({ max: 8 });

function spansSoFar({ spans, revealed }: Chat): Chat['spans'] {
  let left = Math.ceil(revealed / LAYOUT_STEP + 0.5) * LAYOUT_STEP;
  return spans.flatMap((span) => {
    const room = left;
    left -= span.text.length;
    return left >= 0 ? span : room > 0 ? { ...span, text: span.text.slice(0, room) } : [];
  });
}

function layoutOf(chat: Chat, font: Font, width: number, lineHeight: number): TextLayout {
  const { align } = chat;
  const spans = spansSoFar(chat);
  const key = JSON.stringify([fontKey(font), width, lineHeight, align, spans]);
  let layout = layouts.get(key);
  if (!layout) {
    const colored = spans.map(({ text, rgb }) => ({ text, color: opaque(rgb) }));
    layout = layoutText(colored, font, { width, align, lineHeight });
    layouts.set(key, layout);
  }
  return layout;
}

/** The crawl so far, scrolled by whole lines so that the newest character is in view. */
export function drawMessage(painter: Painter, chat: Chat, area: Rect, font: Font): void {
  if (!chat.open || chat.revealed === 0 || area.w <= 0) return;
  const layout = layoutOf(chat, font, area.w, LINE_SPACING);
  const rows = Math.max(1, Math.floor(area.h / layout.lineHeight + 0.01));
  const first = Math.max(0, lineIndexAt(layout, chat.revealed - 1) + 1 - rows);
  drawLines(painter, chat, { ...layout, lines: layout.lines.slice(first, first + rows) }, area, font);
}

/** The crawl so far as Qt's text box scrolls it: by the pixel. A line whose letters would be cut is left out. */
export function drawQtMessage(
  painter: Painter,
  chat: Chat,
  box: Rect,
  font: Font,
  leading: Leading,
  margin: number,
): void {
  const area = inset(box, margin);
  if (!chat.open || chat.revealed === 0 || area.w <= 0) return;
  const layout = layoutOf(chat, font, area.w, leading.ascent + leading.descent + leading.gap);
  const baseline = Math.round(leading.ascent * font.size);
  const last = lineIndexAt(layout, chat.revealed - 1);
  const top = Math.min(area.y, box.y + box.h - (last + 1) * layout.lineHeight);
  const hidden = Math.ceil((box.y + LETTER_HEIGHT * font.size - baseline - top) / layout.lineHeight);
  const first = clamp(hidden, 0, last);
  const y = Math.max(box.y + LETTER_HEIGHT * font.size - baseline, top + first * layout.lineHeight);
  const lines = layout.lines.slice(first, last + 1);
  drawLines(painter, chat, { ...layout, lines, baseline }, { ...area, y, h: box.y + box.h - y }, font);
}

function drawLines(painter: Painter, { revealed }: Chat, layout: TextLayout, area: Rect, font: Font): void {
  // Accents and descenders may overhang a little.
  painter.clipped(inset(area, -font.size / 4), () => {
    drawText(painter, layout, area, WHITE, { reveal: revealed });
  });
}
