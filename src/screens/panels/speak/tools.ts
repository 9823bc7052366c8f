// How our own layout arranges the small controls, at whatever size the panel has.
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { SHOUTS } from '../../../protocol/ic-message.js';
import { icons } from '../../../ui/icons.js';
import { lengthOf } from '../../../ui/share.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { fixed, flexible } from '../../../ui/widgets/items.js';
import { popover } from '../../../ui/widgets/popover.js';
import { layColumn, layRow, layWrapped, rowWidth, wrapped, type Item } from '../../../ui/widgets/rows.js';
import { SHOUT_LABELS } from '../../shared/stage/names.js';
import { type Controls, TOGGLES } from './controls.js';
import { shownameField } from './message-input.js';
import { LEAST_WORDY, pickerButton, type Dropdown } from './pickers.js';
import type { Speaker } from './speaker.js';
import { shoutButton, switchWidth, TOGGLE_LABELS, toggleButton } from './switches.js';

export const TOOL_HEIGHT = 28;
export const GAP = space.xs;
const DROPDOWNS: readonly Dropdown[] = ['side', 'color', 'sound', 'effect', 'pair', 'showname'];

/** The heights and widths that one dropdown may have. */
const DROPDOWN = { shortest: 24, tallest: 36, icon: 38, worded: 112, alone: 168 };
/** The emotes keep this much before the dropdowns get words. */
const EMOTES_WIDTH = 280;
const POPOVER_WIDTH = 2 * DROPDOWN.alone + GAP;

/** A shout or a toggle. */
interface Switch extends Item {
  readonly on: boolean;
}

export function shoutItems(ui: Ui, speaker: Controls): Switch[] {
  return SHOUTS.map((kind) => ({
    size: switchWidth(ui, SHOUT_LABELS[kind]),
    grow: 2,
    leaves: 'overflow',
    on: speaker.draft.shout?.kind === kind,
    draw: (area) => shoutButton(ui, area, speaker, kind),
  }));
}

/** The most used come first, so they are the last to overflow. */
export function toggleItems(ui: Ui, speaker: Controls): Switch[] {
  return TOGGLES.map((name) => ({
    size: switchWidth(ui, TOGGLE_LABELS[name]),
    grow: 1,
    leaves: 'overflow',
    on: speaker.draft[name],
    draw: (area) => toggleButton(ui, area, speaker, name),
  }));
}

/** As many switches as fit, and a button to the rest. `crowded` asks for that button even if all do fit. */
export function switchRow(
  ui: Ui,
  area: Rect,
  speaker: Speaker,
  items: readonly Switch[],
  crowded: boolean,
): void {
  const draw = (place: Rect, overflow: readonly Item[]): void => {
    const selected = items.some((it) => it.on && overflow.includes(it));
    speaker.anchors.set('more', place);
    if (iconButton(ui, place, t('More controls'), icons.more, { selected })) speaker.open('more');
  };
  layRow(ui, area, items, { gap: GAP, more: { always: crowded, draw } });
}

function dropdownItems(ui: Ui, speaker: Speaker, width: number): Item[] {
  const draw = (place: Rect, name: Dropdown): void => {
    if (name === 'showname' && place.w >= LEAST_WORDY) {
      speaker.anchors.set(name, place);
      shownameField(ui, place, speaker);
    } else {
      pickerButton(ui, place, speaker, name);
    }
  };
  return DROPDOWNS.map((name) => flexible(width, (place) => draw(place, name)));
}

/** The dropdowns, in the fewest columns that stand beside the emotes in an area of this size, if any do. */
export function dropdownsBeside(ui: Ui, { w, h }: Rect, speaker: Speaker): Item | undefined {
  const heightIn = (columns: number): number => (h + GAP) / (DROPDOWNS.length / columns) - GAP;
  const columns = [1, 2, 3].find((count) => heightIn(count) >= DROPDOWN.shortest);
  if (columns === undefined) return undefined;
  const worded = columns === 1 ? DROPDOWN.alone : DROPDOWN.worded;
  const items = dropdownItems(ui, speaker, w - columns * worded >= EMOTES_WIDTH ? worded : DROPDOWN.icon);
  const height = Math.min(DROPDOWN.tallest, heightIn(columns));
  return fixed(rowWidth(items.slice(0, columns), GAP), (area) =>
    layWrapped(ui, area, height, items, { gap: GAP }),
  );
}

/** Every switch and dropdown, for a panel too small to show them. Returns true when it is dismissed. */
export function morePopover(ui: Ui, anchor: Rect, speaker: Speaker): boolean {
  const blocks = [
    shoutItems(ui, speaker),
    toggleItems(ui, speaker),
    dropdownItems(ui, speaker, DROPDOWN.alone),
  ].map((items) => wrapped(ui, POPOVER_WIDTH, TOOL_HEIGHT, items, { gap: GAP }));
  const shape = {
    anchor,
    width: POPOVER_WIDTH + 2 * space.s,
    height: lengthOf(blocks, space.s) + 2 * space.s,
  };
  return popover(ui, t('More controls'), shape, (area) => layColumn(inset(area, space.s), blocks));
}
