import { LRUCache } from 'lru-cache';
import { rect, shift, type Point, type Rect } from '../../../common/rect.js';
import { fade, type Color } from '../../../gfx/color.js';
import { rangeBoxes } from '../../../gfx/text/caret.js';
import { drawLine, drawText, textWidth } from '../../../gfx/text/draw.js';
import { layoutText, type Span, type TextLayout } from '../../../gfx/text/layout.js';
import { fontKey, type Font } from '../../../gfx/text/word.js';
import { drawIcon } from '../../../ui/icons.js';
import { splitLinks } from '../../../ui/links.js';
import { size, space, type Palette } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { inkColor } from './inks.js';
import type { LogEntry, LogLine, LogPart, LogSource } from './log-line.js';

const PADDING = 2;
const QUEUED_OPACITY = 0.42;
/** In lines of text: a narrower log leaves the times out. */
const NARROWEST_WITH_TIMES = 16;
/** Laying out a far longer line is felt, so the rest waits until it is asked for. */
const FOLD_AFTER = 3000;

export interface RowLink {
  readonly url: URL;
  readonly text: string;
  /** From the corner of the text. */
  readonly boxes: readonly Rect[];
}

/** An entry laid out for one width and theme. */
export interface Row {
  readonly line: LogLine;
  readonly layout: TextLayout;
  readonly links: readonly RowLink[];
  /** The corner of the text, from the corner of the row. */
  readonly origin: Point;
  readonly height: number;
  readonly queued: boolean;
  readonly showname?: string;
  /** Only its start is laid out, with room beneath for a button. */
  readonly folded: boolean;
}

interface Look {
  readonly width: number;
  readonly font: Font;
  readonly palette: Palette;
  readonly nameColor: Color | undefined;
}

/** Lays entries out when they are first asked for, and keeps a few screenfuls. */
export class LogRows<Entry extends LogEntry> {
  readonly #rows = new LRUCache<Entry, Row>({ max: 512 });
  readonly #unfolded = new WeakSet<Entry>();
  #inputs: readonly unknown[] = [];

  constructor(private readonly source: LogSource<Entry>) {}

  /** Gives the rows for this pass. */
  inLook(look: Look): (entry: Entry) => Row {
    const inputs = [look.width, fontKey(look.font), look.palette, look.nameColor, ...this.source.inputs()];
    if (inputs.some((input, index) => input !== this.#inputs[index])) this.#rows.clear();
    this.#inputs = inputs;
    return (entry) => {
      const queued = entry.queued === true;
      const { showname } = entry;
      let row = this.#rows.get(entry);
      if (row?.queued !== queued || row.showname !== showname) {
        const most = this.#unfolded.has(entry) ? Infinity : FOLD_AFTER;
        row = { ...layOut(this.source.describe(entry), queued, look, most), showname };
        this.#rows.set(entry, row);
      }
      return row;
    };
  }

  unfold(entry: Entry | undefined): void {
    if (!entry) return;
    this.#unfolded.add(entry);
    this.#rows.delete(entry);
  }
}

function startOf(parts: readonly LogPart[], most: number): LogPart[] {
  let left = most;
  return parts.flatMap((part) => {
    const room = left;
    left -= part.text.length;
    if (left >= 0) return part;
    return room < 0 ? [] : { ...part, text: `${part.text.slice(0, room).toWellFormed()}…` };
  });
}

function timeFont(font: Font): Font {
  return { ...font, size: Math.round(font.size * 0.8), bold: false };
}

function timeWidth(font: Font, width: number): number {
  return width < NARROWEST_WITH_TIMES * font.size ? 0 : textWidth('00:00', timeFont(font)) + space.s;
}

function layOut(
  line: LogLine,
  queued: boolean,
  { width, font, palette, nameColor }: Look,
  most: number,
): Row {
  const spans: Span[] = [];
  const linked: { url: URL; text: string; start: number }[] = [];
  let start = 0;
  for (const { text: whole, ink = 'text', bold, isName } of startOf(line.parts, most)) {
    const color = (isName ? nameColor : undefined) ?? inkColor(ink, palette);
    for (const { text, url } of splitLinks(whole)) {
      spans.push(url ? { text, color: palette.info, underline: true } : { text, color, bold });
      if (url) linked.push({ url, text, start });
      start += text.length;
    }
  }
  const x = space.s + timeWidth(font, width) + (line.icon ? Math.round(font.size * 1.4) : 0);
  const layout = layoutText(spans, font, { width: Math.max(font.size * 2, width - x - space.xs) });
  const links = linked.map((it) => ({
    ...it,
    boxes: rangeBoxes(layout, it.start, it.start + it.text.length),
  }));
  const folded = start > most;
  const height = layout.height + 2 * PADDING + (folded ? size.small : 0);
  return { line, layout, links, origin: { x, y: PADDING }, height, queued, folded };
}

/** What lies on a row in this pass, beside its own words. */
export interface RowMarks {
  readonly time: string;
  readonly selected: readonly [start: number, end: number] | undefined;
  readonly pattern: RegExp | undefined;
  /** It is the match that the search is on. */
  readonly current: boolean;
}

export function drawRow(ui: Ui, area: Rect, row: Row, font: Font, marks: RowMarks): void {
  const { painter } = ui;
  const { color } = ui.theme;
  const { line, layout, origin } = row;
  const opacity = row.queued ? QUEUED_OPACITY : 1;
  const at = { x: area.x + origin.x, y: area.y + origin.y };
  const tint = (start: number, end: number, ink: number): void => {
    for (const box of rangeBoxes(layout, start, end)) painter.fill(shift(box, at.x, at.y), ink);
  };

  ui.widget(area, { role: 'text', label: layout.text, key: 'line', value: row.queued });
  if (line.band !== undefined) {
    const ink = inkColor(line.band, color);
    painter.fill(rect(area.x, area.y + 1, area.w, area.h - 2), fade(ink, 0.12 * opacity), 4);
    painter.fill(rect(area.x, area.y + 1, 2, area.h - 2), fade(ink, opacity), 1);
  }
  if (marks.current) painter.fill(area, color.hover, 4);
  for (const { index, 0: found } of marks.pattern ? layout.text.matchAll(marks.pattern) : []) {
    tint(index, index + found.length, fade(color.accent, marks.current ? 0.5 : 0.24));
  }
  if (marks.selected) tint(...marks.selected, fade(color.info, 0.34));

  const gutter = rect(area.x + space.s, at.y + 1, timeWidth(font, area.w), layout.lineHeight);
  drawLine(painter, marks.time, gutter, timeFont(font), fade(color.faint, opacity));
  if (line.icon) {
    const slot = rect(gutter.x + gutter.w, at.y, font.size, layout.lineHeight);
    drawIcon(painter, line.icon, slot, fade(inkColor(line.tone ?? 'muted', color), opacity), {
      size: font.size,
    });
  }
  drawText(painter, layout, at, color.text, { opacity });
}
