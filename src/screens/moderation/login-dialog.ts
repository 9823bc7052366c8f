import { t } from '../../ui/i18n.js';
import { TextEdit } from '../../ui/text-edit.js';
import { size, space } from '../../ui/theme.js';
import { checkbox } from '../../ui/widgets/checkbox.js';
import { textField } from '../../ui/widgets/text-field.js';
import { SavedLogin } from '../ooc/saved-login.js';
import type { ServerContext } from '../server/context.js';

export function openLogin({ services, visit }: ServerContext): void {
  const saved = new SavedLogin(services.profile, visit.address);
  const password = new TextEdit(saved.password);
  let remember = saved.password !== undefined;
  let { automatic } = saved;
  services.dialogs.form({
    title: t('Log in as a moderator'),
    height: size.control + 2 * (size.small + space.s),
    button: t('Log in'),
    draw: (ui, rows) => {
      const options = { autoFocus: true, secret: true };
      const { submitted } = textField(ui, rows.top(size.control), t('Password'), password, options);
      remember = checkbox(ui, rows.top(size.small), t('Remember it on this computer'), remember);
      automatic = checkbox(ui, rows.rest, t('Log in whenever I join'), remember && automatic, {
        disabled: !remember,
      });
      return submitted;
    },
    ready: () => password.text.trim() !== '',
    submit: () => {
      const text = password.text.trim();
      if (remember) saved.saveIfAccepted(visit.court, text, automatic);
      else saved.forget();
      return visit.ooc.login(text);
    },
  });
}
