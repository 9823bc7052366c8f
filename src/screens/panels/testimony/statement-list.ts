import type { Testimony } from '../../../client/visit/testimony/testimony.js';
import { t } from '../../../common/i18n.js';
import { inset, rect, type Rect } from '../../../common/rect.js';
import { paragraphLayout } from '../../../gfx/text/draw.js';
import { Cut, middle } from '../../../ui/layout.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { SCROLLBAR_WIDTH } from '../../../ui/widgets/scroll.js';
import { badge, label, paragraph } from '../../../ui/widgets/text.js';

const NUMBER_WIDTH = 28;
const MOST_LINES = 3;

/** Every row is as tall as the longest statement needs. Returns the number of one that was clicked. */
export function statementList(ui: Ui, area: Rect, { statements, at }: Testimony): number | undefined {
  const { font, color } = ui.theme;
  const width = area.w - NUMBER_WIDTH - 3 * space.s - SCROLLBAR_WIDTH;
  const layouts = statements.map(({ words }) => paragraphLayout(words, font.body, width));
  const lines = Math.min(MOST_LINES, Math.max(...layouts.map((layout) => layout.lines.length)));
  const { clicked, menu } = list(ui, area, t('Statements'), {
    count: statements.length,
    rowHeight: Math.ceil(lines * (layouts[0]?.lineHeight ?? 0)) + space.m,
    selected: at - 1,
    labelOf: (index) => `${index + 1}. ${statements[index]?.words}`,
    tooltipOf: (index) => {
      const { words, original } = statements[index] ?? {};
      if (words !== original) return t('Before it was amended: {text}', { text: original ?? '' });
      return (layouts[index]?.lines.length ?? 0) > lines ? words : undefined;
    },
    draw: ({ area: row, index, selected }) => {
      const [statement, layout] = [statements[index], layouts[index]];
      if (!statement || !layout) return;
      const cut = new Cut(inset(row, space.s, 0), space.s);
      const amended = statement.words !== statement.original;
      badge(
        ui,
        cut.left(NUMBER_WIDTH),
        String(index + 1),
        selected ? color.accent : amended ? color.info : color.success,
      );
      const place = rect(cut.rest.x, row.y, width, row.h);
      if (layout.lines.length > lines) label(ui, place, statement.words);
      else paragraph(ui, middle(place, layout.height), statement.words);
    },
  });
  const index = clicked ?? menu;
  return index === undefined ? undefined : index + 1;
}
