import { t } from '../../common/i18n.js';
import { clamp, rect, type Rect } from '../../common/rect.js';
import { space } from '../theme.js';
import type { Ui } from '../ui.js';
import { floatingPanel } from './surfaces.js';

/** Under `anchor` and flush with its left edge, or over it if that has more room; always inside `bounds`. */
export function placeBeside(bounds: Rect, beside: Rect, width: number, height: number): Rect {
  const margin = space.xs;
  // The window may have shrunk since the anchor was taken.
  const anchor = { ...beside, y: Math.min(beside.y, bounds.h - beside.h) };
  const below = bounds.h - anchor.y - anchor.h - 2 * margin;
  const above = anchor.y - 2 * margin;
  const down = height <= below || below >= above;
  const [w, h] = [Math.min(width, bounds.w - 2 * margin), Math.min(height, down ? below : above)];
  const y = down ? anchor.y + anchor.h + margin : anchor.y - margin - h;
  return rect(Math.round(clamp(anchor.x, margin, bounds.w - w - margin)), Math.round(y), w, h);
}

export interface PopoverOptions {
  readonly anchor: Rect;
  readonly width: number;
  /** It gets less if the window is short. */
  readonly height: number;
}

/**
 * A card beside its anchor that holds the pointer and the keyboard. Call it while it is open.
 * Returns true when Escape or a press outside dismisses it.
 */
export function popover(ui: Ui, label: string, options: PopoverOptions, draw: (area: Rect) => void): boolean {
  return ui.overlay('modal', () =>
    ui.scope(label, () => {
      const outside = ui.widget(ui.bounds, { role: 'surface', label: t('Dismiss') });
      const area = placeBeside(ui.bounds, options.anchor, options.width, options.height);
      floatingPanel(ui, area, label);
      ui.painter.clipped(area, () => draw(area));
      return outside.pressed || outside.menu || ui.key('escape');
    }),
  );
}
