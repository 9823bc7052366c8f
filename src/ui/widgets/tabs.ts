import { inset, rect, type Rect } from '../../common/rect.js';
import { drawLine, textWidth } from '../../gfx/text/draw.js';
import { drawIcon, type Icon } from '../icons.js';
import { Cut } from '../layout.js';
import { lengthOf } from '../share.js';
import { size, space } from '../theme.js';
import type { Ui } from '../ui.js';
import { dropdown } from './dropdown.js';
import { layRow, type Item, type Items } from './rows.js';
import { divider, focusRing, well } from './surfaces.js';

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: Icon;
  /** Shows a dot: there is something new behind it. */
  readonly marked?: boolean;
}

const ICON_TAB_WIDTH = 40;
const SEGMENT = { rim: 3, gap: 2, padding: space.m, leastPadding: space.xs };

/**
 * Underlined tabs across the top of a panel. When room is short, those not chosen turn to icons, and then go to
 * a menu. `extra` may use the rest of the row.
 */
export function tabs<Value>(
  ui: Ui,
  area: Rect,
  choices: readonly Choice<Value>[],
  current: Value,
  extra: Items = [],
): Value {
  let chosen = current;
  const items = choices.map((choice): Item => {
    const { label, icon } = choice;
    const selected = choice.value === current;
    const words = textWidth(label, ui.theme.font.strong);
    const run = (): void => void (chosen = choice.value);
    return {
      size: words + 2 * space.m,
      least: words + 2 * space.s,
      brief: icon === undefined ? undefined : selected ? ICON_TAB_WIDTH : size.control,
      priority: selected ? 'high' : 'normal',
      leaves: selected ? undefined : 'overflow',
      menu: () => [{ label, icon, run }],
      draw(place, brief) {
        if (drawTab(ui, place, choice, selected, brief ? icon : undefined)) run();
      },
    };
  });
  divider(ui, new Cut(area).bottom(1));
  layRow(ui, area, [...items, ...extra], { gap: 0 });
  return chosen;
}

function drawTab(
  ui: Ui,
  area: Rect,
  { label, marked }: Choice<unknown>,
  selected: boolean,
  icon?: Icon,
): boolean {
  const { painter } = ui;
  const { color, font } = ui.theme;
  const response = ui.widget(area, { role: 'tab', label, value: selected, tooltip: icon && label });
  const ink = selected || response.hovered ? color.text : color.muted;
  if (icon) drawIcon(painter, icon, area, ink);
  else drawLine(painter, label, area, font.strong, ink, 'center');
  if (selected) painter.fill(inset(new Cut(area).bottom(2), space.s, 0), color.accent, 1);
  if (marked) painter.fill(rect(area.x + area.w - 10, area.y + 7, 6, 6), color.accent, 3);
  focusRing(ui, inset(area, 2, 4), response);
  return response.clicked;
}

/** The width that shows every choice, with this much room on each side of its words. */
export function segmentedWidth(
  ui: Ui,
  choices: readonly Choice<unknown>[],
  padding: number = SEGMENT.padding,
): number {
  const claims = choices.map(({ label }) => ({
    size: textWidth(label, ui.theme.font.smallStrong) + 2 * padding,
  }));
  return lengthOf(claims, SEGMENT.gap) + 2 * SEGMENT.rim;
}

/** A few choices side by side in one well, or in a dropdown if their words do not fit. */
export function segmented<Value>(
  ui: Ui,
  area: Rect,
  choices: readonly Choice<Value>[],
  current: Value,
): Value {
  if (area.w < segmentedWidth(ui, choices, SEGMENT.leastPadding))
    return dropdown(ui, area, choices.map(({ label }) => label).join(' / '), choices, current);
  const { painter } = ui;
  const { color, font, radius } = ui.theme;
  let chosen = current;
  const items = choices.map(({ value, label }): Item => ({
    size: textWidth(label, font.smallStrong) + 2 * SEGMENT.leastPadding,
    grow: 1,
    draw(place) {
      const selected = value === current;
      const response = ui.widget(place, { role: 'tab', label, value: selected });
      if (selected || response.hovered)
        painter.fill(place, selected ? color.selection : color.hover, radius - 2);
      drawLine(painter, label, place, font.smallStrong, selected ? color.accent : color.muted, 'center');
      focusRing(ui, place, response, radius - 2);
      if (response.clicked) chosen = value;
    },
  }));
  well(ui, area);
  layRow(ui, inset(area, SEGMENT.rim), items, { gap: SEGMENT.gap });
  return chosen;
}
