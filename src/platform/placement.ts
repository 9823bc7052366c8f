import { areaOf, clamp, intersection, rect, type Rect } from '../common/rect.js';

/** What the desktop draws around a window: its title bar and borders. */
export interface Frame {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const NO_FRAME: Frame = { top: 0, left: 0, bottom: 0, right: 0 };

/** Moves and shrinks a window, no more than it must, until it lies with its frame on the screen that has most of it. */
export function fitted(window: Rect, screens: readonly Rect[], { top, left, bottom, right }: Frame): Rect {
  const share = (screen: Rect): number => areaOf(intersection(screen, window));
  const [screen] = screens.toSorted((a, b) => share(b) - share(a));
  if (!screen) return window;
  const room = rect(screen.x + left, screen.y + top, screen.w - left - right, screen.h - top - bottom);
  const [w, h] = [Math.min(window.w, room.w), Math.min(window.h, room.h)];
  return rect(
    clamp(window.x, room.x, room.x + room.w - w),
    clamp(window.y, room.y, room.y + room.h - h),
    w,
    h,
  );
}
