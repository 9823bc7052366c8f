import type { LookupAddress } from 'node:dns';
import { isIP } from 'node:net';

/** Where a request may go. Only the player, or a server that is itself local, can name a local address. */
export type Reach = 'public' | 'any';

export type Lookup = (host: string) => Promise<LookupAddress[]>;

/** A request that policy forbids. Trying again cannot help. */
export class RefusedError extends Error {}

/** A URL's host without IPv6 brackets or a final dot. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$|\.$/g, '');
}

export function isSecure(url: URL): boolean {
  return url.protocol === 'https:' || url.protocol === 'wss:';
}

export function portOf(url: URL): number {
  return Number(url.port || (isSecure(url) ? 443 : 80));
}

/** Whether an address, or a name that needs no resolver, is outside the public internet. */
export async function isLocalHost(host: string): Promise<boolean> {
  if (!isIP(host)) return /(^|\.)localhost$/.test(host);
  const { default: ipaddr } = await import('ipaddr.js');
  const address = ipaddr.process(host);
  // On IPv6-only networks every IPv4 host, public or not, appears behind the NAT64 prefix.
  const translated = address.range() === 'rfc6052';
  return (translated ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address).range() !== 'unicast';
}

export async function enforceReach(name: string, addresses: readonly string[], reach: Reach): Promise<void> {
  if (reach === 'any') return;
  for (const address of addresses) {
    if (await isLocalHost(address)) {
      throw new RefusedError(
        `${name} is a private address, which a public server or a redirect may not name`,
      );
    }
  }
}
