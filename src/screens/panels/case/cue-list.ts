import { isSpoken } from '../../../case/case.js';
import type { CaseRun } from '../../../client/cases/live/case-run.js';
import type { LiveCue } from '../../../client/cases/live/running-order.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { fixed, hintItem, nameItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { label } from '../../../ui/widgets/text.js';
import { effectsOf, partOf, saidIn, speakerOf } from './cue-words.js';

export const CUE_ROW = 26;
const SPEAKER_WIDTH = 96;
const WIDE_ROW = 400;
/** A speaker's name leaves a narrow row before the words are cut shorter than this. */
const LEAST_WORDS = 250;

/** The cues around the next one. A click moves there. */
export function cueList(ui: Ui, area: Rect, run: CaseRun): void {
  const { cues, index: next, value } = run;
  const { font, color } = ui.theme;
  const textOf = (cue: LiveCue | undefined): string => (cue ? saidIn(value, cue) || effectsOf(cue) : '');
  const { clicked } = list(ui, area, t('Cues'), {
    count: cues.length,
    rowHeight: CUE_ROW,
    selected: next,
    ahead: 2,
    labelOf: (index) => textOf(cues[index]),
    draw: ({ area: row, index }) => {
      const cue = cues[index];
      if (!cue) return;
      const wide = row.w >= WIDE_ROW;
      const ink = index < next ? color.faint : isSpoken(cue.line) ? color.text : color.info;
      const speaker = (place: Rect): number =>
        label(ui, place, speakerOf(cue), { font: font.smallStrong, color: color.muted });
      const style = { font: wide ? font.body : font.small, color: ink };
      layRow(ui, inset(row, space.s, 0), [
        wide && fixed(SPEAKER_WIDTH, speaker),
        !wide &&
          hintItem(
            ui,
            speakerOf(cue),
            { font: font.smallStrong, color: color.muted },
            { priority: 'normal' },
          ),
        nameItem(ui, textOf(cue), style, {
          grow: 1,
          priority: 'high',
          least: Math.min(LEAST_WORDS, row.w - 2 * space.s),
        }),
        wide && partOf(cue) !== '' && hintItem(ui, partOf(cue), { font: font.small, color: color.faint }),
      ]);
    },
  });
  if (clicked !== undefined && !run.busy) run.moveTo(clicked);
}
