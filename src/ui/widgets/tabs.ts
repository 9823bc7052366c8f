import { inset, rect, type Rect } from '../../common/rect.js';
import { drawLine, textWidth } from '../../gfx/text/draw.js';
import { drawIcon, type Icon } from '../icons.js';
import { column, Cut } from '../layout.js';
import { space } from '../theme.js';
import type { Ui } from '../ui.js';
import { divider, focusRing, well } from './surfaces.js';

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: Icon;
  /** Shows a dot: there is something new behind it. */
  readonly marked?: boolean;
}

/** Underlined tabs across the top of a panel. Those with icons lose their words when room is short. */
export function tabs<Value>(ui: Ui, area: Rect, choices: readonly Choice<Value>[], current: Value): Value {
  const { painter } = ui;
  const { color, font } = ui.theme;
  const wordy = (choice: Choice<Value>): number => textWidth(choice.label, font.strong) + 2 * space.m;
  const roomy = choices.reduce((sum, choice) => sum + wordy(choice), 0) <= area.w;
  const iconOf = (choice: Choice<Value>): Icon | undefined =>
    roomy || choice.value === current ? undefined : choice.icon;
  const widthOf = (choice: Choice<Value>): number => (iconOf(choice) ? 40 : wordy(choice));
  const squeeze = Math.min(1, area.w / choices.reduce((sum, choice) => sum + widthOf(choice), 0));

  divider(ui, new Cut(area).bottom(1));
  const cut = new Cut(area);
  let chosen = current;
  for (const choice of choices) {
    const { label } = choice;
    const [selected, icon, place] = [
      choice.value === current,
      iconOf(choice),
      cut.left(widthOf(choice) * squeeze),
    ];
    const response = ui.widget(place, { role: 'tab', label, value: selected, tooltip: icon && label });
    const ink = selected || response.hovered ? color.text : color.muted;
    if (icon) drawIcon(painter, icon, place, ink);
    else drawLine(painter, label, place, font.strong, ink, 'center');
    if (selected) painter.fill(inset(new Cut(place).bottom(2), space.s, 0), color.accent, 1);
    if (choice.marked) painter.fill(rect(place.x + place.w - 10, place.y + 7, 6, 6), color.accent, 3);
    focusRing(ui, inset(place, 2, 4), response);
    if (response.clicked) chosen = choice.value;
  }
  return chosen;
}

/** A few choices side by side in one well. */
export function segmented<Value>(
  ui: Ui,
  area: Rect,
  choices: readonly Choice<Value>[],
  current: Value,
): Value {
  const { painter } = ui;
  const { color, font, radius } = ui.theme;
  well(ui, area);
  let chosen = current;
  choices.forEach(({ value, label }, index) => {
    const place = column(inset(area, 3), index, choices.length, 2);
    const selected = value === current;
    const response = ui.widget(place, { role: 'tab', label, value: selected });
    if (selected || response.hovered)
      painter.fill(place, selected ? color.selection : color.hover, radius - 2);
    drawLine(
      painter,
      label,
      inset(place, 4, 0),
      font.smallStrong,
      selected ? color.accent : color.muted,
      'center',
    );
    focusRing(ui, place, response, radius - 2);
    if (response.clicked) chosen = value;
  });
  return chosen;
}
