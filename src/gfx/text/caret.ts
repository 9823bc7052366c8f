import { clamp, rect, type Point, type Rect } from '../../common/rect.js';
import type { Piece, TextLayout } from './layout.js';

/** The x of a text offset within a piece, which runs backwards if the piece does. */
export function edgeOf({ word, start, level, x }: Piece, offset: number): number {
  const advance = word.advanceTo(offset - start);
  return x + (level % 2 ? word.width - advance : advance);
}

export function lineIndexAt({ lines }: TextLayout, offset: number): number {
  return Math.max(
    0,
    lines.findLastIndex((line) => line.start <= offset),
  );
}

/** The top of the caret at an offset, from the layout's corner. */
export function caretAt(layout: TextLayout, offset: number): Point {
  const index = lineIndexAt(layout, offset);
  const line = layout.lines[index];
  const piece = line?.pieces.find((it) => it.start <= offset && offset <= it.start + it.word.text.length);
  return { x: piece ? edgeOf(piece, offset) : (line?.left ?? 0), y: index * layout.lineHeight };
}

/** The grapheme boundary nearest to a point. */
export function offsetAt(layout: TextLayout, { x, y }: Point): number {
  const line = layout.lines[clamp(Math.floor(y / layout.lineHeight), 0, layout.lines.length - 1)];
  const piece = line?.pieces.findLast((it) => it.x <= x) ?? line?.pieces[0];
  if (!piece) return line?.start ?? 0;
  const distance = (offset: number): number => Math.abs(edgeOf(piece, offset) - x);
  return piece.word.stops
    .map((stop) => piece.start + stop.offset)
    .reduce((best, offset) => (distance(offset) < distance(best) ? offset : best));
}

/** The boxes that a selection covers, from the layout's corner. */
export function rangeBoxes(layout: TextLayout, start: number, end: number): Rect[] {
  return layout.lines.flatMap((line, index) =>
    line.pieces
      .filter((piece) => piece.start < end && piece.start + piece.word.text.length > start)
      .map((piece) => {
        const [from, to] = [edgeOf(piece, start), edgeOf(piece, end)];
        return rect(Math.min(from, to), index * layout.lineHeight, Math.abs(to - from), layout.lineHeight);
      }),
  );
}
