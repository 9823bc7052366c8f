import { rect, type Rect } from '../common/rect.js';

/** Lays out by slicing strips off a rectangle, leaving a gap after each. */
export class Cut {
  constructor(
    public rest: Rect,
    private readonly gap = 0,
  ) {}

  top(height: number, gap = this.gap): Rect {
    const { x, y, w, h } = this.rest;
    const used = Math.min(h, height + gap);
    this.rest = rect(x, y + used, w, h - used);
    return rect(x, y, w, Math.min(h, height));
  }

  bottom(height: number, gap = this.gap): Rect {
    const { x, y, w, h } = this.rest;
    const taken = Math.min(h, height);
    this.rest = rect(x, y, w, Math.max(0, h - height - gap));
    return rect(x, y + h - taken, w, taken);
  }

  left(width: number, gap = this.gap): Rect {
    const { x, y, w, h } = this.rest;
    const used = Math.min(w, width + gap);
    this.rest = rect(x + used, y, w - used, h);
    return rect(x, y, Math.min(w, width), h);
  }

  right(width: number, gap = this.gap): Rect {
    const { x, y, w, h } = this.rest;
    const taken = Math.min(w, width);
    this.rest = rect(x, y, Math.max(0, w - width - gap), h);
    return rect(x + w - taken, y, taken, h);
  }
}

/** One of `count` equal columns. */
export function column(area: Rect, index: number, count: number, gap = 0): Rect {
  const width = (area.w - gap * (count - 1)) / count;
  return rect(area.x + index * (width + gap), area.y, width, area.h);
}

/** A strip of this height across the middle. */
export function middle(area: Rect, height: number): Rect {
  return rect(area.x, area.y + (area.h - height) / 2, area.w, height);
}
