import type { Drafts } from '../../../client/visit/drafts.js';
import { macroProblem, type Macro, type Macros } from '../../../client/visit/speaking/macros.js';
import { t } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import { describeChord } from '../../../ui/input.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size } from '../../../ui/theme.js';
import { dropdown } from '../../../ui/widgets/dropdown.js';
import { formNote, type Form } from '../../../ui/widgets/form.js';
import { flexible, segmentedItem } from '../../../ui/widgets/items.js';
import { layRow } from '../../../ui/widgets/rows.js';
import { textField } from '../../../ui/widgets/text-field.js';
import type { Commands } from '../../shared/actions/commands.js';
import { keptForm } from '../../shared/window/kept-form.js';
import { macroSlots } from './actions.js';

const LINES_HEIGHT = 210;

/** Writes a macro, which is a new one while it has no name. */
export function macroForm(commands: Commands, drafts: Drafts, macros: Macros, macro: Macro): Form {
  const [name, text] = [new TextEdit(macro.name), new TextEdit(macro.text)];
  let { channel, slot } = macro;
  const channels = [
    { value: 'ooc', label: t('Out of character') },
    { value: 'ic', label: t('In character') },
  ] as const;
  const keys = [
    { value: -1, label: t('No key') },
    ...macroSlots.map((action, value) => ({
      value,
      label: describeChord(commands.chordOf(action)) || t(action.label),
    })),
  ];

  const place = macro.name === '' ? 'macro' : `macro ${macro.id}`;
  return keptForm(
    drafts,
    place,
    { name, text },
    {
      title: macro.name === '' ? t('New macro') : t('Edit macro'),
      width: 500,
      button: t('Save'),
      draw(ui, rows) {
        textField(ui, rows.top(size.control), t('Name'), name, { autoFocus: true, maxLength: 60 });
        layRow(ui, rows.top(size.control), [
          segmentedItem(ui, channels, channel, (chosen) => (channel = chosen)),
          flexible(
            120,
            (place) => (slot = dropdown(ui, place, t('Key'), keys, slot, { icon: icons.keyboard })),
          ),
        ]);

        const problem = macroProblem(text.text);
        const options = { multiline: true, invalid: problem !== undefined };
        const { submitted } = textField(ui, rows.top(LINES_HEIGHT), t('Lines'), text, options);
        const note = problem ?? t('Each line is one message. They go out slowly enough for the server.');
        formNote(ui, rows, note, problem ? ui.theme.color.danger : undefined);
        return submitted;
      },
      ready: () =>
        name.text.trim() !== '' && text.text.trim() !== '' && macroProblem(text.text) === undefined,
      submit() {
        macros.save({ id: macro.id, name: name.text.trim(), channel, text: text.text, slot });
        return true;
      },
    },
  );
}
