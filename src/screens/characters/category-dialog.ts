import { t } from '../../ui/i18n.js';
import { Cut } from '../../ui/layout.js';
import { TextEdit } from '../../ui/text-edit.js';
import { size, space } from '../../ui/theme.js';
import { dialog, dialogButtons } from '../../ui/widgets/dialog.js';
import { dropdown } from '../../ui/widgets/dropdown.js';
import { textField } from '../../ui/widgets/text-field.js';
import type { Modal } from '../shell/dialogs.js';
import type { Collection } from './collection.js';

/** Files a character under one of the player's own categories, new or existing. An empty name unfiles it. */
export function categoryDialog(collection: Collection, folder: string): Modal {
  const name = new TextEdit(collection.of(folder).category);
  const used = [...new Set(collection.all.map(({ category }) => category))].filter((it) => it !== '');
  const choices = used.sort().map((value) => ({ value, label: value }));
  let done = false;
  const save = (): void => {
    collection.change(folder, { category: name.text.trim() });
    done = true;
  };
  name.selectAll();

  return (ui) =>
    dialog(ui, t('Category of {name}', { name: folder }), { width: 400, height: 80 }, (area) => {
      const cut = new Cut(area);
      const row = new Cut(cut.top(size.control), space.s);
      const picker = choices.length > 0 ? row.right(150) : undefined;
      if (textField(ui, row.rest, t('Category name'), name, { autoFocus: true }).submitted) save();
      const picked = picker ? dropdown(ui, picker, t('Existing'), choices, '') : '';
      if (picked !== '') name.set(picked);
      dialogButtons(ui, cut, [
        { label: t('Cancel'), run: () => (done = true) },
        { label: t('Save'), kind: 'primary', run: save },
      ]);
    }) || done;
}
