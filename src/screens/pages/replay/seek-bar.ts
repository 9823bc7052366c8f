import type { Survey } from '../../../client/replay/survey.js';
import type { Mark } from '../../../client/replay/transcript.js';
import { t } from '../../../common/i18n.js';
import { centered, clamp, inset, rect, type Rect } from '../../../common/rect.js';
import type { Player } from '../../../client/replay/player.js';
import { fade, type Color } from '../../../gfx/color.js';
import { drawLine, textWidth } from '../../../gfx/text/draw.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { formatTime } from '../../../ui/units.js';
import { focusRing, hintCard } from '../../../ui/widgets/surfaces.js';

export const SEEK_BAR_HEIGHT = 28;

const KNOB = 14;
/** A click this near to a mark, in points, goes to the mark. */
const SNAP = 4;
const MARK_SPACING = 3;

/** How often the knob moves, in the demo's time. */
const KNOB_STEP_MS = 250;

export function markColor(ui: Ui, kind: Mark['kind']): Color {
  const { color } = ui.theme;
  return { shout: color.danger, evidence: color.info, testimony: color.success }[kind];
}

/** The marks that there is room for, worked out again only when the bar or the list changes. */
function spacedMarks(ui: Ui, { transcript: { marks }, duration }: Survey, width: number): readonly Mark[] {
  return ui.memo('marks', [marks.length, duration, width], () => {
    const slots = new Map<number, Mark>();
    for (const mark of marks) {
      const slot = Math.round((mark.at / duration) * (width / MARK_SPACING));
      if (!slots.has(slot) || mark.kind === 'testimony') slots.set(slot, mark);
    }
    return [...slots.values()];
  });
}

function drawPreview(ui: Ui, bar: Rect, x: number, time: number, mark: Mark | undefined): void {
  const { painter, theme } = ui;
  const { color, font } = theme;
  const timeWidth = textWidth(formatTime(time), font.smallStrong);
  const width =
    timeWidth + (mark ? Math.min(260, textWidth(mark.text, font.small)) + space.s : 0) + 2 * space.s + 2;
  const card = rect(clamp(x - width / 2, bar.x, bar.x + bar.w - width), bar.y - 28, width, 26);
  ui.overlay('float', () => {
    hintCard(ui, card);
    const row = new Cut(inset(card, space.s, 0), space.s);
    drawLine(painter, formatTime(time), row.left(timeWidth + 1), font.smallStrong, color.text);
    if (mark) drawLine(painter, mark.text, row.rest, font.small, markColor(ui, mark.kind));
  });
}

/** Returns the time that the player asked for in this pass, if any. */
export function seekBar(ui: Ui, area: Rect, player: Player): number | undefined {
  const { painter } = ui;
  const { color } = ui.theme;
  const { position, survey } = player;
  const duration = Math.max(1, survey.duration);
  const response = ui.widget(area, { role: 'slider', label: t('Position'), value: position, cursor: 'hand' });
  const active = response.hovered || response.held;
  const line = centered(rect(area.x, area.y + 10, area.w, area.h - 10), area.w - KNOB, active ? 6 : 4);
  const xOf = (time: number): number => line.x + line.w * clamp(time / duration, 0, 1);
  const upTo = (time: number): Rect => ({ ...line, w: xOf(time) - line.x });

  painter.fill(line, color.border, line.h / 2);
  painter.fill(upTo(survey.reached), fade(color.muted, 0.35), line.h / 2);

  const marks = spacedMarks(ui, survey, line.w);
  for (const { at, kind } of marks) painter.fill(rect(xOf(at) - 1, area.y + 3, 2, 7), markColor(ui, kind));
  const side = active ? KNOB + 2 : KNOB;
  ui.animate(() => {
    const knob = centered(rect(xOf(player.position), line.y, 0, line.h), side, side);
    painter.fill(upTo(player.position), color.accent, line.h / 2);
    painter.fill(knob, color.accent, side / 2);
    focusRing(ui, knob, response, side / 2);
    const step = Math.floor(player.position / KNOB_STEP_MS) + 1;
    return player.moving ? player.clockTimeOf(step * KNOB_STEP_MS) : Infinity;
  });

  if (response.focused && ui.key('home')) return 0;
  if (response.focused && ui.key('end')) return duration;
  if (!active) return undefined;
  const { x } = ui.pointer.at;
  const dragged = response.held && ui.event?.type === 'move';
  const mark = dragged ? undefined : marks.find(({ at }) => Math.abs(xOf(at) - x) <= SNAP);
  const pointed = mark?.at ?? Math.round(clamp((x - line.x) / line.w, 0, 1) * duration);
  drawPreview(ui, area, x, pointed, mark);
  return response.pressed || dragged ? pointed : undefined;
}
