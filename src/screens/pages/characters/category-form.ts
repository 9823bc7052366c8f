import type { Collection } from '../../../client/profile/character-collection.js';
import type { Drafts } from '../../../client/visit/drafts.js';
import { t } from '../../../common/i18n.js';
import { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import type { Form } from '../../../ui/widgets/form.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { keptForm } from '../../shared/window/kept-form.js';

/** Files a character under one of the player's own categories, new or existing. An empty name unfiles it. */
export function categoryForm(drafts: Drafts, collection: Collection, folder: string): Form {
  const name = new TextEdit(collection.of(folder).category);
  const used = [...new Set(collection.all.map(({ category }) => category))].filter((it) => it !== '');
  const choices = used.sort().map((value) => ({ value, label: value }));
  name.selectAll();
  const form: Form = {
    title: t('Category of {name}', { name: folder }),
    width: 400,
    button: t('Save'),
    draw(ui, rows) {
      const row = new Cut(rows.top(size.control), space.s);
      const picker = choices.length > 0 ? row.right(150) : undefined;
      const { submitted } = textField(ui, row.rest, t('Category name'), name, { autoFocus: true });
      const picked = picker ? dropdown(ui, picker, t('Existing'), choices, '') : '';
      if (picked !== '') name.set(picked);
      return submitted;
    },
    submit() {
      collection.change(folder, { category: name.text.trim() });
      return true;
    },
  };
  return keptForm(drafts, `category ${folder}`, { name }, form);
}
