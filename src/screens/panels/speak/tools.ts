// How our own layout arranges the small controls, at whatever size the panel has.
import { inset, rect, type Rect } from '../../../common/rect.js';
import { SHOUTS } from '../../../protocol/ic-message.js';
import { t } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import { column, Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { popover } from '../../../ui/widgets/popover.js';
import { shownameField } from './message-input.js';
import { LEAST_WORDY, pickerButton, type Dropdown } from './pickers.js';
import { TOGGLES, type Speaker, type Toggle } from './speaker.js';
import { shoutButton, shoutWidth, switchWidth, TOGGLE_LABELS, toggleButton } from './switches.js';

export const TOOL_HEIGHT = 28;
const GAP = space.xs;
const DROPDOWNS: readonly Dropdown[] = ['side', 'color', 'sound', 'effect', 'pair', 'showname'];

function span(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width + GAP, -GAP);
}

/** Shares a row out among controls, giving each the same amount more, or less, than it asks for. */
function spread<Item>(
  row: Rect,
  items: readonly Item[],
  widthOf: (item: Item) => number,
  draw: (place: Rect, item: Item) => void,
): void {
  const extra = (row.w - span(items.map(widthOf))) / items.length;
  const cut = new Cut(row, GAP);
  for (const item of items) draw(cut.left(widthOf(item) + extra), item);
}

function toggleWidth(ui: Ui, name: Toggle): number {
  return switchWidth(ui, TOGGLE_LABELS[name]);
}

export function shoutsWidth(ui: Ui): number {
  return span(SHOUTS.map((kind) => shoutWidth(ui, kind)));
}

export function togglesWidth(ui: Ui): number {
  return span(TOGGLES.map((name) => toggleWidth(ui, name)));
}

export function shoutRow(ui: Ui, row: Rect, speaker: Speaker): void {
  spread(
    row,
    SHOUTS,
    (kind) => shoutWidth(ui, kind),
    (place, kind) => shoutButton(ui, place, speaker, kind),
  );
}

/** As many toggles as fit, the most used first. `crowded` asks for the button to the rest even if all do. */
export function toggleRow(ui: Ui, row: Rect, speaker: Speaker, crowded: boolean): void {
  const cut = new Cut(row, GAP);
  const more = crowded || togglesWidth(ui) > row.w ? cut.right(row.h) : undefined;
  const widths = TOGGLES.map((name) => toggleWidth(ui, name));
  const shown = TOGGLES.filter((_, index) => span(widths.slice(0, index + 1)) <= cut.rest.w);
  spread(
    cut.rest,
    shown,
    (name) => toggleWidth(ui, name),
    (place, name) => toggleButton(ui, place, speaker, name),
  );
  if (!more) return;
  const selected = TOGGLES.slice(shown.length).some((name) => speaker.draft[name]);
  speaker.anchors.set('more', more);
  if (iconButton(ui, more, t('More controls'), icons.more, { selected })) speaker.open('more');
}

/** The dropdowns in rows that fill `area`. */
export function dropdownBlock(ui: Ui, area: Rect, speaker: Speaker, columns: number): void {
  const rows = DROPDOWNS.length / columns;
  const height = Math.min(36, (area.h + GAP) / rows - GAP);
  DROPDOWNS.forEach((name, index) => {
    const row = rect(area.x, area.y + Math.floor(index / columns) * (height + GAP), area.w, height);
    const place = column(row, index % columns, columns, GAP);
    if (name === 'showname' && place.w >= LEAST_WORDY) {
      speaker.anchors.set(name, place);
      shownameField(ui, place, speaker);
    } else {
      pickerButton(ui, place, speaker, name);
    }
  });
}

/** How the dropdowns stand beside the emotes in an area of this size, if they can. */
export function dropdownShape({ w, h }: Rect): { width: number; columns: number } | undefined {
  const columns = [1, 2, 3].find((count) => (DROPDOWNS.length / count) * (24 + GAP) - GAP <= h);
  if (columns === undefined || w < 260) return undefined;
  const wordy = columns === 1 ? 168 : 112;
  const each = w - columns * wordy >= 280 ? wordy : 38;
  return { width: columns * (each + GAP) - GAP, columns };
}

/** Every toggle and dropdown, for a panel too small to show them. Returns true when it is dismissed. */
export function morePopover(ui: Ui, anchor: Rect, speaker: Speaker): boolean {
  const pitch = TOOL_HEIGHT + GAP;
  const shape = { anchor, width: 340, height: 5 * pitch + 2 * space.s };
  return popover(ui, t('More controls'), shape, (area) => {
    const cut = new Cut(inset(area, space.s), GAP);
    for (const names of [TOGGLES.slice(0, 4), TOGGLES.slice(4)]) {
      const row = cut.top(TOOL_HEIGHT);
      names.forEach((name, index) => toggleButton(ui, column(row, index, names.length, GAP), speaker, name));
    }
    dropdownBlock(ui, cut.bottom(3 * pitch - GAP), speaker, 2);
  });
}
