import type { ProxySetting } from '../../net/proxy-policy.js';
import type { Passwords } from '../profile/passwords.js';
import { proxySetting } from './proxy-setting.js';
import { schema } from './schema.js';
import type { Settings } from './settings.js';

const NAME = 'proxy';
/** Stands in the proxy's address for a password that is kept with the others. */
const KEPT = '***';
/** By text rather than by parsing, so that an address too broken to use still gives up its password. */
const PASSWORD = /^((?:\s*\w+:\/\/)?[^:]*:(?!\/\/))(.+)(?=@[^@]*$)/s;

const passwordIn = (address = ''): string | undefined => PASSWORD.exec(address)?.[2];
const withPassword = (address: string, password: string): string =>
  address.replace(PASSWORD, (_all, start: string) => start + password);

/** An address from elsewhere must not be able to call up the player's password. */
export function withoutKeptPassword(address: string): string {
  return passwordIn(address) === KEPT ? withPassword(address, '') : address;
}

/** The proxy setting, which fetches its password when a connection first needs it. */
export function usableProxy(settings: Settings, passwords: Passwords): ProxySetting {
  const proxy = proxySetting(settings);
  const { url = '' } = proxy;
  if (passwordIn(url) !== KEPT) return proxy;
  return { ...proxy, wholeUrl: async () => withPassword(url, (await passwords.get(NAME)) ?? KEPT) };
}

/** Calls `apply` with the proxy, now and when it changes, and takes any password out of the settings. */
export function followProxy(
  settings: Settings,
  passwords: Passwords,
  apply: (proxy: ProxySetting) => void,
): void {
  const { proxyUrl } = schema.network;
  let lastHidden: string | undefined;
  settings.follow(proxySetting, (proxy) => {
    // Hiding the password changes nothing, and a change of proxy would cut the downloads under way.
    if (JSON.stringify(proxy) !== lastHidden) apply(usableProxy(settings, passwords));
    lastHidden = JSON.stringify({ ...proxy, url: withPassword(proxy.url ?? '', KEPT) });
  });

  let hadPassword = false;
  settings.follow(
    (it) => it.get(proxyUrl),
    (address) => {
      const password = passwordIn(address);
      if (password === undefined && hadPassword) passwords.forget(NAME);
      hadPassword = password !== undefined;
      if (password === undefined || password === KEPT) return;
      passwords.set(NAME, password, () => {
        if (settings.get(proxyUrl) === address) settings.set(proxyUrl, withPassword(address, KEPT));
      });
    },
  );
}
