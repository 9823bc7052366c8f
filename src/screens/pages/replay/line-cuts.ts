import type { Survey } from '../../../client/replay/survey.js';
import { t } from '../../../common/i18n.js';
import { inset } from '../../../common/rect.js';
import { plainText } from '../../../content/markup.js';
import { icons } from '../../../ui/icons.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import { formatTime } from '../../../ui/units.js';
import { list } from '../../../ui/widgets/collection.js';
import { type Form, formNote } from '../../../ui/widgets/form.js';
import { iconItem, labelItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { titleItem } from '../../shared/lists/row-items.js';

const ROW_HEIGHT = 28;

/** The lines that the player has chosen to leave out of an export, each known by when it arrived. */
export class LineCuts {
  #times: ReadonlySet<number> = new Set();

  get count(): number {
    return this.#times.size;
  }

  /** The value of `--cut`. */
  get argument(): string | undefined {
    return this.count > 0 ? [...this.#times].join(',') : undefined;
  }

  form({ transcript }: Survey): Form {
    const chosen = new Set(this.#times);
    const query = new TextEdit();
    return {
      title: t('Cut lines'),
      width: 640,
      height: 380,
      button: t('Done'),
      draw: (ui, rows) => {
        const { color, font } = ui.theme;
        searchField(ui, rows.top(size.control), t('Search the replay'), query);
        formNote(ui, rows, t('Click a line to leave it out, and again to put it back.'));
        const shown = ui.memo('lines to cut', [query.text, transcript.ic.length], () => {
          const matches = matcher(query.text);
          return transcript.ic.flatMap(({ entry }, index) => {
            const words = `${entry.showname}: ${plainText(entry.text)}`;
            return entry.action === 'says' && matches(words)
              ? { words, time: transcript.icTimes[index] ?? 0 }
              : [];
          });
        });
        const { clicked = -1 } = list(ui, rows.rest, t('Lines'), {
          count: shown.length,
          rowHeight: ROW_HEIGHT,
          revision: query.text,
          labelOf: (index) => shown[index]?.words ?? '',
          draw: ({ index, area }) => {
            const { words = '', time = 0 } = shown[index] ?? {};
            const cut = chosen.has(time);
            layRow(ui, inset(area, space.s, 0), [
              iconItem(ui, cut ? icons.close : icons.check, cut ? color.danger : color.accent, 14),
              labelItem(ui, formatTime(time), { font: font.small, color: color.muted }, { size: 52 }),
              titleItem(ui, words, { color: cut ? color.faint : color.text }),
            ]);
          },
        });
        const time = shown[clicked]?.time;
        if (time !== undefined && !chosen.delete(time)) chosen.add(time);
        return false;
      },
      submit: () => {
        this.#times = chosen;
        return true;
      },
    };
  }
}
