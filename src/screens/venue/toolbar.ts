import type { Color } from '../../gfx/color.js';
import type { Rect } from '../../gfx/rect.js';
import { icons } from '../../ui/icons.js';
import type { TextEdit } from '../../ui/text-edit.js';
import type { Ui } from '../../ui/ui.js';
import { iconButton } from '../../ui/widgets/button.js';
import type { Cell } from '../../ui/widgets/collection.js';
import { contextMenu, type MenuItem } from '../../ui/widgets/menu.js';
import { searchField } from '../../ui/widgets/text-field.js';

/** The height of a panel's toolbar, and the side of its icon buttons. */
export const TOOL = 30;

/** A panel's search field, which the panel's key selects so that typing starts a new search. */
export class PanelSearch {
  wantsFocus = false;

  constructor(private readonly query: TextEdit) {}

  /** Returns whether the arrow keys and Enter should steer the list. */
  draw(ui: Ui, area: Rect, label: string): boolean {
    if (this.wantsFocus) {
      ui.focusOn(label);
      this.query.selectAll();
    }
    this.wantsFocus = false;
    searchField(ui, area, label, this.query);
    return ui.hasFocus(label) && this.query.text !== '';
  }
}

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
