import type { Rect } from '../../common/rect.js';
import type { TextEdit } from '../text-edit.js';
import { space } from '../theme.js';
import type { Ui } from '../ui.js';
import { flexible } from './items.js';
import { layRow, type Items, type RowOptions } from './rows.js';
import { searchField } from './text-field.js';

const LEAST_WIDTH = 110;

/** A panel's search field, which the panel's key selects so that typing starts a new search. */
export class PanelSearch {
  wantsFocus = false;

  constructor(private readonly query: TextEdit) {}

  /** Draws it at the start of a toolbar. Returns whether the arrow keys and Enter should steer the list. */
  draw(ui: Ui, area: Rect, label: string, tools: Items, menu?: RowOptions['menu']): boolean {
    if (this.wantsFocus) {
      ui.focusOn(label);
      this.query.selectAll();
    }
    this.wantsFocus = false;
    const field = flexible(LEAST_WIDTH, (place) => searchField(ui, place, label, this.query));
    layRow(ui, area, [field, ...tools], { gap: space.xs, menu });
    return ui.hasFocus(label) && this.query.text !== '';
  }
}
