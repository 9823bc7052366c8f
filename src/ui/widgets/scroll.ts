import { t } from '../../common/i18n.js';
import { clamp, inset, rect, type Rect } from '../../common/rect.js';
import { fade } from '../../gfx/color.js';
import { Cut } from '../layout.js';
import { space } from '../theme.js';
import type { Ui } from '../ui.js';
import type { Response } from '../widget.js';
import { focusRing } from './surfaces.js';

export const SCROLLBAR_WIDTH = 12;
export const WHEEL_STEP = 56;
const MIN_THUMB = 28;

/** A draggable bar along the right of `view`, shown only if the content overflows. Returns the new offset. */
export function scrollbar(ui: Ui, view: Rect, contentHeight: number, offset: number): number {
  const range = contentHeight - view.h;
  if (range <= 0.5) return 0;
  const track = new Cut(view).right(SCROLLBAR_WIDTH);
  const length = Math.min(track.h, Math.max(MIN_THUMB, (track.h * view.h) / contentHeight));
  const travel = Math.max(1, track.h - length);
  const response = ui.widget(track, {
    role: 'slider',
    label: t('Scroll bar'),
    value: offset,
    focusable: false,
  });
  const grip = ui.state('grip', () => ({ at: 0 }));

  let next = clamp(offset, 0, range);
  if (response.pressed) {
    const along = ui.pointer.at.y - track.y - (next / range) * travel;
    grip.at = along >= 0 && along <= length ? along : length / 2;
  }
  if (response.held) next = clamp((ui.pointer.at.y - grip.at - track.y) / travel, 0, 1) * range;

  const lit = response.hovered || response.held;
  const thumb = inset(rect(track.x, track.y + (next / range) * travel, track.w, length), lit ? 2 : 3.5, 2);
  ui.painter.fill(thumb, fade(ui.theme.color.faint, lit ? 0.9 : 0.45), 4);
  return next;
}

/** The offset after the wheel has had its turn over a widget that `scrolls`. */
export function wheeled(ui: Ui, response: Response, offset: number): number {
  return offset + (ui.wheel(response)?.dy ?? 0) * WHEEL_STEP;
}

/** The nearest offset at which the stretch from `top` to `bottom` is in a view of this height. */
export function revealing(offset: number, viewHeight: number, top: number, bottom: number): number {
  return Math.min(top, Math.max(offset, bottom - viewHeight));
}

/**
 * Scrolls content that is drawn whole, such as a form. `draw` gets a page that is as tall as it likes,
 * and returns the height that it used. For rows without number, use `list` or `grid`.
 */
export function scrollArea(ui: Ui, view: Rect, label: string, draw: (page: Rect) => number): void {
  ui.scope(label, () => {
    const state = ui.state('scroll', () => ({ offset: 0, height: 0 }));
    const overflows = state.height > view.h + 0.5;
    const response = ui.widget(view, {
      role: 'scroll',
      label,
      key: '',
      scrolls: overflows,
      focusable: overflows,
    });
    state.offset = wheeled(ui, response, state.offset);
    if (response.focused) {
      const moves = { up: -WHEEL_STEP, down: WHEEL_STEP, pageup: -view.h, pagedown: view.h };
      state.offset += ui.keyAmong(moves) ?? 0;
    }
    const { reached } = ui.focus;
    if (reached && reached.id !== response.id && reached.id.startsWith(response.id)) {
      const top = reached.area.y - view.y + state.offset;
      state.offset = revealing(state.offset, view.h, top - space.s, top + reached.area.h + space.s);
    }
    state.offset = scrollbar(ui, view, state.height, state.offset);

    const width = view.w - (overflows ? SCROLLBAR_WIDTH + space.xs : 0);
    const page = rect(view.x, view.y - Math.round(state.offset), width, 1e7);
    // The margin leaves room for focus rings.
    const height = ui.painter.clipped(inset(view, -2, overflows ? 0 : -2), () => draw(page));
    focusRing(ui, view, response);
    if (height !== state.height) ui.unsettled = true;
    state.height = height;
  });
}
