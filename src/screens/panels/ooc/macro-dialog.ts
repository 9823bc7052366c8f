import { randomUUID } from 'node:crypto';
import type { Drafts } from '../../../client/visit/drafts.js';
import type { Macro, Macros } from '../../../client/visit/speaking/macros.js';
import { t } from '../../../common/i18n.js';
import { inset, type Rect } from '../../../common/rect.js';
import { icons } from '../../../ui/icons.js';
import { describeChord } from '../../../ui/input.js';
import { Cut } from '../../../ui/layout.js';
import { matcher } from '../../../ui/search.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { list, type Cell } from '../../../ui/widgets/collection.js';
import { dialog } from '../../../ui/widgets/dialog.js';
import { buttonItem, flexible, iconItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { emptyState } from '../../../ui/widgets/text.js';
import { searchField } from '../../../ui/widgets/text-field.js';
import type { Commands } from '../../shared/actions/commands.js';
import { asideItem, rowToolItem, titledItem } from '../../shared/lists/row-items.js';
import type { Modal } from '../../shared/window/dialogs.js';
import type { Services } from '../../shared/window/services.js';
import { macroSlots } from './actions.js';
import { macroForm } from './macro-form.js';

type MacroServices = Pick<Services, 'commands' | 'dialogs'> & { readonly drafts: Drafts };

const ROW = 46;

export function chordOfMacro(commands: Commands, { slot }: Pick<Macro, 'slot'>): string {
  const action = macroSlots[slot];
  return action ? commands.chordOf(action) : '';
}

/** Finds a macro by name and runs it, and leads to making and changing them. */
export function macroList(services: MacroServices, macros: Macros, run: (macro: Macro) => void): Modal {
  const query = new TextEdit();
  let chosen: Macro | undefined;
  const create = (): void => {
    const slot = macroSlots.findIndex((_, index) => macros.all.every((other) => other.slot !== index));
    services.dialogs.form(
      macroForm(services.commands, services.drafts, macros, {
        id: randomUUID(),
        name: '',
        channel: 'ooc',
        text: '',
        slot,
      }),
    );
  };
  const draw = (ui: Ui, area: Rect): void => {
    const cut = new Cut(area, space.s);
    layRow(ui, cut.top(size.control), [
      flexible(160, (place) => searchField(ui, place, t('Find a macro'), query, { autoFocus: true })),
      buttonItem(ui, { label: t('New macro'), icon: icons.plus, run: create }),
    ]);
    const matches = matcher(query.text);
    const found = macros.all.filter(({ name }) => matches(name));
    if (found.length === 0) {
      const title = macros.all.length === 0 ? t('No macros yet') : t('No macro has that name');
      emptyState(
        ui,
        cut.rest,
        icons.bolt,
        title,
        t('A macro sends the lines that you often need, such as the commands that set up a case.'),
      );
      return;
    }
    const { clicked = -1 } = list(ui, cut.rest, t('Your macros'), {
      count: found.length,
      rowHeight: ROW,
      revision: query.text,
      steered: ui.hasFocus(t('Find a macro')),
      labelOf: (index) => found[index]?.name ?? '',
      draw: (cell) => drawMacro(ui, cell, found[cell.index], services, macros),
    });
    chosen = found[clicked];
  };
  return (ui) => {
    const dismissed = dialog(ui, t('Macros'), { width: 480, height: 340 }, (area) => draw(ui, area));
    if (chosen) run(chosen);
    return dismissed || chosen !== undefined;
  };
}

function drawMacro(
  ui: Ui,
  { area }: Cell,
  macro: Macro | undefined,
  services: MacroServices,
  macros: Macros,
): void {
  if (!macro) return;
  const { commands, dialogs, drafts } = services;
  const { color } = ui.theme;
  const { name } = macro;
  const edit = (): void => dialogs.form(macroForm(commands, drafts, macros, macro));
  const remove = (): void =>
    dialogs.confirm(t('Delete this macro?'), name, t('Delete'), () => macros.remove(macro));
  layRow(ui, inset(area, space.s, space.xs), [
    iconItem(ui, macro.channel === 'ic' ? icons.scales : icons.chat, color.muted, 18),
    titledItem(ui, name, macro.text),
    asideItem(ui, describeChord(chordOfMacro(commands, macro)), color.faint),
    rowToolItem(ui, { label: t('Edit {name}', { name }), icon: icons.edit, run: edit }),
    rowToolItem(ui, { label: t('Delete {name}', { name }), icon: icons.trash, run: remove }),
  ]);
}
