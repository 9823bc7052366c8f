import type { RecentCase } from '../../../client/cases/recent-cases.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { buttonItem, hintItem, nameItem, spacer, toolItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { emptyState } from '../../../ui/widgets/text.js';

/** The panel with no case open. Returns the path of a recent case that was chosen. */
export function drawChooser(
  ui: Ui,
  area: Rect,
  recent: readonly RecentCase[],
  browse: () => void,
  dismiss: () => void,
): string | undefined {
  const cut = new Cut(area, space.s);
  const faint = { font: ui.theme.font.small, color: ui.theme.color.faint };
  layRow(ui, cut.top(size.tool), [
    buttonItem(ui, { label: t('Open a case'), icon: icons.folder, kind: 'primary', run: browse }),
    spacer,
    toolItem(ui, { label: t('Put this panel away'), icon: icons.close, run: dismiss }),
  ]);
  if (recent.length === 0) {
    emptyState(
      ui,
      cut.rest,
      icons.gavel,
      t('No case is open'),
      t('Open one to send its lines here, a key press at a time.'),
    );
    return undefined;
  }
  const titleOf = (index: number): string => recent[index]?.title || t('Untitled case');
  const { clicked = -1 } = list(ui, cut.rest, t('Recent cases'), {
    count: recent.length,
    rowHeight: size.control,
    labelOf: titleOf,
    tooltipOf: (index) => recent[index]?.path,
    draw: ({ area: row, index }) =>
      layRow(ui, inset(row, space.s, 0), [
        nameItem(ui, titleOf(index), {}, { priority: 'high' }),
        hintItem(ui, recent[index]?.path ?? '', faint, { least: 80 }),
      ]),
  });
  return recent[clicked]?.path;
}
