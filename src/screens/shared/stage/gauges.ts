import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { timeLeft, type Timer } from '../../../court/session/timers.js';
import { fade } from '../../../gfx/color.js';
import { FULL_BAR, type PenaltyBar } from '../../../protocol/shared-packets.js';
import { column } from '../../../ui/layout.js';
import type { Ui } from '../../../ui/ui.js';
import { formatTime } from '../../../ui/units.js';

export function penaltyBarName(bar: PenaltyBar): string {
  return bar === 'defense' ? t('Defence penalty bar') : t('Prosecution penalty bar');
}

/** Ten segments filling `area`. */
export function penaltyBar(ui: Ui, area: Rect, bar: PenaltyBar, value: number): void {
  const { color } = ui.theme;
  const label = penaltyBarName(bar);
  const ink = bar === 'defense' ? color.info : color.danger;
  ui.widget(area, { role: 'surface', label, value, tooltip: `${label}: ${value}/${FULL_BAR}` });
  for (let segment = 0; segment < FULL_BAR; segment++) {
    ui.painter.fill(column(area, segment, FULL_BAR, 1), segment < value ? ink : fade(color.faint, 0.25));
  }
}

/** What a timer reads. A running one asks for the frame in which that changes. */
export function timerText(ui: Ui, timer: Timer): string {
  const seconds = Math.ceil(timeLeft(timer, ui.now) / 1000);
  if (timer.endsAt !== null && seconds > 0) ui.requestFrame(timer.endsAt - (seconds - 1) * 1000);
  return formatTime(seconds * 1000).padStart('00:00'.length, '0');
}
