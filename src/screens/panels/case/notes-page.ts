import type { Case } from '../../../case/case.js';
import { sceneTitle } from '../../../client/cases/live/running-order.js';
import { t } from '../../../common/i18n.js';
import type { Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { caption, emptyState, paragraph } from '../../../ui/widgets/text.js';

const CAPTION = 18;

/** What the author wrote for whoever runs the case, and for each role. */
export function drawNotes(ui: Ui, area: Rect, value: Case): void {
  const notes = [
    { title: t('Summary'), text: value.summary },
    { title: t('Notes'), text: value.notes },
    ...value.scenes.map(({ id, note }) => ({ title: sceneTitle(value, id), text: note })),
    ...value.cast.map(({ name, brief }) => ({ title: t('The brief of {name}', { name }), text: brief })),
  ].filter(({ text }) => text !== '');
  if (notes.length === 0) {
    emptyState(ui, area, icons.file, t('This case has no notes'));
    return;
  }
  scrollArea(ui, area, t('Notes'), (page) => {
    const rows = new Cut(page, space.s);
    for (const { title, text } of notes) {
      caption(ui, rows.top(CAPTION, 0), title);
      rows.top(paragraph(ui, rows.rest, text));
    }
    return rows.rest.y - page.y;
  });
}
