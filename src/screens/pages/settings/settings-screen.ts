import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { iconItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { scrollArea } from '../../../ui/widgets/scroll.js';
import { divider } from '../../../ui/widgets/surfaces.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import { emptyState, label } from '../../../ui/widgets/text.js';
import { titleItem } from '../../shared/lists/row-items.js';
import type { Services } from '../../shared/window/services.js';
import { buildPages, type Page, type PageId } from './pages.js';
import { drawRow, note } from './row.js';
import { Typing } from './typing.js';

const SIZE = { width: 860, height: 600 };
const SIDEBAR_WIDTH = 192;

/** A dialog rather than a tab, so that the trial behind it stays audible while volumes are set. */
export function openSettings(services: Services, page: PageId): void {
  const screen = new SettingsScreen(services, page);
  services.dialogs.open(
    (ui) => screen.draw(ui),
    () => screen.typing.finish(),
  );
}

class SettingsScreen {
  readonly typing = new Typing();
  readonly #query = new TextEdit();
  readonly #pages: readonly Page[];
  #page: PageId;

  constructor(services: Services, page: PageId) {
    this.#pages = buildPages({ services, typing: this.typing });
    this.#page = page;
  }

  /** Returns true once it has closed. */
  draw(ui: Ui): boolean {
    const closed = dialog(ui, t('Settings'), SIZE, (area) => {
      this.typing.begin(ui);
      const cut = new Cut(area, space.xl);
      this.#drawSidebar(ui, cut.left(SIDEBAR_WIDTH));
      const shown = this.#shown();
      if (shown.length === 0) emptyState(ui, cut.rest, icons.search, t('No setting matches'));
      else ui.scope(`${this.#page} ${this.#query.text}`, () => drawPages(ui, cut.rest, shown));
    });
    if (closed) this.typing.finish();
    return closed;
  }

  #shown(): Page[] {
    if (this.#query.text.trim() === '') return this.#pages.filter(({ id }) => id === this.#page);
    const matches = matcher(this.#query.text);
    return this.#pages
      .map((page) => ({
        ...page,
        rows: page.rows.filter((row) =>
          matches(`${t(page.title)} ${t(row.label)} ${t(row.help ?? '')} ${row.id}`),
        ),
      }))
      .filter(({ rows }) => rows.length > 0);
  }

  #drawSidebar(ui: Ui, area: Rect): void {
    const { color } = ui.theme;
    const pages = this.#pages;
    const cut = new Cut(area, space.m);
    const options = { autoFocus: true, placeholder: t('Search') };
    searchField(ui, cut.top(size.control), t('Search settings'), this.#query, options);
    const { clicked, moved } = list(ui, cut.rest, t('Pages'), {
      count: pages.length,
      rowHeight: size.control,
      gap: 2,
      selected: this.#query.text === '' ? pages.findIndex(({ id }) => id === this.#page) : -1,
      labelOf: (index) => t(pages[index]?.title ?? ''),
      draw({ index, area: cell, selected }) {
        const page = pages[index];
        if (!page) return;
        layRow(ui, inset(cell, space.s, 0), [
          iconItem(ui, page.icon, selected ? color.accent : color.muted),
          titleItem(ui, t(page.title), { color: selected ? color.text : color.muted }),
        ]);
      },
    });
    const chosen = pages[clicked ?? moved ?? -1];
    if (!chosen) return;
    this.#page = chosen.id;
    this.#query.set('');
  }
}

function drawPages(ui: Ui, view: Rect, pages: readonly Page[]): void {
  scrollArea(ui, view, t('Page'), (sheet) => {
    let { y } = sheet;
    for (const { title, intro, rows } of pages) {
      label(ui, { ...sheet, y, h: size.control }, t(title), {
        font: ui.theme.font.strong,
        color: ui.theme.color.accent,
      });
      y += size.control;
      if (intro) y += note(ui, { ...sheet, y }, t(intro)) + space.s;
      for (const row of rows) {
        const area = { ...sheet, y };
        divider(ui, area);
        y += ui.scope(row.id, () => drawRow(ui, area, row));
      }
      y += space.m;
    }
    return y - sheet.y - space.m;
  });
}
