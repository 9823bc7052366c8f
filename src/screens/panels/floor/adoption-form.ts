import { msg, t } from '../../../common/i18n.js';
import type { FloorCommand } from '../../../room/commands.js';
import type { Species } from '../../../room/model.js';
import { column } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import { button } from '../../../ui/widgets/button.js';
import type { Form } from '../../../ui/widgets/form.js';
import { textField } from '../../../ui/widgets/text-field.js';

const SPECIES = [
  ['dog', msg('Dog')],
  ['cat', msg('Cat')],
  ['horse', msg('Horse')],
] as const;

export function adoptionForm(send: (command: FloorCommand) => void): Form {
  const name = new TextEdit();
  let chosen: Species = 'dog';
  return {
    title: t('Adopt a pet'),
    width: 300,
    height: 2 * size.control + space.m,
    button: t('Adopt'),
    draw(ui, rows) {
      const row = rows.top(size.control, space.m);
      SPECIES.forEach(([species, label], index) => {
        const place = column(row, index, SPECIES.length, space.s);
        if (button(ui, place, t(label), { selected: species === chosen })) chosen = species;
      });
      return textField(ui, rows.rest, t('Name'), name, { autoFocus: true, maxLength: 24 }).submitted;
    },
    ready: () => name.text.trim() !== '',
    submit() {
      send({ type: 'adopt', species: chosen, name: name.text.trim() });
      return true;
    },
  };
}
