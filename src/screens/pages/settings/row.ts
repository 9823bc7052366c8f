import { t } from '../../../common/i18n.js';
import { rect, type Rect } from '../../../common/rect.js';
import { paragraphLayout } from '../../../gfx/text/draw.js';
import { icons } from '../../../ui/icons.js';
import { Cut, middle } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { iconButton } from '../../../ui/widgets/button.js';
import { paragraph } from '../../../ui/widgets/text.js';

/** One line of a settings page. Its words are marked with `msg`. */
export interface Row {
  readonly id: string;
  readonly label: string;
  readonly help?: string;
  /** For a control that needs less room than a slider or a field. */
  readonly controlWidth?: number;
  /** Draws to the right of the words. */
  readonly control?: (ui: Ui, area: Rect) => void;
  /** Draws under them, at full width. Returns the height that it used. */
  readonly below?: (ui: Ui, area: Rect) => number;
  readonly reset?: { needed(): boolean; run(): void };
}

const CONTROL_WIDTH = 250;
const PADDING = 6;

/** Returns the height that it used. */
export function drawRow(ui: Ui, area: Rect, row: Row): number {
  const { color, font } = ui.theme;
  const name = t(row.label);
  const cut = new Cut(rect(area.x, area.y + PADDING, area.w, size.control), space.xs);
  const resetArea = middle(cut.right(size.small), size.small);
  const controlArea = cut.right(row.controlWidth ?? CONTROL_WIDTH, space.l);

  let y = cut.rest.y + (size.control - paragraphLayout(name, font.body, Infinity).height) / 2;
  y += paragraph(ui, { ...cut.rest, y }, name);
  if (row.help) y += paragraph(ui, { ...cut.rest, y }, t(row.help), { font: font.small, color: color.muted });
  y = Math.max(y + 2, cut.rest.y + size.control);

  row.control?.(ui, controlArea);
  if (row.reset?.needed() && iconButton(ui, resetArea, t('Reset {name}', { name }), icons.undo))
    row.reset.run();
  const extra = row.below?.(ui, rect(area.x, y + PADDING, area.w - size.small - space.xs, area.h)) ?? 0;
  return Math.ceil(y - area.y + PADDING + (extra > 0 ? extra + space.s : 0));
}

/** Small print for `below`. */
export function note(ui: Ui, area: Rect, text: string, color = ui.theme.color.muted): number {
  return paragraph(ui, area, text, { font: ui.theme.font.small, color });
}

/** What `load` gives, once it has. It runs again when the key changes or the row comes back on screen. */
export function loaded<Value>(
  ui: Ui,
  key: string,
  redraw: () => void,
  load: () => Promise<Value>,
): Value | undefined {
  return ui.state(`loaded ${key}`, () => {
    const slot: { value?: Value } = {};
    void load().then((value) => {
      slot.value = value;
      redraw();
    });
    return slot;
  }).value;
}
