import { rect, type Rect } from '../../common/rect.js';
import { fade } from '../../gfx/color.js';
import { drawLine, textWidth } from '../../gfx/text/draw.js';
import { drawIcon, icons } from '../icons.js';
import { Cut, middle } from '../layout.js';
import { space } from '../theme.js';
import type { Ui } from '../ui.js';
import type { WidgetSpec } from '../widget.js';
import { focusRing } from './surfaces.js';

type Options = Pick<WidgetSpec, 'key' | 'disabled' | 'tooltip'>;

const BOX = 16;

export function checkboxWidth(ui: Ui, label: string): number {
  return BOX + space.s + textWidth(label, ui.theme.font.body);
}

/** A box with its label beside it. Returns the new state. */
export function checkbox(
  ui: Ui,
  area: Rect,
  label: string,
  checked: boolean,
  options: Options = {},
): boolean {
  const { painter, theme } = ui;
  const { color } = theme;
  const response = ui.widget(area, { role: 'checkbox', label, value: checked, ...options });
  const opacity = options.disabled ? 0.4 : 1;
  const cut = new Cut(area, space.s);
  const box = middle(cut.left(BOX), BOX);
  painter.fill(box, fade(checked ? color.accent : color.field, opacity), 4);
  if (checked) drawIcon(painter, icons.check, box, color.onAccent, { size: 14 });
  else painter.stroke(box, fade(response.hovered ? color.muted : color.faint, opacity), 4);
  drawLine(painter, label, cut.rest, theme.font.body, fade(color.text, opacity));
  focusRing(ui, box, response, 4);
  return response.clicked ? !checked : checked;
}

/** An on/off switch at the right of `area`. Its label is not drawn. Returns the new state. */
export function toggle(ui: Ui, area: Rect, label: string, on: boolean, options: Options = {}): boolean {
  const { color } = ui.theme;
  const track = middle(new Cut(area).right(38), 22);
  const response = ui.widget(track, { role: 'checkbox', label, value: on, ...options });
  const opacity = options.disabled ? 0.4 : 1;
  ui.painter.fill(track, fade(on ? color.accent : color.field, opacity), 11);
  if (!on) ui.painter.stroke(track, fade(color.faint, opacity), 11);
  const knob = on ? color.onAccent : response.hovered ? color.text : color.muted;
  ui.painter.fill(rect(track.x + (on ? 20 : 4), track.y + 4, 14, 14), fade(knob, opacity), 7);
  focusRing(ui, track, response, 11);
  return response.clicked ? !on : on;
}
