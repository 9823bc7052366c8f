import { clamp, inset, rect, type Rect } from '../../common/rect.js';
import type { Color } from '../../gfx/color.js';
import type { Ui } from '../ui.js';
import type { Response } from '../widget.js';

/** The card that a group of controls sits on. */
export function panel(ui: Ui, area: Rect, fill: Color = ui.theme.color.panel): void {
  const radius = ui.theme.radius * 1.5;
  ui.painter.fill(area, fill, radius);
  ui.painter.stroke(area, ui.theme.color.border, radius);
}

/** A sunken box, as around a list. */
export function well({ painter, theme }: Ui, area: Rect): void {
  painter.fill(area, theme.color.field, theme.radius);
  painter.stroke(area, theme.color.border, theme.radius);
}

/** The small raised card of a tooltip. */
export function hintCard({ painter, theme }: Ui, area: Rect): void {
  painter.shadow(area, 0x00000060, 8);
  painter.fill(area, theme.color.raised, theme.radius);
  painter.stroke(area, theme.color.border, theme.radius);
}

/** A card above the rest of the window. Clicks on it go no further. */
export function floatingPanel(ui: Ui, area: Rect, label: string): void {
  ui.widget(area, { role: 'surface', label, key: 'panel' });
  ui.painter.shadow(rect(area.x, area.y + 4, area.w, area.h), 0x00000070, 18);
  panel(ui, area);
}

/** A hairline along the top of `area`. */
export function divider(ui: Ui, area: Rect): void {
  ui.painter.fill(rect(area.x, area.y, area.w, 1), ui.theme.color.border);
}

export function focusRing(ui: Ui, area: Rect, { ringed }: Response, radius = ui.theme.radius): void {
  if (ringed) ui.painter.stroke(inset(area, -1), ui.theme.color.info, radius + 1, 2);
}

export function progressBar(ui: Ui, area: Rect, fraction: number, color = ui.theme.color.accent): void {
  ui.painter.fill(area, ui.theme.color.border, area.h / 2);
  ui.painter.fill({ ...area, w: area.w * clamp(fraction, 0, 1) }, color, area.h / 2);
}
