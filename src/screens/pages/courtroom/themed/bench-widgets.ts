// The penalty bars, the timers and the judge's buttons.
import { t } from '../../../../common/i18n.js';
import { BLACK } from '../../../../gfx/color.js';
import { FULL_BAR, PENALTY_BARS } from '../../../../protocol/shared-packets.js';
import { label } from '../../../../ui/widgets/text.js';
import { judgeActions } from '../../../panels/stage/actions.js';
import { PENALTY_LABELS } from '../../../panels/stage/judge.js';
import { penaltyBar, penaltyBarName, timerText } from '../../../shared/stage/gauges.js';
import type { Canvas } from './canvas.js';
import { artButton } from './widgets.js';

const BANNERS = [
  ['witness_testimony', 'testimony'],
  ['cross_examination', 'cross-examination'],
  ['guilty', 'guilty'],
  ['not_guilty', 'not-guilty'],
] as const;

const STEPS = [
  ['plus', 1, '+'],
  ['minus', -1, '−'],
] as const;

export function drawTimers(canvas: Canvas): void {
  const { ui, skin, context } = canvas;
  context.visit.court.session.timers.forEach((timer, number) => {
    const key = `clock_${number}`;
    const area = canvas.place(key);
    if (!area || !timer.visible) return;
    const style = skin.style({ kind: 'clock', key, name: `clock${number}`, font: key });
    canvas.frame(area, style);
    label(ui, area, timerText(ui, timer), {
      font: canvas.font(style),
      color: style.color ?? BLACK,
      align: 'center',
    });
  });
}

export function drawPenaltyBars(canvas: Canvas): void {
  const { ui, context } = canvas;
  for (const bar of PENALTY_BARS) {
    const area = canvas.place(`${bar}_bar`);
    if (!area) continue;
    const value = context.visit.court.session.penalties[bar];
    const name = penaltyBarName(bar);
    if (canvas.picture(area, `${bar}bar${value}`)) ui.widget(area, { role: 'surface', label: name, value });
    else penaltyBar(ui, area, bar, value);
  }
}

export function drawJudgeButtons(canvas: Canvas): void {
  const { actions, court } = canvas.context.visit;
  for (const [key, banner] of BANNERS) {
    const button = { label: t(judgeActions[banner].label), art: [key.replace('_', '')] };
    if (artButton(canvas, key, button)) actions.showBanner(banner);
  }
  for (const bar of PENALTY_BARS) {
    for (const [way, step, text] of STEPS) {
      const button = { label: t(PENALTY_LABELS[bar][step]), art: [bar.slice(0, 3) + way], text };
      const next = court.session.penalties[bar] + step;
      if (artButton(canvas, `${bar}_${way}`, button) && next >= 0 && next <= FULL_BAR)
        actions.setPenalty(bar, next);
    }
  }
}
