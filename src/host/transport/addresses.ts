import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Settings } from '../config/settings.js';
import { assetPathOf } from './invitation.js';

const LOOPBACK = 'loopback';

/** What bans and limits go by. One IPv6 subscriber holds a whole /64, so that counts as one address. */
export function addressKey(address = ''): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (parsed.range() === 'loopback') return LOOPBACK;
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

/** The owner, and everyone who comes through a tunnel, share the loopback address. */
export const isShared = (key: string): boolean => key === LOOPBACK;

/** A shared address may fill the server, with room to spare for those who are still loading. */
export function connectionsAllowed(key: string, { limits, max_players }: Settings): number {
  return limits.connections_per_address + (isShared(key) ? max_players : 0);
}

/** Only the last value of a forwarding header is the proxy's own word; a client can forge the others. */
function lastValue(request: IncomingMessage, header: string): string | undefined {
  return request.headersDistinct[header]?.at(-1)?.split(',').at(-1)?.trim();
}

function forwarded(request: IncomingMessage, header: string, settings: Settings): string | undefined {
  return settings.behind_proxy ? lastValue(request, header) : undefined;
}

export function clientAddress(request: IncomingMessage, settings: Settings): string {
  return addressKey(forwarded(request, 'x-forwarded-for', settings) ?? request.socket.remoteAddress);
}

/** The name by which a client reached the game is one by which it can reach the assets. */
export function originOf(request: IncomingMessage, settings: Settings): string {
  // A tunnel's word is taken too, since a client that lies about this misleads only itself.
  const secure = settings.tls !== undefined || lastValue(request, 'x-forwarded-proto') === 'https';
  const scheme = secure ? 'https' : 'http';
  const named = `${scheme}://${forwarded(request, 'x-forwarded-host', settings) ?? request.headers.host ?? ''}`;
  const { localAddress = '', localPort = 0 } = request.socket;
  return URL.canParse(named) ? new URL(named).origin : `${scheme}://${hostAndPort(localAddress, localPort)}`;
}

export function assetUrlFor(origin: string, settings: Settings): string {
  return settings.asset_url ?? origin + assetPathOf(settings);
}

export function hostAndPort(address: string, port: number): string {
  return `${isIPv6(address) ? `[${address}]` : address}:${port}`;
}
