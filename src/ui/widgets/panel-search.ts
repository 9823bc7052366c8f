import type { Rect } from '../../common/rect.js';
import type { TextEdit } from '../text-edit.js';
import type { Ui } from '../ui.js';
import { searchField } from './text-field.js';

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
