import { t } from '../../../common/i18n.js';
import { fitted, inset, type Rect } from '../../../common/rect.js';
import { drawLine } from '../../../gfx/text/draw.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import type { RowButton } from '../../../ui/widgets/button.js';
import { grid } from '../../../ui/widgets/collection.js';
import { dialog, dialogButtons } from '../../../ui/widgets/dialog.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { emptyState } from '../../../ui/widgets/text.js';
import type { Services } from '../window/services.js';
import type { NameList } from './name-list.js';

export interface Picker {
  readonly title: string;
  readonly names: NameList;
  readonly current: string;
  readonly cell: { readonly width: number; readonly aspect: number };
  readonly extra?: RowButton;
  preview(ui: Ui, area: Rect, name: string): void;
  choose(name: string): void;
}

/** What the query matches, and then the query itself, since a list may leave out what the server has. */
function offered(names: readonly string[], query: string): readonly string[] {
  if (query === '') return names;
  const exact = names.find((name) => name.toLowerCase() === query.toLowerCase());
  const others = names.filter(matcher(query)).filter((name) => name !== exact);
  return exact === undefined ? [...others, query] : [exact, ...others];
}

/** A searchable grid of pictures by name, in which any name may also be typed. */
export function openPicturePicker({ dialogs }: Pick<Services, 'dialogs'>, picker: Picker): void {
  const query = new TextEdit();

  let selected = picker.current;
  let finished = false;
  const choose = (name: string | undefined): void => {
    if (name === undefined) return;
    picker.choose(name);
    finished = true;
  };
  const draw = (ui: Ui, area: Rect): void => {
    const cut = new Cut(area, space.m);
    const footer = new Cut(cut.bottom(size.control));
    const search = t('Search, or type any name');
    searchField(ui, cut.top(size.control), search, query, { autoFocus: true });
    const [all, text] = [picker.names.all, query.text.trim()];
    const names = ui.memo('offered', [all, text], () => offered(all, text));
    const place = Math.max(names.indexOf(selected), query.text === '' ? -1 : 0);
    if (names.length === 0) {
      const title = picker.names.loading ? t('Looking…') : t('Nothing is listed');
      emptyState(ui, cut.rest, icons.image, title, t('You can type a name above.'));
    }
    // Taken here, so that Enter chooses what is shown as selected.
    if (ui.hasFocus(search) && ui.key('enter')) choose(names[place]);
    const events = grid(ui, cut.rest, t('Pictures'), {
      count: names.length,
      selected: place,
      revision: query.text,
      steered: ui.hasFocus(search),
      gap: space.xs,
      cellWidth: picker.cell.width,
      heightFor: (width) => (width - space.s) / picker.cell.aspect + 28,
      labelOf: (index) => names[index] ?? '',
      tooltipOf: (index) => names[index],
      draw: (cell) => drawCell(ui, inset(cell.area, space.xs), picker, names[cell.index] ?? ''),
    });
    selected = names[events.clicked ?? events.moved ?? -1] ?? selected;
    choose(names[events.opened ?? -1]);
    dialogButtons(ui, footer, [
      ...(picker.extra ? [picker.extra] : []),
      { label: t('Cancel'), run: () => (finished = true) },
      { label: t('Choose'), kind: 'primary', disabled: place < 0, run: () => choose(names[place]) },
    ]);
  };
  dialogs.open(
    (ui) => dialog(ui, picker.title, { width: 680, height: 460 }, (area) => draw(ui, area)) || finished,
  );
}

function drawCell(ui: Ui, area: Rect, picker: Picker, name: string): void {
  const cut = new Cut(area, 2);
  drawLine(ui.painter, name, cut.bottom(18), ui.theme.font.small, ui.theme.color.muted, 'center');
  picker.preview(ui, fitted(cut.rest, picker.cell.aspect, 1), name);
}
