import { clamp, inset, NO_RECT, rect, type Point, type Rect } from '../../../common/rect.js';
import { HALF_WIDTH } from './projection.js';

/** Half a tile's width in pixels. Each is even, so that tiles meet on whole pixels. */
const STEPS = [8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 36, 40, 44, 48, 56, 64, 80];
/** In points. A room too large to fit at this size is scrolled instead. */
const SMALLEST_FIT = 10;
const FOLLOW_MARGIN = 0.2;
/** How much of the view a figure may cross before a steady camera cuts to it. */
const STRAY = 0.3;
/** About how much art the panel shows while it follows the player, so that figures are easy to know. */
const CLOSE_VIEW = { w: 560, h: 380 };
/** The most zoom for that view, and for a small room that is shown whole. */
const MOST_ZOOM = { close: 1.4, whole: 1.75 };

/** Maps art units to the panel. It stays with the player's figure until they pan, zoom or ask for the whole room. */
export class Camera {
  mode: 'close' | 'whole' | 'free' = 'close';
  /** For reduced motion. It stands still until it must cut to the figure, and figures do not bob. */
  steady = false;
  #aim: Point | undefined;
  #step = 0;
  #centre: Point = { x: 0, y: 0 };
  #view = NO_RECT;
  #room = NO_RECT;
  #scale = 1;

  /** Pixels to the art unit. */
  get density(): number {
    return (STEPS[this.#step] ?? HALF_WIDTH) / HALF_WIDTH;
  }

  /** Points to the art unit. */
  get zoom(): number {
    return this.density / this.#scale;
  }

  /** Call first in each pass. With no `focus` to stay with, it shows the whole room. */
  frame(view: Rect, scale: number, room: Rect, focus: Point | undefined): void {
    [this.#view, this.#scale, this.#room] = [view, scale, room];
    if (this.mode === 'free') return;
    const fitting = ({ w, h }: Pick<Rect, 'w' | 'h'>, most: number): number =>
      Math.min(view.w / w, view.h / h, most);
    const close = focus && this.mode === 'close' ? fitting(CLOSE_VIEW, MOST_ZOOM.close) : 0;
    const zoom = Math.max(fitting(room, MOST_ZOOM.whole), close);
    const pixels = Math.max(HALF_WIDTH * zoom, SMALLEST_FIT) * scale;
    this.#step = Math.max(
      0,
      STEPS.findLastIndex((step) => step <= pixels),
    );
    if (!this.steady || !focus || this.#hasStrayed(focus)) this.#aim = focus;
    /** As near the focus as leaves no gap at the room's ends. */
    const along = (wanted: number | undefined, start: number, length: number, shown: number): number => {
      const slack = Math.max(0, length - shown / this.zoom) / 2;
      const middle = start + length / 2;
      return clamp(wanted ?? middle, middle - slack, middle + slack);
    };
    const aim = this.#aim;
    this.#centre = { x: along(aim?.x, room.x, room.w, view.w), y: along(aim?.y, room.y, room.h, view.h) };
  }

  /** On a whole pixel. */
  toScreen({ x, y }: Point): Point {
    const { density } = this;
    const [view, scale] = [this.#view, this.#scale];
    return {
      x:
        (Math.round((view.x + view.w / 2) * scale - this.#centre.x * density) + Math.round(x * density)) /
        scale,
      y:
        (Math.round((view.y + view.h / 2) * scale - this.#centre.y * density) + Math.round(y * density)) /
        scale,
    };
  }

  toArt({ x, y }: Point): Point {
    const origin = this.toScreen({ x: 0, y: 0 });
    return { x: (x - origin.x) / this.zoom, y: (y - origin.y) / this.zoom };
  }

  /** What of the art a rectangle of the screen shows. */
  seen(area: Rect): Rect {
    const { x, y } = this.toArt(area);
    return rect(x, y, area.w / this.zoom, area.h / this.zoom);
  }

  /** Moves the picture by this many points, but never out of sight. */
  pan(dx: number, dy: number): void {
    const room = this.#room;
    this.mode = 'free';
    this.#centre = {
      x: clamp(this.#centre.x - dx / this.zoom, room.x, room.x + room.w),
      y: clamp(this.#centre.y - dy / this.zoom, room.y, room.y + room.h),
    };
  }

  /** What is at `anchor` on the screen stays there. */
  zoomBy(steps: number, anchor = this.toScreen(this.#centre)): void {
    const held = this.toArt(anchor);
    this.#step = clamp(this.#step + steps, 0, STEPS.length - 1);
    const moved = this.toScreen(held);
    this.pan(anchor.x - moved.x, anchor.y - moved.y);
  }

  /** Pans, by no more than `most` points, to bring a point of the art away from the edges. */
  follow(point: Point, most: number): void {
    if (this.mode !== 'free') return;
    const safe = inset(this.#view, this.#view.w * FOLLOW_MARGIN, this.#view.h * FOLLOW_MARGIN);
    const { x, y } = this.toScreen(point);
    const dx = clamp(x, safe.x, safe.x + safe.w) - x;
    const dy = clamp(y, safe.y, safe.y + safe.h) - y;
    if (!this.steady) this.pan(clamp(dx, -most, most), clamp(dy, -most, most));
    else if (dx !== 0 || dy !== 0) this.#centre = point;
  }

  #hasStrayed({ x, y }: Point): boolean {
    const [aim, { w, h }] = [this.#aim, this.#view];
    return !aim || Math.max(Math.abs(x - aim.x) / w, Math.abs(y - aim.y) / h) * this.zoom > STRAY;
  }
}
