import { t, untranslated } from '../../common/i18n.js';
import { inset, type Rect } from '../../common/rect.js';
import { fade, mix } from '../../gfx/color.js';
import { drawLine, textWidth } from '../../gfx/text/draw.js';
import { drawIcon, icons, type Icon } from '../icons.js';
import { Cut } from '../layout.js';
import { matcher } from '../search.js';
import { TextEdit } from '../text-edit.js';
import { size, space } from '../theme.js';
import type { Ui } from '../ui.js';
import type { WidgetSpec } from '../widget.js';
import { list } from './collection.js';
import { drawMenuRow, menuWidth } from './menu.js';
import { popover } from './popover.js';
import { focusRing } from './surfaces.js';
import { searchField } from './text-field.js';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
}

export interface DropdownOptions extends Pick<WidgetSpec, 'disabled' | 'tooltip'> {
  readonly icon?: Icon;
  /** Shown while no option has the current value. */
  readonly placeholder?: string;
}

const ROW = 30;
const ROWS_SHOWN = 12;
const ARROW = 12;
const ICON = 16;
const ICON_GAP = 6;
const LEAST_LIST_WIDTH = 220;
const MOST_MEASURED = 50;

/** The width that shows any of the choices whole. */
export function dropdownWidth(
  ui: Ui,
  choices: readonly Option<unknown>[],
  { icon }: DropdownOptions = {},
): number {
  const widest = choices.reduce((most, { label }) => Math.max(most, textWidth(label, ui.theme.font.body)), 0);
  return widest + 2 * space.s + ARROW + space.xs + (icon ? ICON + ICON_GAP : 0);
}

/** One choice of many; a long list gets a search field. Returns the new value. */
export function dropdown<Value>(
  ui: Ui,
  area: Rect,
  label: string,
  choices: readonly Option<Value>[],
  current: Value,
  { icon, placeholder = label, disabled, tooltip }: DropdownOptions = {},
): Value {
  const { painter } = ui;
  const { color, font, radius } = ui.theme;
  const state = ui.state(`dropdown ${untranslated(label)}`, () => ({ open: false }));
  const shown = choices.find((choice) => choice.value === current);
  const response = ui.widget(area, { role: 'button', label, value: shown?.label, disabled, tooltip });
  const opacity = disabled ? 0.4 : 1;
  painter.fill(area, fade(mix(color.raised, color.text, response.hovered ? 0.07 : 0), opacity), radius);
  painter.stroke(area, state.open ? color.accent : color.border, radius);
  const cut = new Cut(inset(area, space.s, 0), ICON_GAP);
  drawIcon(painter, icons.down, cut.right(ARROW, 2), fade(color.muted, opacity), { size: 16 });
  if (icon) drawIcon(painter, icon, cut.left(ICON), fade(color.muted, opacity), { size: 16 });
  drawLine(
    painter,
    shown?.label ?? placeholder,
    cut.rest,
    font.body,
    fade(shown ? color.text : color.muted, opacity),
  );
  focusRing(ui, area, response);

  const picked = state.open ? pick(ui, label, area, choices, shown) : undefined;
  if (picked) state.open = false;
  if (response.clicked) state.open = true;
  return picked && picked !== 'dismissed' ? picked.value : current;
}

/** The open half of a dropdown, for pickers with a face of their own. Call it while it is open. */
export function pick<Value>(
  ui: Ui,
  label: string,
  anchor: Rect,
  choices: readonly Option<Value>[],
  current: Option<Value> | undefined,
): Option<Value> | 'dismissed' | undefined {
  const searchable = choices.length > ROWS_SHOWN;
  const height = Math.min(choices.length, ROWS_SHOWN) * ROW + 12 + (searchable ? size.control + 6 : 0);
  const result: { picked?: Option<Value> } = {};
  // Measuring a list of thousands would stall the window, and such lists hold only names.
  const wanted = menuWidth(ui, choices.slice(0, MOST_MEASURED));
  const width = Math.max(anchor.w, LEAST_LIST_WIDTH, wanted);
  const dismissed = popover(ui, label, { anchor, width, height }, (area) => {
    const cut = new Cut(inset(area, 6), 6);
    const query = ui.state('query', () => new TextEdit());
    if (searchable) searchField(ui, cut.top(size.control), t('Search'), query, { autoFocus: true });
    const matches = matcher(query.text);
    const found = query.text ? choices.filter((choice) => matches(choice.label)) : choices;
    const { clicked = -1 } = list(ui, cut.rest, label, {
      count: found.length,
      rowHeight: ROW,
      selected: current ? found.indexOf(current) : -1,
      revision: query.text,
      steered: true,
      labelOf: (index) => found[index]?.label ?? '',
      draw: (cell) =>
        drawMenuRow(ui, cell, { label: found[cell.index]?.label ?? '', checked: cell.selected }),
    });
    result.picked = found[clicked];
  });
  return result.picked ?? (dismissed ? 'dismissed' : undefined);
}
