export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly w: number;
  readonly h: number;
}

export const NO_RECT: Rect = { x: 0, y: 0, w: 0, h: 0 };

export function rect(x: number, y: number, w: number, h: number): Rect {
  return { x, y, w, h };
}

export function isEmpty(area: Rect): boolean {
  return area.w <= 0 || area.h <= 0;
}

export function areaOf({ w, h }: Rect): number {
  return w * h;
}

export function contains(area: Rect, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.w && y < area.y + area.h;
}

/** Negative amounts grow the rectangle. */
export function inset(area: Rect, dx: number, dy = dx): Rect {
  return rect(area.x + dx, area.y + dy, Math.max(0, area.w - 2 * dx), Math.max(0, area.h - 2 * dy));
}

export function shift(area: Rect, dx: number, dy: number): Rect {
  return rect(area.x + dx, area.y + dy, area.w, area.h);
}

export function centered(area: Rect, w: number, h: number): Rect {
  return rect(area.x + (area.w - w) / 2, area.y + (area.h - h) / 2, w, h);
}

/** The largest rectangle with the proportions w:h, centred in `area`. */
export function fitted(area: Rect, w: number, h: number): Rect {
  const scale = Math.min(area.w / w, area.h / h);
  return centered(area, w * scale, h * scale);
}

export function intersection(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const w = Math.min(a.x + a.w, b.x + b.w) - x;
  const h = Math.min(a.y + a.h, b.y + b.h) - y;
  return rect(x, y, Math.max(0, w), Math.max(0, h));
}

export function union(a: Rect, b: Rect): Rect {
  if (isEmpty(a)) return b;
  if (isEmpty(b)) return a;
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return rect(x, y, Math.max(a.x + a.w, b.x + b.w) - x, Math.max(a.y + a.h, b.y + b.h) - y);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
