import { clamp } from '../../../common/rect.js';

/** The rows of a log and the view onto them. Only `heightOf` costs anything. */
export interface Extent {
  readonly count: number;
  readonly viewHeight: number;
  heightOf(index: number): number;
}

export interface PlacedRow {
  readonly index: number;
  /** From the top of the view. */
  readonly y: number;
}

/**
 * Where a log is scrolled to, counted in rows: 7.5 puts the middle of row 7 at the top of the view.
 * Nothing needs the height of the whole log, so rows out of view are never laid out.
 */
export class LogScroll {
  /** Infinity keeps the newest row in view. */
  #top = Infinity;

  get following(): boolean {
    return this.#top === Infinity;
  }

  top(extent: Extent): number {
    if (this.#top >= lowest(extent)) this.#top = Infinity;
    return this.following ? lowest(extent) : this.#top;
  }

  moveTo(top: number): void {
    this.#top = Math.max(0, top);
  }

  moveBy(points: number, extent: Extent): void {
    this.moveTo(travel(this.top(extent), points, extent));
  }

  /** Brings a row into the upper half of the view, unless all of it is in view already. */
  reveal(index: number, extent: Extent): void {
    const placed = this.rows(extent).find((row) => row.index === index);
    if (placed && placed.y >= 0 && placed.y + extent.heightOf(index) <= extent.viewHeight) return;
    const spare = Math.max(0, extent.viewHeight - extent.heightOf(index));
    this.moveTo(travel(index, -spare / 2, extent));
  }

  rows(extent: Extent): PlacedRow[] {
    const top = this.top(extent);
    const rows: PlacedRow[] = [];
    let index = Math.floor(top);
    let y = extent.count > 0 ? -Math.round((top - index) * extent.heightOf(index)) : 0;
    for (; index < extent.count && y < extent.viewHeight; y += extent.heightOf(index++))
      rows.push({ index, y });
    return rows;
  }
}

/** The top at which the last row rests on the bottom of the view. */
export function lowest(extent: Extent): number {
  return travel(extent.count, -Math.max(1, extent.viewHeight), extent);
}

function travel(from: number, points: number, extent: Extent): number {
  const { count } = extent;
  let index = Math.floor(from);
  let offset = points + (index < count ? (from - index) * extent.heightOf(index) : 0);
  while (offset < 0 && index > 0) offset += extent.heightOf(--index);
  while (index < count && offset >= extent.heightOf(index)) offset -= extent.heightOf(index++);
  return index < count ? index + clamp(offset / extent.heightOf(index), 0, 1) : count;
}
