import type { Id } from '../../../case/case.js';
import { sameName } from '../../../case/names.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { type Icon, icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { buttonItem, emptyStateWith, fixed, iconItem, spacer, toolItem } from '../../../ui/widgets/items.js';
import type { MenuItem } from '../../../ui/widgets/menu.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { panel } from '../../../ui/widgets/surfaces.js';
import { titledItem } from '../../shared/lists/row-items.js';
import type { Desk } from './desk.js';
import type { Page } from './page.js';
import { drawSheetPanel, type Sheet } from './sheet.js';

interface Named {
  readonly id: Id;
  readonly name: string;
}

/** A list of named things beside a sheet for the chosen one, as the cast and the evidence are. */
export interface Roster<Thing extends Named> extends Pick<Page, 'id' | 'label' | 'icon'> {
  readonly all: readonly Thing[];
  /** What to say while there are none. */
  readonly hint: string;
  readonly add: { readonly label: string; run(): void };
  set(all: readonly Thing[], at: Id): void;
  rename(thing: Thing, name: string): void;
  detailOf(thing: Thing): string;
  drawPicture(ui: Ui, area: Rect, thing: Thing): void;
  fill(sheet: Sheet, thing: Thing): void;
}

const ROW = 48;

/** `name`, or the first of `name 2`, `name 3` and so on that nothing has. */
export function unusedName(all: readonly Named[], name: string, count = 1): string {
  const tried = count === 1 ? name : `${name} ${count}`;
  return all.some((one) => sameName(one.name, tried)) ? unusedName(all, name, count + 1) : tried;
}

/** Moving one thing of a list, and deleting it. The author goes to `home` once the list is empty. */
export function orderItems<Thing extends { readonly id: Id }>(
  all: readonly Thing[],
  thing: Thing,
  home: Id,
  set: (all: readonly Thing[], at: Id) => void,
): (MenuItem & { icon: Icon })[] {
  const index = all.indexOf(thing);
  const rest = all.toSpliced(index, 1);
  const move = (step: number) => (): void => set(rest.toSpliced(index + step, 0, thing), thing.id);
  const remove = (): void => set(rest, (rest[index] ?? rest.at(-1))?.id ?? home);
  return [
    { label: t('Move up'), icon: icons.up, disabled: index === 0, run: move(-1) },
    { label: t('Move down'), icon: icons.down, disabled: index === rest.length, run: move(1) },
    { label: t('Delete'), icon: icons.trash, run: remove },
  ];
}

function drawList<Thing extends Named>(
  ui: Ui,
  area: Rect,
  desk: Desk,
  roster: Roster<Thing>,
  chosen: Thing,
): void {
  const { all } = roster;

  const cut = new Cut(area, space.s);
  const tools = orderItems(all, chosen, roster.id, (next, at) => roster.set(next, at));
  const items = [
    buttonItem(ui, { ...roster.add, icon: icons.plus }),
    spacer,
    ...tools.map((it) => toolItem(ui, it)),
  ];
  layRow(ui, cut.top(size.control), items, { gap: 2 });
  const { clicked, moved } = list(ui, cut.rest, roster.label, {
    count: all.length,
    rowHeight: ROW,
    selected: all.indexOf(chosen),
    labelOf: (index) => all[index]?.name ?? '',
    draw(cell) {
      const thing = all[cell.index];
      if (!thing) return;
      const row = inset(cell.area, 6);
      layRow(ui, row, [
        fixed(row.h, (place) => roster.drawPicture(ui, place, thing)),
        titledItem(ui, thing.name, roster.detailOf(thing)),
        desk.review.about(thing.id).length > 0 && iconItem(ui, icons.alert, ui.theme.color.danger),
      ]);
    },
  });
  const next = all[clicked ?? moved ?? -1];
  if (next) desk.editor.go(next.id);
}

function drawRoster<Thing extends Named>(ui: Ui, area: Rect, desk: Desk, roster: Roster<Thing>): void {
  const { all } = roster;
  const chosen = all.find(({ id }) => id === desk.editor.at) ?? all[0];
  if (!chosen) {
    panel(ui, area);
    emptyStateWith(ui, area, roster.icon, roster.label, roster.hint, { ...roster.add, kind: 'primary' });
    return;
  }
  const cut = new Cut(area, space.s);
  const side = cut.left(Math.min(320, area.w * 0.42));
  panel(ui, side);

  drawList(ui, inset(side, space.s), desk, roster, chosen);
  drawSheetPanel(ui, cut.rest, desk, chosen.id, (sheet) => {
    const selectsAll = desk.wantsFocus && desk.editor.at === chosen.id;
    if (selectsAll) {
      ui.focusOn(t('Name'));
      desk.wantsFocus = false;
    }
    // Lines go by the name, so two things that shared one even for a moment could not be told apart again.
    const accepts = (name: string): boolean =>
      name.trim() !== '' && all.every((other) => other === chosen || !sameName(other.name, name));
    sheet.text(t('Name'), chosen.name, (name) => roster.rename(chosen, name), { accepts, selectsAll });
    roster.fill(sheet, chosen);
    sheet.problems(chosen.id);
  });
}

export function rosterPage<Thing extends Named>(desk: Desk, roster: Roster<Thing>): Page {
  const { id, label, icon, all } = roster;
  return {
    id,
    label,
    icon,
    count: all.length,
    holds: (at) => all.some((thing) => thing.id === at),
    draw: (ui, area) => drawRoster(ui, area, desk, roster),
  };
}
