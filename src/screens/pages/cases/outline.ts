import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { drawIcon } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { type Cell, list } from '../../../ui/widgets/collection.js';
import { contextMenu } from '../../../ui/widgets/menu.js';
import { divider } from '../../../ui/widgets/surfaces.js';
import type { Desk } from './desk.js';
import type { Page } from './page.js';

const ROW = 32;
const GAP = 3;

function drawRow(ui: Ui, { area, selected }: Cell, { icon, label, count, alarming, separated }: Page): void {
  const { painter } = ui;
  const { color, font } = ui.theme;
  const row = new Cut(inset(area, space.s, 0), space.s);
  if (separated) divider(ui, { ...area, y: area.y - GAP + 1 });
  drawIcon(painter, icon, row.left(16), selected ? color.accent : color.muted, { size: 16 });
  const ink = alarming ? color.danger : color.faint;
  if (count) row.right(drawLine(painter, String(count), row.rest, font.small, ink, 'right'));
  drawLine(painter, label, row.rest, selected ? font.strong : font.body, color.text);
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
    ...{ count: pages.length, rowHeight: ROW, gap: GAP, selected },
    labelOf: (index) => pages[index]?.label ?? '',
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
