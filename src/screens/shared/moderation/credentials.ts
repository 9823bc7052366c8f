import { t } from '../../../common/i18n.js';
import type { Dialect } from '../../../protocol/dialects/dialect.js';
import { icons } from '../../../ui/icons.js';
import type { Cut } from '../../../ui/layout.js';
import { TextEdit } from '../../../ui/text-edit.js';
import { size } from '../../../ui/theme.js';
import type { Ui } from '../../../ui/ui.js';
import { textField } from '../../../ui/widgets/text-field.js';

/** The fields of a login: a password, under a user name on a server that has accounts. */
export class Credentials {
  readonly #name = new TextEdit();
  readonly #password = new TextEdit();

  constructor(private readonly way: Dialect['login']) {}

  /** What follows `/login`, which is also what is saved. */
  get text(): string {
    return `${this.#name.text.trim()} ${this.#password.text.trim()}`.trim();
  }

  get ready(): boolean {
    const name = this.#name.text.trim();
    return this.#password.text.trim() !== '' && !/\s/.test(name) && (name !== '' || this.way !== 'account');
  }

  /** Where a name is optional, it cannot be told from a password's first word, and so stays hidden with it. */
  fill(text: string): void {
    const [, name = '', password = text] = (this.way === 'account' && /^(\S+) (.+)/s.exec(text)) || [];
    this.#name.set(name);
    this.#password.set(password);
  }

  /** Returns whether Enter was pressed. */
  draw(ui: Ui, rows: Cut): boolean {
    const needsName = this.way === 'account';
    const label = needsName ? t('User name') : t('User name, if you have one');
    const invalid = /\s/.test(this.#name.text.trim());
    const nameOptions = { autoFocus: needsName, icon: icons.user, invalid };
    if (
      (needsName || this.way === 'either') &&
      textField(ui, rows.top(size.control), label, this.#name, nameOptions).submitted
    )
      ui.focusOn(t('Password'));
    const options = { secret: true, autoFocus: !needsName, icon: icons.lock };
    return textField(ui, rows.top(size.control), t('Password'), this.#password, options).submitted;
  }
}
