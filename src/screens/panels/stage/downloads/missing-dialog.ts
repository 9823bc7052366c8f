import { t } from '../../../../common/i18n.js';
import { inset, type Rect } from '../../../../common/rect.js';
import { icons } from '../../../../ui/icons.js';
import { Cut } from '../../../../ui/layout.js';
import { space } from '../../../../ui/theme.js';
import type { Ui } from '../../../../ui/ui.js';
import { list } from '../../../../ui/widgets/collection.js';
import { dialog, dialogButtons } from '../../../../ui/widgets/dialog.js';
import { layRow } from '../../../../ui/widgets/rows.js';
import { scrollArea } from '../../../../ui/widgets/scroll.js';
import { panel } from '../../../../ui/widgets/surfaces.js';
import { caption, emptyState, paragraph } from '../../../../ui/widgets/text.js';
import { asideItem, titleItem } from '../../../shared/lists/row-items.js';
import type { MissingFile, MissingFiles } from './missing-files.js';

const report = (files: readonly MissingFile[]): string =>
  files.map(({ name, reason, tried }) => [`${name}: ${reason}`, ...tried].join('\n  ')).join('\n');

/** Returns true once it has closed. */
export function missingDialog(ui: Ui, missing: MissingFiles): boolean {
  return dialog(ui, t('Missing files'), { width: 680, height: 460 }, (area) => {
    const files = missing.list(ui);
    const cut = new Cut(area, space.s);
    const disabled = files.length === 0;
    dialogButtons(ui, cut, [
      { label: t('Copy the list'), icon: icons.copy, disabled, run: () => ui.clipboard.write(report(files)) },
      { label: t('Try again'), icon: icons.refresh, kind: 'primary', disabled, run: () => missing.retry() },
    ]);
    const chosen = ui.state('chosen', () => ({ key: '' }));
    const file = files.find(({ ref }) => ref.key === chosen.key) ?? files[0];
    if (!file) {
      emptyState(
        ui,
        cut.rest,
        icons.check,
        t('Nothing is missing'),
        t('Everything asked for so far was found.'),
      );
      return;
    }
    drawTried(ui, cut.bottom(area.h * 0.36), file);
    const { clicked, moved } = list(ui, cut.rest, t('Files'), {
      count: files.length,
      rowHeight: 28,
      selected: files.indexOf(file),
      labelOf: (index) => files[index]?.name ?? '',
      draw: (cell) => drawRow(ui, cell.area, files[cell.index]),
    });
    chosen.key = files[clicked ?? moved ?? -1]?.ref.key ?? chosen.key;
  });
}

function drawRow(ui: Ui, area: Rect, file: MissingFile | undefined): void {
  if (!file) return;
  layRow(ui, inset(area, space.s, 0), [
    titleItem(ui, file.name),
    asideItem(ui, file.reason, ui.theme.color.faint, 220),
  ]);
}

function drawTried(ui: Ui, area: Rect, { name, reason, tried }: MissingFile): void {
  const { color, font } = ui.theme;
  panel(ui, area, color.field);
  const cut = new Cut(inset(area, space.m, space.s));
  caption(ui, cut.top(22), t('Places tried'));
  const text = [...tried, `${name}: ${reason}`].join('\n');
  scrollArea(ui, cut.rest, t('Places tried'), (page) => paragraph(ui, page, text, { font: font.small }));
}
