import { centered, clamp, inset, rect, type Rect } from '../../common/rect.js';
import { middle } from '../layout.js';
import type { Ui } from '../ui.js';
import type { WidgetSpec } from '../widget.js';
import { focusRing, progressBar } from './surfaces.js';

export interface SliderOptions extends Pick<WidgetSpec, 'key' | 'disabled' | 'tooltip'> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
}

const KNOB = 14;

/** Its label is not drawn. Returns the new value. */
export function slider(ui: Ui, area: Rect, label: string, value: number, options: SliderOptions): number {
  const { min, max, step = 1, ...spec } = options;
  const { color } = ui.theme;
  const response = ui.widget(area, { role: 'slider', label, value, ...spec });
  const track = middle(inset(area, KNOB / 2, 0), 4);

  let wanted = value;
  if (response.held) wanted = min + ((ui.pointer.at.x - track.x) / track.w) * (max - min);
  if (response.focused) {
    const leap = Math.max(step, (max - min) / 10);
    const moves = {
      left: -step,
      right: step,
      pagedown: -leap,
      pageup: leap,
      home: min - max,
      end: max - min,
    };
    wanted += ui.keyAmong(moves) ?? 0;
  }
  const next = wanted === value ? value : clamp(min + Math.round((wanted - min) / step) * step, min, max);

  const fraction = max > min ? clamp((next - min) / (max - min), 0, 1) : 0;
  const ink = spec.disabled ? color.faint : color.accent;
  progressBar(ui, track, fraction, ink);
  const side = response.hovered || response.held ? KNOB + 2 : KNOB;
  const knob = centered(rect(track.x + track.w * fraction, track.y, 0, track.h), side, side);
  ui.painter.fill(knob, ink, side / 2);
  focusRing(ui, knob, response, side / 2);
  return next;
}
