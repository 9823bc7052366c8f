import type { Drafts } from '../../../client/visit/drafts.js';
import { msg, t } from '../../../common/i18n.js';
import type { FloorCommand } from '../../../room/commands.js';
import type { Species } from '../../../room/model.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size, space } from '../../../ui/theme.js';
import type { Form } from '../../../ui/widgets/form.js';
import { buttonItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { textField } from '../../../ui/widgets/text-field.js';
import { keptForm } from '../../shared/window/kept-form.js';

const SPECIES = [
  ['dog', msg('Dog')],
  ['cat', msg('Cat')],
  ['horse', msg('Horse')],
] as const;

export function adoptionForm(drafts: Drafts, send: (command: FloorCommand) => void): Form {
  const name = new TextEdit();
  let chosen: Species = 'dog';
  const form: Form = {
    title: t('Adopt a pet'),
    width: 300,
    button: t('Adopt'),
    draw(ui, rows) {
      const choices = SPECIES.map(([species, label]) =>
        buttonItem(
          ui,
          { label: t(label), selected: species === chosen, run: () => (chosen = species) },
          { grow: 1 },
        ),
      );
      layRow(ui, rows.top(size.control, space.m), choices);
      return textField(ui, rows.top(size.control), t('Name'), name, { autoFocus: true, maxLength: 24 })
        .submitted;
    },
    ready: () => name.text.trim() !== '',
    submit() {
      send({ type: 'adopt', species: chosen, name: name.text.trim() });
      return true;
    },
  };
  return keptForm(drafts, 'pet', { name }, form);
}
