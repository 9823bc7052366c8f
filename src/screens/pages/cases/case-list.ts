import { type RecentCase, RecentCases } from '../../../client/cases/recent-cases.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { Cut } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list } from '../../../ui/widgets/collection.js';
import { buttonItem, type ButtonSpec, emptyStateWith, flexible } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import type { Action } from '../../shared/actions/action.js';
import { rowToolItem, tileItem, titledItem } from '../../shared/lists/row-items.js';
import type { Services } from '../../shared/window/services.js';
import { caseActions } from './actions.js';
import { withEditor } from './offer-cases.js';

const ROW_HEIGHT = 56;

/** The lobby's list of the cases that the player has opened. */
export class CaseList {
  readonly #query = new TextEdit();

  constructor(private readonly services: Services) {}

  draw(ui: Ui, area: Rect): void {
    const { services } = this;
    const { create, open, example } = caseActions;
    const recent = ui.state('recent', () => new RecentCases(services.profile));
    const offered = (action: Action): ButtonSpec => services.commands.button(ui, action);
    const cut = new Cut(area, space.s);
    layRow(ui, cut.top(size.control), [
      flexible(160, (place) => searchField(ui, place, t('Search cases'), this.#query)),
      recent.all.length > 0 && buttonItem(ui, offered(example)),
      buttonItem(ui, offered(open)),
      buttonItem(ui, { ...offered(create), kind: 'primary' }),
    ]);
    if (recent.all.length === 0) {
      const hint = t(
        'Write a case once, then rehearse it, run it and film it. You can also open a plain script.',
      );
      emptyStateWith(ui, cut.rest, icons.scales, t('No cases yet'), hint, offered(example));
      return;
    }
    const matches = matcher(this.#query.text);
    const shown = recent.all.filter(({ title, path }) => matches(`${title} ${path}`));
    const { clicked = -1 } = list(ui, cut.rest, t('Cases'), {
      count: shown.length,
      rowHeight: ROW_HEIGHT,
      revision: this.#query.text,
      labelOf: (index) => shown[index]?.title ?? '',
      draw: (cell) => {
        const one = shown[cell.index];
        if (one) this.#drawRow(ui, cell.area, one, recent);
      },
    });
    const chosen = shown[clicked];
    if (chosen) withEditor(services, (it) => it.editCase(services, chosen.path));
  }

  #drawRow(ui: Ui, area: Rect, { title, path }: RecentCase, recent: RecentCases): void {
    const { services } = this;
    const duplicate = (): void => withEditor(services, (it) => it.duplicateCase(services, path));
    layRow(ui, inset(area, space.s), [
      tileItem(ui, icons.scales),
      titledItem(ui, title || t('Untitled case'), path),
      rowToolItem(ui, { label: t('Duplicate the case'), icon: icons.copy, run: duplicate }),
      rowToolItem(ui, {
        label: t('Remove from this list'),
        icon: icons.close,
        run: () => recent.forget(path),
      }),
    ]);
  }
}
