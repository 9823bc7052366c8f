import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { type Cell, list } from '../../../ui/widgets/collection.js';
import { iconItem } from '../../../ui/widgets/items.js';
import { contextMenu } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { divider } from '../../../ui/widgets/surfaces.js';
import { asideItem, titleItem } from '../../shared/lists/row-items.js';
import type { Desk } from './desk.js';
import type { Page } from './page.js';

const ROW = 32;
const GAP = 3;

function drawRow(ui: Ui, { area, selected }: Cell, { icon, label, count, alarming, separated }: Page): void {
  const { color, font } = ui.theme;

  if (separated) divider(ui, { ...area, y: area.y - GAP + 1 });
  layRow(ui, inset(area, space.s, 0), [
    iconItem(ui, icon, selected ? color.accent : color.muted),
    titleItem(ui, label, { font: selected ? font.strong : font.body }),
    asideItem(ui, count ? String(count) : '', alarming ? color.danger : color.faint),
  ]);
}

/** Returns whether the author chose a page. */
export function drawOutline(
  ui: Ui,
  area: Rect,
  desk: Desk,
  pages: readonly Page[],
  selected: number,
): boolean {
  const { clicked, moved, menu } = list(ui, area, t('Outline'), {
    count: pages.length,
    rowHeight: ROW,
    gap: GAP,
    selected,
    labelOf: (index) => pages[index]?.label ?? '',
    tooltipOf: (index) => pages[index]?.label,
    draw(cell) {
      const page = pages[cell.index];
      if (page) drawRow(ui, cell, page);
    },
  });
  const page = pages[clicked ?? moved ?? menu ?? -1];
  if (page && page !== pages[selected]) desk.editor.go(page.start ?? page.id);
  if (clicked !== undefined && desk.editor.line) desk.wantsFocus = true;
  contextMenu(ui, t('Outline'), menu !== undefined && page?.menu?.());
  return page !== undefined;
}
