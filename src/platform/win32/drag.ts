import { rect, type Point, type Rect } from '../../common/rect.js';

/** What dragging a window needs of the system. Rectangles are in pixels, and include the frame. */
export interface Draggable {
  bounds(): Rect;
  setBounds(bounds: Rect): void;
  isMaximised(): boolean;
  setMaximised(maximised: boolean): void;
  /** The screen at this point, without the taskbar. */
  workArea(at: Point): Rect;
}

/** Which sides follow the pointer: -1 is the left or top, and 1 the right or bottom. With neither, all do. */
export type Grip = Point;

/** A press that strays less than this is a click. */
const SLOP = 4;
const LEAST = { w: 320, h: 240 };

interface Hold {
  readonly grip: Grip;
  readonly from: Point;
  start: Rect;
  moved: boolean;
}

/** The start and length of one axis, once a side of it has been pulled. */
function pulled(start: number, length: number, side: number, by: number, least: number): [number, number] {
  const next = side === 0 ? length : Math.max(least, length + side * by);
  return [side < 0 ? start + length - next : start, next];
}

/** Moves and sizes a window as Windows does, with its snapping to the top and sides of a screen. */
export class Drag {
  #hold: Hold | undefined;
  /** The size to go back to when the window is pulled off a side. */
  #beforeSnap: Rect | undefined;

  constructor(private readonly window: Draggable) {}

  begin(grip: Grip, from: Point): void {
    this.#hold = { grip, from, start: this.window.bounds(), moved: false };
  }

  follow(at: Point): void {
    const hold = this.#hold;
    if (!hold) return;
    const { grip, from } = hold;
    const [dx, dy] = [at.x - from.x, at.y - from.y];
    if (!hold.moved) {
      if (Math.hypot(dx, dy) < SLOP) return;
      if (movesWhole(grip)) hold.start = this.#loosened(hold);
      this.#beforeSnap = undefined;
      hold.moved = true;
    }
    const { start } = hold;
    if (movesWhole(grip)) {
      // Its size is not kept from the start, since a screen of another scale changes it.
      this.window.setBounds({ ...this.window.bounds(), x: start.x + dx, y: start.y + dy });
    } else {
      const [x, w] = pulled(start.x, start.w, grip.x, dx, LEAST.w);
      const [y, h] = pulled(start.y, start.h, grip.y, dy, LEAST.h);
      this.window.setBounds(rect(x, y, w, h));
    }
  }

  end(at: Point): void {
    this.follow(at);
    const hold = this.#hold;
    this.#hold = undefined;
    if (!hold?.moved || !movesWhole(hold.grip)) return;
    const { window } = this;
    const [area, bounds] = [window.workArea(at), window.bounds()];
    const half = area.w >> 1;
    if (at.x <= area.x || at.x >= area.x + area.w - 1) {
      this.#beforeSnap = bounds;
      window.setBounds(rect(at.x <= area.x ? area.x : area.x + area.w - half, area.y, half, area.h));
      return;
    }
    // The title bar must stay within reach.
    window.setBounds({ ...bounds, y: Math.max(bounds.y, area.y) });
    if (at.y <= area.y) window.setMaximised(true);
  }

  cancel(): void {
    if (this.#hold?.moved) this.window.setBounds(this.#hold.start);
    this.#hold = undefined;
  }

  /** A maximised or snapped window takes its own size again, with the same part of its title under the pointer. */
  #loosened({ start, from }: Hold): Rect {
    const { window } = this;
    if (window.isMaximised()) window.setMaximised(false);
    const { w, h } = this.#beforeSnap ?? window.bounds();
    const bounds = rect(Math.round(from.x - ((from.x - start.x) * w) / start.w), start.y, w, h);
    window.setBounds(bounds);
    return bounds;
  }
}

const movesWhole = ({ x, y }: Grip): boolean => x === 0 && y === 0;
