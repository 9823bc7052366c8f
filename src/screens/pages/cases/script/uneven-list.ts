import { rect, type Rect } from '../../../../common/rect.js';
import type { Ui } from '../../../../ui/ui.js';
import type { Cell } from '../../../../ui/widgets/collection.js';
import { scrollbar, SCROLLBAR_WIDTH, wheeled } from '../../../../ui/widgets/scroll.js';

export interface UnevenRows {
  readonly count: number;
  /** It is scrolled into view when it or `revision` changes. */
  readonly selected: number;
  readonly revision: unknown;
  heightOf(index: number, width: number): number;
  labelOf(index: number): string;
  draw(cell: Cell): void;
}

/** What a row counts for on the scroll bar, whatever its height. */
const NOMINAL = 48;

/**
 * Rows of any height, of which only those in view are ever measured. That is why its position is kept in rows,
 * with a fraction, and not in points. It takes no keys. Gives the row that was clicked or asked for its menu.
 */
export function unevenList(
  ui: Ui,
  view: Rect,
  label: string,
  rows: UnevenRows,
): { clicked?: number; menu?: number } {
  const { count, selected, revision } = rows;
  const { color, radius } = ui.theme;
  const width = view.w - SCROLLBAR_WIDTH;
  /** The position at which this row ends the view. */
  const endingAt = (last: number): number => {
    for (let index = last, room = view.h; index >= 0; index--) {
      const height = rows.heightOf(index, width);
      if (height >= room) return index + 1 - room / height;
      room -= height;
    }
    return 0;
  };
  const response = ui.widget(view, { role: 'scroll', label, scrolls: true });
  const events: { clicked?: number; menu?: number } = {};

  ui.scope(label, () => {
    const state = ui.state('view', () => ({ top: 0, selected: -1, revision }));
    if (selected >= 0 && (selected !== state.selected || revision !== state.revision))
      state.top = Math.min(
        Math.max(0, selected - 1),
        Math.max(state.top, endingAt(Math.min(selected + 1, count - 1))),
      );
    const length = endingAt(count - 1) * NOMINAL + view.h;
    const top = scrollbar(ui, view, length, wheeled(ui, response, state.top * NOMINAL)) / NOMINAL;
    Object.assign(state, { top, selected, revision });

    ui.painter.clipped(view, () => {
      let index = Math.floor(top);
      let y = view.y - Math.round((top - index) * rows.heightOf(index, width));
      for (; index < count && y < view.y + view.h; index++) {
        const area = rect(view.x, y, width, rows.heightOf(index, width));
        const cell = { index, area, selected: index === selected };
        const item = ui.widget(area, {
          role: 'item',
          label: rows.labelOf(index),
          key: index,
          value: cell.selected,
        });
        if (cell.selected) ui.painter.fill(area, color.selection, radius);
        if (item.hovered) ui.painter.fill(area, color.hover, radius);
        rows.draw({ ...cell, hovered: item.hovered });
        if (item.clicked) events.clicked = index;
        if (item.menu) events.menu = index;
        y += area.h;
      }
    });
  });
  return events;
}
