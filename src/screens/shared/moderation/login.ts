import { SavedLogin } from '../../../client/visit/commands/saved-login.js';
import { t } from '../../../common/i18n.js';
import type { Cut } from '../../../ui/layout.js';
import { size } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { checkbox } from '../../../ui/widgets/checkbox.js';
import { formNote } from '../../../ui/widgets/form.js';
import type { ServerParts } from '../courtroom/parts.js';
import { logInOnJoining, tellOfMissingPassword } from './auto-login.js';
import { Credentials } from './credentials.js';

type Context = ServerParts<'visit' | 'dialogs' | 'profile' | 'redraw' | 'toasts'>;

/** Logging in to one server as a moderator: now, or with a saved password on each connection. */
export class Login {
  readonly #saved: SavedLogin;

  constructor(private readonly context: Context) {
    const { services, visit } = context;
    this.#saved = new SavedLogin(services.profile, visit.address);
    logInOnJoining(visit, this.#saved, services.toasts);
  }

  /** Asks for the password and sends it. */
  ask(): void {
    const { services, visit } = this.context;
    const saved = this.#saved;
    const fields = this.#fields();
    let remember = saved.exists;
    let { automatic } = saved;
    services.dialogs.form({
      title: t('Log in as a moderator'),
      button: t('Log in'),
      draw(ui, rows) {
        const submitted = fields.draw(ui, rows);
        remember = checkbox(ui, rows.top(size.small), t('Remember it on this computer'), remember);
        automatic = automaticRow(ui, rows, remember && automatic, !remember);
        return submitted;
      },
      ready: () => fields.ready,
      submit() {
        const { text } = fields;
        if (remember) saved.saveIfAccepted(visit.court, text, automatic);
        else saved.forget();
        return visit.ooc.login(text);
      },
    });
  }

  /** Sets, changes or forgets the saved password, and sends nothing. */
  editSaved(): void {
    const saved = this.#saved;
    const fields = this.#fields();
    let { automatic } = saved;
    this.context.services.dialogs.form({
      title: t('Saved login'),
      button: t('Save'),
      alternative: {
        label: t('Forget'),
        kind: 'danger',
        disabled: !saved.exists,
        run: () => saved.forget(),
      },
      draw(ui, rows) {
        const submitted = fields.draw(ui, rows);
        automatic = automaticRow(ui, rows, automatic);
        const note = t(
          'It is for this server alone. It is kept in the system’s keychain or, without one, in a file that only you can read.',
        );
        formNote(ui, rows, note);
        return submitted;
      },
      ready: () => fields.ready,
      submit() {
        saved.save(fields.text, automatic);
        return true;
      },
    });
  }

  /** The keychain's answer fills them in, unless the player has begun to type. */
  #fields(): Credentials {
    const { services, visit } = this.context;
    const fields = new Credentials(visit.court.session.dialect.login);
    fields.fill(this.#saved.password ?? '');
    if (fields.text !== '') return fields;
    this.#saved.fetch().then(
      (text) => {
        if (text !== undefined && fields.text === '') fields.fill(text);
        services.redraw();
      },
      (error: unknown) => tellOfMissingPassword(services.toasts, error),
    );
    return fields;
  }
}

function automaticRow(ui: Ui, rows: Cut, automatic: boolean, disabled = false): boolean {
  return checkbox(ui, rows.top(size.small), t('Log in whenever I join'), automatic, { disabled });
}
