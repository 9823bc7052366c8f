import { t } from '../../ui/i18n.js';
import type { Toasts } from '../shell/toasts.js';
import type { Visit } from '../visit/visit.js';
import type { SavedLogin } from './saved-login.js';

/** Logs in on each connection, if the player has asked for that. A refused password is not tried again. */
export function logInOnJoining({ court, ooc, name }: Visit, login: SavedLogin, toasts: Toasts): void {
  let tried: string | undefined;
  court.events.on('joined', () => {
    void login.ready.then(() => {
      const { password, automatic } = login;
      tried = automatic && password !== undefined && ooc.login(password) ? password : undefined;
    });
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
