import { unescape } from 'node:querystring';
import { RefusedError, hostOf, isSecure, portOf } from './address-rule.js';
import { bypasses } from './proxy-bypass.js';
import { type ProxyRules, readSystemProxy } from './system-proxy.js';

export interface ProxySetting {
  readonly mode: 'system' | 'manual' | 'none';
  /** For `manual`: `http://`, `https://` or `socks5://`, with an optional user and password. */
  readonly url?: string;
  /** Gives `url` with its password, if that is kept elsewhere. */
  readonly wholeUrl?: () => Promise<string>;
  readonly bypass?: string;
}

export interface Proxy {
  readonly kind: 'http' | 'https' | 'socks';
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly password: string;
}

const KINDS: Partial<Record<string, Proxy['kind']>> = {
  'http:': 'http',
  'https:': 'https',
  'socks:': 'socks',
  'socks5:': 'socks',
  'socks5h:': 'socks',
};

const firstSet = (...values: (string | undefined)[]): string | undefined =>
  values.map((value) => value?.trim()).find(Boolean);

function parseProxy(text: string): Proxy {
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  const kind = url && KINDS[url.protocol];
  // The text may hold a password, so the message leaves it out.
  if (!kind || !url.hostname)
    throw new RefusedError('the proxy must be an http://, https:// or socks5:// address');
  return {
    kind,
    host: hostOf(url),
    port: kind === 'socks' && !url.port ? 1080 : portOf(url),
    user: unescape(url.username),
    password: unescape(url.password),
  };
}

export async function loadProxyRules(
  setting: ProxySetting,
  env: NodeJS.ProcessEnv = process.env,
): Promise<ProxyRules> {
  if (setting.mode === 'none') return {};
  if (setting.mode === 'manual') {
    const unusable = firstSet(setting.url) ? undefined : 'the proxy is set to manual but has no address';
    const all = await setting.wholeUrl?.().catch((error: unknown) => {
      throw new RefusedError(`the proxy cannot be used: ${(error as Error).message}`);
    });
    return { all: all ?? setting.url, bypass: setting.bypass, unusable };
  }
  const variable = (name: string): string | undefined => firstSet(env[name], env[name.toUpperCase()]);
  const given = { http: variable('http_proxy'), https: variable('https_proxy'), all: variable('all_proxy') };
  const rules: ProxyRules = firstSet(given.http, given.https, given.all) ? given : await readSystemProxy(env);
  return { ...rules, bypass: [rules.bypass, variable('no_proxy'), setting.bypass].join(',') };
}

/** The proxy that carries a URL, if any. A proxy set for one scheme carries the other too, so nothing leaks. */
export function proxyFor(rules: ProxyRules, url: URL): Proxy | undefined {
  if (bypasses(rules.bypass ?? '', hostOf(url), portOf(url))) return undefined;
  if (rules.unusable) throw new RefusedError(rules.unusable);
  const text = firstSet(isSecure(url) ? rules.https : rules.http, rules.all, rules.https, rules.http);
  return text === undefined ? undefined : parseProxy(text);
}

export function proxyAuthorization({ user, password }: Proxy): Record<string, string> {
  if (!user) return {};
  return { 'proxy-authorization': `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}` };
}
