import { dirname } from 'node:path';
import { msg, t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import type { Color } from '../../../gfx/color.js';
import { icons, type Icon } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { button, iconButton, type RowButton } from '../../../ui/widgets/button.js';
import { list } from '../../../ui/widgets/collection.js';
import { dialog, dialogButtons } from '../../../ui/widgets/dialog.js';
import { iconItem, noteItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { well } from '../../../ui/widgets/surfaces.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { searchField, textField } from '../../../ui/widgets/text-field.js';
import { titleItem } from '../lists/row-items.js';
import type { Browser } from './browser.js';
import type { Place } from './places.js';

const CONFIRM = { open: msg('Open'), folder: msg('Choose'), save: msg('Save') } as const;
const PARENT: Icon = 'M12 19.5v-15M5.5 11 12 4.5l6.5 6.5';
const ROW = 30;

/** Returns true when the player cancels. */
export function browserDialog(ui: Ui, browser: Browser, places: readonly Place[]): boolean {
  const { title, mode } = browser.request;
  const answer = { cancelled: false };
  const dismissed = dialog(ui, title, { width: 720, height: 440 }, (area) => {
    const cut = new Cut(area, space.s);
    const footer = cut.bottom(size.control, space.m);
    pathBar(ui, cut.top(size.control), browser);
    placeList(ui, cut.left(156), browser, places);
    if (mode === 'save') {
      const name = cut.bottom(size.control);
      entryList(ui, cut.rest, browser);
      if (textField(ui, name, t('File name'), browser.name, { autoFocus: true }).submitted) browser.confirm();
    } else entryList(ui, cut.rest, browser);

    const confirm = (): void => browser.confirm();
    const buttons: RowButton[] = [
      { label: t('Cancel'), run: () => (answer.cancelled = true) },
      { label: t(CONFIRM[mode]), kind: 'primary', disabled: !browser.canConfirm, run: confirm },
    ];
    const { color } = ui.theme;
    const note = browser.refusal || (browser.request.extensions ?? []).join('  ');
    dialogButtons(
      ui,
      new Cut(footer),
      buttons,
      noteItem(ui, note, browser.refusal ? color.danger : color.faint),
    );
    if (browser.canConfirm && ui.key('ctrl+enter')) confirm();
  });
  return dismissed || answer.cancelled;
}

function pathBar(ui: Ui, area: Rect, browser: Browser): void {
  const cut = new Cut(area, space.s);
  const parent = dirname(browser.folder);
  const disabled = parent === browser.folder || browser.folder === '';
  const up = button(ui, cut.left(size.control), t('Parent folder'), {
    icon: PARENT,
    iconOnly: true,
    disabled,
  });
  if (up || (!disabled && ui.key('alt+up'))) browser.go(parent);
  const [hidden, filter] = [cut.right(size.control), cut.right(150)];
  if (textField(ui, cut.rest, t('Path'), browser.path).submitted) browser.followTyped(browser.path.text);
  const leads = browser.request.mode !== 'save';
  searchField(ui, filter, t('Filter'), browser.filter, { autoFocus: leads, catchesTyping: leads });
  // Typing lands in the filter, where a path would match nothing.
  if (/[\\/]/.test(browser.filter.text)) {
    browser.path.set(browser.filter.text);
    browser.filter.set('');
    ui.focusOn(t('Path'));
  }
  if (iconButton(ui, hidden, t('Show hidden files'), icons.eye, { selected: browser.showHidden }))
    browser.showHidden = !browser.showHidden;
}

function placeList(ui: Ui, area: Rect, browser: Browser, places: readonly Place[]): void {
  const { clicked = -1 } = list(ui, area, t('Places'), {
    count: places.length,
    rowHeight: ROW,
    selected: places.findIndex(({ path }) => path === browser.folder),
    labelOf: (index) => places[index]?.label ?? '',
    draw: (cell) => {
      const place = places[cell.index];
      if (place) row(ui, cell.area, place.icon, ui.theme.color.muted, place.label);
    },
  });
  if (places[clicked]) browser.go(places[clicked].path);
}

function entryList(ui: Ui, area: Rect, browser: Browser): void {
  const { color } = ui.theme;
  const { shown, state, selected } = browser;
  well(ui, area);
  const events = list(ui, inset(area, space.xs), t('Files'), {
    count: shown.length,
    rowHeight: ROW,
    selected: selected ? shown.indexOf(selected) : -1,
    revision: `${browser.folder}\n${browser.filter.text}`,
    steered: ui.hasFocus(t('Filter')),
    labelOf: (index) => shown[index]?.name ?? '',
    draw: (cell) => {
      const entry = shown[cell.index];
      if (entry?.isFolder) row(ui, cell.area, icons.folder, color.accent, entry.name);
      else if (entry) row(ui, cell.area, icons.file, color.muted, entry.name);
    },
  });
  const [touched, opened] = [shown[events.clicked ?? events.moved ?? -1], shown[events.opened ?? -1]];
  if (touched) browser.select(touched);
  if (opened) browser.open(opened);

  if (state === 'loading') emptyState(ui, area, icons.folder, t('Reading the folder…'));
  else if (state !== 'listed') emptyState(ui, area, icons.alert, state.problem);
  else if (shown.length === 0) emptyState(ui, area, icons.folder, t('Nothing to show here'));
}

function row(ui: Ui, area: Rect, icon: Icon, tint: Color, text: string): void {
  layRow(ui, inset(area, space.s, 0), [iconItem(ui, icon, tint), titleItem(ui, text)]);
}
