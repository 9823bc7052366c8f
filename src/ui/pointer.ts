import { contains, type Point } from '../common/rect.js';
import type { InputEvent } from './input.js';
import type { Widget } from './widget.js';

const AWAY: Point = { x: -1, y: -1 };
const MULTI_CLICK_MS = 400;
const MULTI_CLICK_REACH = 5;

/** Decides, once a pass, which one widget has the pointer. */
export class Pointer {
  at = AWAY;
  /** Where the left button last went down. */
  pressedAt = AWAY;
  /** The topmost widget under the pointer, unless another is held. */
  owner: Widget | undefined;
  /** The widget that the wheel would scroll. */
  scroller: Widget | undefined;
  /** The id of the widget that the left button went down on, through the pass that releases it. */
  held: string | undefined;
  clicks = 0;
  /** When the owner last changed. */
  restingSince = 0;
  #releasing = false;
  #pressTime = -Infinity;

  route(event: InputEvent | undefined, widgets: readonly Widget[], now: number): void {
    if (this.#releasing) this.held = undefined;
    this.#releasing = event?.type === 'up' && event.button === 'left';
    if (event?.type === 'leave' && !this.held) this.at = AWAY;
    else if (event && 'x' in event) this.at = { x: event.x, y: event.y };

    const pressing = event?.type === 'down' && event.button === 'left';
    const { top, scroller } = under(widgets, this.at);
    const owner = this.held && !pressing && top?.id !== this.held ? undefined : top;
    if (owner?.id !== this.owner?.id) this.restingSince = now;
    this.owner = owner;
    this.scroller = scroller;
    if (pressing) this.#press(now);
  }

  #press(now: number): void {
    const near = Math.hypot(this.at.x - this.pressedAt.x, this.at.y - this.pressedAt.y) <= MULTI_CLICK_REACH;
    this.clicks = near && now - this.#pressTime <= MULTI_CLICK_MS ? this.clicks + 1 : 1;
    this.#pressTime = now;
    this.pressedAt = this.at;
    this.held = this.owner?.id;
  }
}

/** The topmost widget at a point, and the one that the wheel would scroll there. */
export function under(widgets: readonly Widget[], at: Point): Record<'top' | 'scroller', Widget | undefined> {
  // Words on a control are part of that control.
  const top = topmost(widgets, at, (widget) => widget.role !== 'text');
  return { top, scroller: topmost(widgets, at, (it) => it.scrolls === true && it.layer === top?.layer) };
}

function topmost(widgets: readonly Widget[], at: Point, wanted: (it: Widget) => boolean): Widget | undefined {
  let top: Widget | undefined;
  for (const widget of widgets) {
    if (widget.layer >= (top?.layer ?? 0) && wanted(widget) && contains(widget.visible, at)) top = widget;
  }
  return top;
}
