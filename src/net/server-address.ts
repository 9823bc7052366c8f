import { isIPv6 } from 'node:net';
import { portOf } from './address-rule.js';

export interface ServerAddress {
  /** Such as `ws://example.org:50001`. One server always gives the same text. */
  readonly url: string;
  /** In lower case; an IPv6 address keeps its brackets. */
  readonly host: string;
  readonly port: number;
  /** The secret after an address's `#`. It is no part of `url`, which logs and the phone book keep. */
  readonly invitation?: string | undefined;
}

export class AddressError extends Error {
  override readonly name = 'AddressError';
}

const SCHEMES: Readonly<Record<string, string>> = { ws: 'ws', wss: 'wss', http: 'ws', https: 'wss' };

function toUrl(text: string): URL {
  const [, written = 'ws', rest = ''] = /^(?:([a-z][a-z\d+.-]*):\/\/)?(.*)$/is.exec(text) ?? [];
  const scheme = Object.hasOwn(SCHEMES, written.toLowerCase()) ? SCHEMES[written.toLowerCase()] : undefined;
  if (!scheme) throw new AddressError(`A server address starts with ws:// or wss://, not ${written}://.`);
  const url = `${scheme}://${isIPv6(rest) ? `[${rest}]` : rest.replace(/\s*:\s*/g, ':')}`;
  if (!URL.canParse(url)) {
    throw new AddressError(
      `"${text}" is not a server address. Write host:port, with a port from 1 to 65535.`,
    );
  }
  return new URL(url);
}

/** Reads `host:port`, `ws://`, `wss://`, IPv6 or a webAO invitation link. Throws AddressError. */
export function parseAddress(pasted: string): ServerAddress {
  const text = pasted.replace(/^[\s"'`<]+|[\s"'`>]+$/g, '');
  if (text === '') throw new AddressError('Enter a server address, such as example.org:50001.');
  const url = toUrl(text);
  const invitation = url.searchParams.get('connect') ?? url.searchParams.get('ip');
  if (invitation) return parseAddress(invitation);
  if (url.username || url.password) throw new AddressError('A server address has no user name or password.');
  const port = portOf(url);
  if (port === 0) throw new AddressError('A port is a number from 1 to 65535.');
  const path = (url.pathname === '/' ? '' : url.pathname) + url.search;
  const address = { url: `${url.protocol}//${url.hostname}:${port}${path}`, host: url.hostname, port };
  const secret = url.hash.slice(1).replaceAll('%20', ' ');
  return /^[a-z\d -]{10,}$/i.test(secret) ? { ...address, invitation: secret } : address;
}
