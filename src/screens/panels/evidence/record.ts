import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import type { ListedEvidence } from '../../../court/session/evidence.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import type { Ui } from '../../../ui/ui.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { cutDetailColumn, detailHint, evidenceDetail, fitsDetailBeside, type Viewer } from './detail.js';
import { Selection } from './selection.js';
import { evidenceGrid } from './tiles.js';

/** A record to look through and not to change, as in a replay. */
export function evidenceRecord(ui: Ui, area: Rect, viewer: Viewer, items: readonly ListedEvidence[]): void {
  if (items.length === 0) {
    emptyState(ui, area, icons.briefcase, t('No evidence'));
    return;
  }
  const selection = ui.state('open evidence', () => new Selection());
  const selected = selection.in(items);
  const cut = new Cut(area);
  const beside = fitsDetailBeside(area);
  const detail = beside ? cutDetailColumn(ui, cut) : area;
  if (selected && evidenceDetail(ui, detail, viewer, selected)) selection.select(undefined);
  if (!selected && beside) detailHint(ui, detail);
  if (selected && !beside) return;
  const { clicked } = evidenceGrid(ui, cut.rest, viewer.art, items, {
    selected,
    view: beside ? 'tiles' : 'rows',
  });
  if (clicked !== undefined) selection.select(items[clicked]);
}
