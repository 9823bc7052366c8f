import type { SavedLogin } from '../../../client/visit/commands/saved-login.js';
import type { Visit } from '../../../client/visit/visit.js';
import { messageOf } from '../../../common/errors.js';
import { t } from '../../../common/i18n.js';
import type { Toasts } from '../window/toasts.js';

export function tellOfMissingPassword(toasts: Toasts, error: unknown): void {
  toasts.show(t('The saved login cannot be used: {cause}.', { cause: messageOf(error) }), {
    tone: 'warning',
  });
}

/** Logs in on each connection, if the player has asked for that. A refused password is not tried again. */
export function logInOnJoining({ court, ooc, name }: Visit, login: SavedLogin, toasts: Toasts): void {
  let tried: string | undefined;
  let joins = 0;
  const logIn = async (): Promise<void> => {
    const join = ++joins;
    await login.ready;
    if (!login.automatic) return;
    const password = login.password ?? (await login.fetch());
    // A keychain can take until after the next reconnection to answer.
    if (join === joins) tried = password !== undefined && ooc.login(password) ? password : undefined;
  };
  court.events.on('joined', () => {
    logIn().catch((error: unknown) => tellOfMissingPassword(toasts, error));
  });
  court.events.on('auth', ({ state }) => {
    if (state === 'failed' && tried !== undefined && tried === login.password) {
      login.save(tried, false);
      toasts.show(t('{server} refused the saved password, so it will not be sent again.', { server: name }), {
        tone: 'warning',
      });
    }
    tried = undefined;
  });
}
