import type { Item } from '../../../case/case.js';
import { isPublic, isSecret } from '../../../case/evidence.js';
import type { CaseRun } from '../../../client/cases/live/case-run.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { withoutOwner } from '../../../protocol/owner-tag.js';
import { icons } from '../../../ui/icons.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { badgeItem, nameItem, spacer } from '../../../ui/widgets/items.js';
import { contextMenu } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { emptyState } from '../../../ui/widgets/text.js';

function statusOf({ theme: { color } }: Ui, run: CaseRun, item: Item): [text: string, color: Color] {
  const state = run.record.stateOf(item);
  if (state === 'shown') return [t('In the record'), color.success];
  if (state === 'hidden') return [t('Hidden'), color.info];
  if (isSecret(item)) return [t('Kept back'), color.accent];
  return [isPublic(run.value, item) ? t('Not loaded') : t('Enters later'), color.muted];
}

/** The case's items, with what the server has of each. */
export function drawEvidence(ui: Ui, area: Rect, run: CaseRun): void {
  const { evidence } = run.value;
  if (evidence.length === 0) {
    emptyState(ui, area, icons.briefcase, t('This case has no evidence'));
    return;
  }
  const { clicked, menu } = list(ui, area, t('Items'), {
    count: evidence.length,
    rowHeight: size.control,
    labelOf: (index) => evidence[index]?.name ?? '',
    tooltipOf: (index) => evidence[index] && withoutOwner(evidence[index]).description,
    draw: ({ area: row, index }) => {
      const item = evidence[index];
      if (item)
        layRow(ui, inset(row, space.s, 0), [
          nameItem(ui, item.name, {}, { least: 40 }),
          spacer,
          badgeItem(ui, ...statusOf(ui, run, item)),
        ]);
    },
  });
  const item = evidence[clicked ?? menu ?? -1];
  contextMenu(
    ui,
    t('Item'),
    item && [
      {
        label: t('Show it to everyone'),
        icon: icons.eye,
        disabled: run.busy || run.record.stateOf(item) === 'shown',
        run: () => void run.reveal(item),
      },
    ],
  );
}
