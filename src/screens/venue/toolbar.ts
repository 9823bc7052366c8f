import type { Color } from '../../gfx/color.js';
import type { Rect } from '../../gfx/rect.js';
import { icons } from '../../ui/icons.js';
import type { Ui } from '../../ui/ui.js';
import { iconButton } from '../../ui/widgets/button.js';
import type { Cell } from '../../ui/widgets/collection.js';
import { contextMenu, type MenuItem } from '../../ui/widgets/menu.js';

/** The height of a panel's toolbar, and the side of its icon buttons. */
export const TOOL = 30;

export function menuButton(ui: Ui, area: Rect, label: string, items: () => readonly MenuItem[]): void {
  contextMenu(
    ui,
    label,
    iconButton(ui, area, label, icons.more, { key: `${label} button` }) && items(),
    area,
  );
}

/** Fills a row with the colour that an AO2 theme gives it, and puts its tints back on top. */
export function drawBand(
  { painter, theme }: Ui,
  { area, selected, hovered }: Cell,
  band: Color | undefined,
): void {
  if (band === undefined) return;
  painter.fill(area, band);
  if (selected) painter.fill(area, theme.color.selection);
  if (hovered) painter.fill(area, theme.color.hover);
}
