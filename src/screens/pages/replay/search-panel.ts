import type { Player } from '../../../client/replay/player.js';
import { type IcLine, markKindOf } from '../../../client/replay/transcript.js';
import type { IcEntry } from '../../../client/visit/log/log-entries.js';
import { proceedingText } from '../../../client/visit/log/proceedings.js';
import { t } from '../../../common/i18n.js';
import { inset, rect, type Rect } from '../../../common/rect.js';
import { countUpTo } from '../../../content/demo.js';
import { plainText } from '../../../content/markup.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { formatTime } from '../../../ui/units.js';
import { list } from '../../../ui/widgets/collection.js';
import { fixed, flexible } from '../../../ui/widgets/items.js';
import { layColumn, layRow } from '../../../ui/widgets/rows.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { asideItem, titleItem } from '../../shared/lists/row-items.js';
import { trackName } from '../../shared/stage/names.js';
import { markColor } from './seek-bar.js';

const ROW_HEIGHT = 48;

const wordsCache = new WeakMap<IcEntry, string>();

function describe({ action, text, proceeding }: IcEntry): string {
  if (proceeding) return proceedingText(proceeding);
  if (action === 'presents') return t('Presents {name}', { name: text });
  if (action === 'plays') return t('Plays {name}', { name: trackName(text) });
  if (action === 'stops-music') return t('Stops the music');
  return (action === 'says' ? plainText(text) : text).replaceAll('\n', ' ');
}

function wordsOf(entry: IcEntry): string {
  const words = wordsCache.get(entry) ?? describe(entry);
  wordsCache.set(entry, words);
  return words;
}

/** Every line of the demo, past and to come. Choosing one jumps to it. */
export class SearchPanel {
  readonly #query = new TextEdit();
  #found = { query: '', searched: 0, lines: [] as IcLine[], times: [] as number[] };
  #wantsFocus = false;

  constructor(private readonly player: Player) {}

  focus(): void {
    this.#wantsFocus = true;
  }

  draw(ui: Ui, area: Rect): void {
    const cut = new Cut(area, space.s);
    if (this.#wantsFocus) ui.focusOn(t('Search the replay'));
    this.#wantsFocus = false;
    searchField(ui, cut.top(size.control), t('Search the replay'), this.#query);
    const { query, lines, times } = this.#search();
    if (lines.length === 0) {
      emptyState(ui, cut.rest, icons.search, query === '' ? t('Nothing is said yet') : t('No line matches'));
      return;
    }
    const { clicked = -1 } = list(ui, cut.rest, t('Lines'), {
      count: lines.length,
      rowHeight: ROW_HEIGHT,
      revision: query,
      selected: query === '' ? countUpTo(times, this.player.position) - 1 : -1,
      steered: ui.hasFocus(t('Search the replay')),
      labelOf: (index) => (lines[index] ? wordsOf(lines[index].entry) : ''),
      draw: ({ index, area: row }) => {
        if (lines[index]) drawRow(ui, row, lines[index]);
      },
    });
    if (lines[clicked]) this.player.showMessage(lines[clicked].shownAt);
  }

  /** Searches only the lines that the survey has timed since the last pass. */
  #search(): { query: string; lines: readonly IcLine[]; times: readonly number[] } {
    const query = this.#query.text.trim();
    if (query !== this.#found.query) this.#found = { query, searched: 0, lines: [], times: [] };
    const found = this.#found;
    const matches = matcher(query);
    const all = this.player.survey.transcript.ic;
    for (let line = all[found.searched]; line && line.shownAt < Infinity; line = all[++found.searched]) {
      const { entry } = line;
      if (entry.text.trim() === '' || (query !== '' && !matches(`${entry.showname} ${wordsOf(entry)}`)))
        continue;
      found.lines.push(line);
      found.times.push(Math.max(line.shownAt, found.times.at(-1) ?? 0));
    }
    return found;
  }
}

function drawRow(ui: Ui, area: Rect, { entry, shownAt }: IcLine): void {
  const { painter } = ui;
  const { color, font } = ui.theme;
  const kind = markKindOf(entry);
  const ink = kind ? markColor(ui, kind) : entry.action === 'says' ? color.text : color.muted;
  if (kind) painter.fill(rect(area.x + 2, area.y + 9, 2, area.h - 18), ink);
  const speaker = entry.proceeding ? t('The court') : entry.showname;
  const head = [
    titleItem(ui, speaker, { font: font.smallStrong, color: color.muted }),
    asideItem(ui, formatTime(shownAt), color.faint),
  ];
  const lines = [
    fixed(18, (place) => layRow(ui, place, head)),
    flexible(0, (place) => drawLine(painter, wordsOf(entry), place, font.body, ink)),
  ];
  layColumn(inset(area, 10, 5), lines, 0);
}
