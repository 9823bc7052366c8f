// The usual things to put in a row or a column. Each measures itself, and knows how it gives way.
import type { Rect } from '../../common/rect.js';
import type { Color } from '../../gfx/color.js';
import { paragraphLayout, textWidth } from '../../gfx/text/draw.js';
import { drawIcon, type Icon } from '../icons.js';
import { middle } from '../layout.js';
import { lengthOf } from '../share.js';
import { size, space } from '../theme.js';
import type { Ui } from '../ui.js';
import { button, buttonWidth, snugWidth, type RowButton } from './button.js';
import { checkbox, checkboxWidth } from './checkbox.js';
import { dropdown, dropdownWidth, type DropdownOptions, type Option } from './dropdown.js';
import { layColumn, layRow, type Item } from './rows.js';
import { segmented, segmentedWidth } from './tabs.js';
import { badge, badgeWidth, emptyState, label, paragraph, type TextStyle } from './text.js';

/** Changes to what an item asks for. */
export type Fit = Partial<Item>;

/** Enough of a name to tell it from others. */
const LEAST_NAME = 80;
const EMPTY_STATE_HEIGHT = 180;

export function fixed(length: number, draw: Item['draw'], fit?: Fit): Item {
  return { size: length, draw, ...fit };
}

/** Takes the room that is left, and at least this much. */
export function flexible(least: number, draw: Item['draw'], fit?: Fit): Item {
  return { size: least, grow: 1, draw, ...fit };
}

/** Items that stay or leave together. */
export function rowItem(ui: Ui, parts: readonly Item[], gap: number, fit?: Fit): Item {
  const least = lengthOf(
    parts.map((it) => ({ size: Math.min(it.size, it.least ?? it.size) })),
    gap,
  );
  return fixed(lengthOf(parts, gap), (area) => layRow(ui, area, parts, { gap }), { least, ...fit });
}

/** Pushes what follows it to the far end. */
export const spacer = flexible(0, () => undefined);

export interface ButtonSpec extends RowButton {
  /** An icon that shows only in place of the words. */
  readonly briefIcon?: Icon;
}

/** Loses its padding, then its words if it has an icon, then goes to the overflow menu. A primary one goes last. */
export function buttonItem(ui: Ui, spec: ButtonSpec, fit?: Fit): Item {
  const icon = spec.icon ?? spec.briefIcon;
  const { label: words, disabled, selected: checked, kind } = spec;
  return {
    size: spec.iconOnly ? size.tool : buttonWidth(ui, words, spec),
    least: spec.iconOnly ? size.small : snugWidth(ui, words, spec),
    brief: icon === undefined ? undefined : size.small,
    priority: kind === 'primary' ? 'high' : 'normal',
    leaves: 'overflow',
    menu: () => [{ label: words, icon, disabled, checked, danger: kind === 'danger', run: () => spec.run() }],
    draw(area, brief) {
      if (button(ui, area, words, brief ? { ...spec, icon, iconOnly: true } : spec)) spec.run();
    },
    ...fit,
  };
}

/** A quiet button that shows only its icon. */
export function toolItem(ui: Ui, spec: RowButton & { readonly icon: Icon }, fit?: Fit): Item {
  return buttonItem(ui, { kind: 'ghost', ...spec, iconOnly: true }, fit);
}

export function checkboxItem(
  ui: Ui,
  words: string,
  checked: boolean,
  set: (on: boolean) => void,
  fit?: Fit,
): Item {
  return {
    size: checkboxWidth(ui, words),
    leaves: 'overflow',
    menu: () => [{ label: words, checked, run: () => set(!checked) }],
    draw(area) {
      if (checkbox(ui, area, words, checked) !== checked) set(!checked);
    },
    ...fit,
  };
}

/** One choice of many. In the overflow menu, the choices are listed. */
export function dropdownItem<Value>(
  ui: Ui,
  name: string,
  choices: readonly Option<Value>[],
  current: Value,
  set: (value: Value) => void,
  options?: DropdownOptions,
): Item {
  return choiceItem(dropdownWidth(ui, choices, options), choices, current, set, (area) =>
    dropdown(ui, area, name, choices, current, options),
  );
}

/** A few choices side by side. In the overflow menu, they are listed. */
export function segmentedItem<Value>(
  ui: Ui,
  choices: readonly Option<Value>[],
  current: Value,
  set: (value: Value) => void,
): Item {
  const draw = (area: Rect): Value => segmented(ui, area, choices, current);
  return {
    ...choiceItem(segmentedWidth(ui, choices), choices, current, set, draw),
    least: segmentedWidth(ui, choices, space.xs),
    brief: Math.min(dropdownWidth(ui, choices), segmentedWidth(ui, choices, space.xs)),
    priority: 'high',
  };
}

function choiceItem<Value>(
  width: number,
  choices: readonly Option<Value>[],
  current: Value,
  set: (value: Value) => void,
  draw: (area: Rect) => Value,
): Item {
  const choose = (value: Value): void => {
    if (value !== current) set(value);
  };
  return {
    size: width,
    leaves: 'overflow',
    menu: () =>
      choices.map(({ value, label }) => ({ label, checked: value === current, run: () => choose(value) })),
    draw: (area) => choose(draw(area)),
  };
}

/** Our own words, shown whole. */
export function labelItem(ui: Ui, text: string, style: TextStyle = {}, fit?: Fit): Item {
  return fixed(
    textWidth(text, style.font ?? ui.theme.font.body),
    (area) => label(ui, area, text, style),
    fit,
  );
}

/** Our own words, which the row can do without: shown whole, or not at all. */
export function hintItem(ui: Ui, text: string, style?: TextStyle, fit?: Fit): Item {
  return labelItem(ui, text, style, { priority: 'low', leaves: 'quietly', ...fit });
}

/** What a player or a server wrote. It may be of any length, so it alone may end in an ellipsis. */
export function nameItem(ui: Ui, text: string, style?: TextStyle, fit?: Fit): Item {
  return labelItem(ui, text, style, { least: LEAST_NAME, ...fit });
}

/** Our own words around a name. Where they do not fit, the name stands alone. It takes the room that is left. */
export function sentenceItem(ui: Ui, sentence: string, name: string, style?: TextStyle): Item {
  return labelItem(ui, sentence, style, {
    grow: 1,
    brief: 1,
    priority: 'low',
    draw: (area, brief) => label(ui, area, brief ? name : sentence, style),
  });
}

/** Small print that takes the room that is left, on two lines if it must. */
export function noteItem(ui: Ui, text: string, color = ui.theme.color.muted, fit?: Fit): Item {
  const style = { font: ui.theme.font.small, color };
  const draw = (area: Rect): void => {
    const { lines, height } = paragraphLayout(text, style.font, area.w);
    if (lines.length > 2) label(ui, area, text, style);
    else paragraph(ui, middle(area, height), text, style);
  };
  // A line ends at a word, so two of them hold less than twice their width.
  return flexible(textWidth(text, style.font) * 0.65, draw, { priority: 'low', ...fit });
}

export function badgeItem(ui: Ui, text: string, color: Color, fit?: Fit): Item {
  return fixed(badgeWidth(ui, text), (area) => badge(ui, area, text, color), fit);
}

export function iconItem(ui: Ui, icon: Icon, color: Color, side = 16, fit?: Fit): Item {
  return fixed(side, (area) => drawIcon(ui.painter, icon, area, color, { size: side }), fit);
}

/** For a column of this width: words that wrap. */
export function paragraphItem(ui: Ui, width: number, text: string, style: TextStyle = {}, fit?: Fit): Item {
  const { height } = paragraphLayout(text, style.font ?? ui.theme.font.body, width, style.align);
  return fixed(height, (area) => paragraph(ui, area, text, style), fit);
}

/** Lays buttons out against the right edge of `area`, each this wide if there is room, after a note. */
export function buttonRow(ui: Ui, area: Rect, buttons: readonly RowButton[], width = 0, note?: Item): void {
  const items = buttons.map((it) =>
    buttonItem(ui, it, { size: Math.max(width, buttonWidth(ui, it.label, it)) }),
  );
  layRow(ui, area, [note && { ...note, least: LEAST_NAME }, ...items], { align: 'right' });
}

/** An empty state with the button that mends it. */
export function emptyStateWith(
  ui: Ui,
  area: Rect,
  icon: Icon,
  title: string,
  hint: string,
  mend: ButtonSpec,
): void {
  layColumn(middle(area, Math.min(area.h, EMPTY_STATE_HEIGHT)), [
    flexible(0, (place) => emptyState(ui, place, icon, title, hint)),
    fixed(size.control, (place) => layRow(ui, place, [buttonItem(ui, mend)], { align: 'center' })),
  ]);
}
