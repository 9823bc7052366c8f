import { msg, t } from '../../../common/i18n.js';
import { icons } from '../../../ui/icons.js';
import { chordOf, describeChord } from '../../../ui/input.js';
import { Cut } from '../../../ui/layout.js';
import type { Ui } from '../../../ui/ui.js';
import { button } from '../../../ui/widgets/button.js';
import { dialog, dialogButtons } from '../../../ui/widgets/dialog.js';
import { buttonRow } from '../../../ui/widgets/items.js';
import { paragraph } from '../../../ui/widgets/text.js';
import type { Action } from '../../shared/actions/action.js';
import type { Commands } from '../../shared/actions/commands.js';
import type { Services } from '../../shared/window/services.js';
import { note, type Row } from './row.js';

type KeyServices = Pick<Services, 'commands' | 'dialogs'>;

/** Text fields and buttons need these. */
const RESERVED = /^(enter|backspace|delete|ctrl\+([acvxyz]|shift\+z))$/;
const LEAVES_THE_CAPTURE = ['tab', 'shift+tab', 'escape'];

const isDefault = (action: Action, chord: string): boolean => chord === (action.chord ?? '');
const namesOf = (actions: readonly Action[]): string => actions.map(({ label }) => t(label)).join(', ');

/** Two defaults may share a key, because they are never on offer in the same screen. */
function rivalsOf(commands: Commands, action: Action, chord: string): Action[] {
  if (chord === '') return [];
  return commands.all.filter(
    (other) =>
      other !== action &&
      commands.chordOf(other) === chord &&
      !(isDefault(action, chord) && isDefault(other, chord)),
  );
}

function assign({ commands, dialogs }: KeyServices, action: Action, chord: string): void {
  const rivals = rivalsOf(commands, action, chord);
  const take = (): void => {
    for (const rival of rivals) commands.bind(rival, '');
    commands.bind(action, isDefault(action, chord) ? undefined : chord);
  };
  if (rivals.length === 0) {
    take();
    return;
  }
  const values = { key: describeChord(chord), others: namesOf(rivals) };
  const text = t('{key} belongs to “{others}”, which would be left without a key.', values);
  dialogs.confirm(t('That key is taken'), text, t('Move it here'), take);
}

/** Waits for the next key, and gives it to the action. */
class Capture {
  #refused = '';
  #cancelled = false;
  #caught: { readonly chord: string; readonly at: number } | undefined;

  constructor(
    private readonly services: KeyServices,
    private readonly action: Action,
  ) {}

  /** Returns true once it has closed. */
  draw(ui: Ui): boolean {
    const dismissed = dialog(ui, t('Press a key'), { width: 400, height: 120 }, (area) => {
      this.#drawPrompt(ui, new Cut(area));
      this.#listen(ui);
    });
    if (!this.#caught) return dismissed || this.#cancelled;
    // A letter also arrives as text. Staying for the rest of the frame keeps that out of the field beneath.
    ui.requestFrame();
    if (ui.now === this.#caught.at) return false;
    assign(this.services, this.action, this.#caught.chord);
    return true;
  }

  #drawPrompt(ui: Ui, cut: Cut): void {
    dialogButtons(ui, cut, [
      { label: t('Remove the key'), run: () => (this.#caught = { chord: '', at: ui.now }) },
      { label: t('Cancel'), run: () => (this.#cancelled = true) },
    ]);
    const values = { name: t(this.action.label), key: this.#refused };
    if (this.#refused === '')
      paragraph(
        ui,
        cut.rest,
        t('The next key, with any of Ctrl, Alt and Shift, becomes the key for “{name}”.', values),
      );
    else
      paragraph(ui, cut.rest, t('{key} is needed for typing. Press another.', values), {
        color: ui.theme.color.danger,
      });
  }

  #listen(ui: Ui): void {
    const chord = ui.keyEvent && chordOf(ui.keyEvent);
    if (chord === undefined || LEAVES_THE_CAPTURE.includes(chord)) return;
    ui.consume();
    if (RESERVED.test(chord)) this.#refused = describeChord(chord);
    else this.#caught ??= { chord, at: ui.now };
  }
}

function keyRow(services: KeyServices, action: Action): Row {
  const { commands, dialogs } = services;
  return {
    id: action.id,
    label: action.label,
    controlWidth: 160,
    reset: {
      needed: () => !isDefault(action, commands.chordOf(action)),
      run: () => assign(services, action, action.chord ?? ''),
    },
    control(ui, area) {
      const chord = commands.chordOf(action);
      const face = chord === '' ? t('No key') : describeChord(chord);
      const tooltip = t('Change the key for “{name}”', { name: t(action.label) });
      const tint = chord === '' ? ui.theme.color.faint : undefined;
      if (button(ui, area, face, { key: 'key', tooltip, tint })) {
        const capture = new Capture(services, action);
        dialogs.open((inner) => capture.draw(inner));
      }
    },
    below(ui, area) {
      const rivals = rivalsOf(commands, action, commands.chordOf(action));
      if (rivals.length === 0) return 0;
      return note(
        ui,
        area,
        t('This is also the key for “{others}”.', { others: namesOf(rivals) }),
        ui.theme.color.danger,
      );
    },
  };
}

export function keyRows(services: KeyServices): Row[] {
  const { commands, dialogs } = services;
  const resetAll = (): void =>
    dialogs.confirm(t('Reset all keys?'), t('Every action gets its default key back.'), t('Reset'), () => {
      for (const action of commands.all) commands.bind(action, undefined);
    });
  const header: Row = {
    id: 'all keys',
    label: msg('Click a key to change it'),
    help: msg('A key without Ctrl or Alt works only outside text fields, function keys aside.'),
    controlWidth: 160,
    control: (ui, area) =>
      buttonRow(ui, area, [{ label: t('Reset all keys'), icon: icons.undo, run: resetAll }]),
  };
  return [header, ...commands.all.map((action) => keyRow(services, action))];
}
