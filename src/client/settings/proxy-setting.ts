import type { ProxySetting } from '../../net/proxy-policy.js';
import { schema } from './schema.js';
import type { Settings } from './settings.js';

/** A mistyped mode counts as manual, since falling back to the default could go around the player's proxy. */
export function proxySetting(settings: Settings): ProxySetting {
  const { proxyMode, proxyUrl, proxyBypass } = schema.network;
  const mode = proxyMode.parse(settings.store.get(proxyMode.key) ?? proxyMode.fallback) ?? 'manual';
  return { mode, url: settings.get(proxyUrl), bypass: settings.get(proxyBypass) };
}

/** By text rather than by parsing, so that an address too broken to use still gives up its password. */
export function withoutLogin(address: string): string {
  return address.replace(/^(\s*\w+:\/\/)?.*@/s, '$1');
}
