import type { Rect } from '../../gfx/rect.js';
import { t } from '../../ui/i18n.js';
import { icons } from '../../ui/icons.js';
import { Cut } from '../../ui/layout.js';
import { TextEdit } from '../../ui/text-edit.js';
import { size, space } from '../../ui/theme.js';
import type { Ui } from '../../ui/ui.js';
import { checkbox } from '../../ui/widgets/checkbox.js';
import { dialog, dialogButtons } from '../../ui/widgets/dialog.js';
import { textField } from '../../ui/widgets/text-field.js';
import { paragraph } from '../../ui/widgets/text.js';
import type { Modal } from '../shell/dialogs.js';
import type { SavedLogin } from './saved-login.js';

/** Sets, changes or forgets the password saved for one server. */
export function savedLoginDialog(login: SavedLogin): Modal {
  const password = new TextEdit(login.password);
  let automatic = login.automatic;
  let done = false;
  const save = (): void => {
    login.save(password.text, automatic);
    done = true;
  };
  const forget = (): void => {
    login.forget();
    done = true;
  };
  const draw = (ui: Ui, area: Rect): void => {
    const cut = new Cut(area, space.s);
    const options = { secret: true, autoFocus: true, icon: icons.lock };
    const { submitted } = textField(ui, cut.top(size.control), t('Moderator password'), password, options);
    automatic = checkbox(ui, cut.top(size.small), t('Log in whenever I connect'), automatic);
    const note = t(
      'It is for this server alone. It is kept, unencrypted, in a file that only your account can read.',
    );
    paragraph(ui, cut.rest, note, { font: ui.theme.font.small, color: ui.theme.color.muted });
    const disabled = password.text.trim() === '';
    if (submitted && !disabled) save();
    dialogButtons(ui, cut, [
      { label: t('Forget'), kind: 'danger', disabled: login.password === undefined, run: forget },
      { label: t('Save'), kind: 'primary', disabled, run: save },
    ]);
  };
  return (ui) => dialog(ui, t('Saved login'), { width: 400, height: 164 }, (area) => draw(ui, area)) || done;
}
