import { isIPv6 } from 'node:net';
import { hostOf, isLocalHost, type Reach } from './address-rule.js';
import { readBody } from './http-body.js';
import type { Network } from './network.js';
import { AddressError, parseAddress, type ServerAddress } from './server-address.js';

const PUBLIC_SERVER_LIST = 'https://servers.aceattorneyonline.com/servers';

const LIST_LIMIT = 4 * 1024 * 1024;
const LIST_TIMEOUT_MS = 15_000;

export interface ListedServer {
  readonly name: string;
  readonly description: string;
  readonly players: number;
  /** Null for a server that offers only AO2's retired TCP transport, and so cannot be joined. */
  readonly address: ServerAddress | null;
  /** Its host and port, to show. */
  readonly location: string;
  /** Its host and TCP port, by which old favourites know it, or ''. */
  readonly tcpLocation: string;
  /** Only a list that is itself local may name local servers. */
  readonly reach: Reach;
}

function usablePort(value: unknown): number | undefined {
  const port = Number(value);
  return Number.isInteger(port) && port > 0 && port < 65_536 ? port : undefined;
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value.trim() : '';
}

function readEntry(entry: unknown, reach: Reach): ListedServer[] {
  if (typeof entry !== 'object' || entry === null) return [];
  const { ip, port, ws_port, wss_port, players, name, description } = entry as Record<string, unknown>;
  const host = isIPv6(textOf(ip)) ? `[${textOf(ip)}]` : textOf(ip);
  const socketPort = usablePort(wss_port) ?? usablePort(ws_port);
  const anyPort = socketPort ?? usablePort(port);
  if (!anyPort || /^$|[/?#]/.test(host)) return [];
  const location = `${host}:${anyPort}`;
  try {
    const address = socketPort ? parseAddress(`${usablePort(wss_port) ? 'wss' : 'ws'}://${location}`) : null;
    const count = Math.max(0, Math.trunc(Number(players)) || 0);
    const tcpLocation = usablePort(port) ? `${host.toLowerCase()}:${Number(port)}` : '';
    const words = { name: textOf(name) || location, description: textOf(description) };
    return [{ ...words, players: count, address, location, tcpLocation, reach }];
  } catch (error) {
    if (error instanceof AddressError) return [];
    throw error;
  }
}

/** Anyone can advertise a server, so an entry without a usable address is left out and the rest are kept. */
export function parseServerList(json: string, reach: Reach): ListedServer[] {
  let entries: unknown;
  try {
    entries = JSON.parse(json);
  } catch (cause) {
    throw new Error('The server list is not JSON.', { cause });
  }
  if (!Array.isArray(entries)) throw new Error('The server list is not a list.');
  return entries.flatMap((entry) => readEntry(entry, reach));
}

/** `url` is the list itself or, as AO2-Client takes it, the master server's bare address. */
export async function fetchServerList(network: Network, url: string): Promise<ListedServer[]> {
  if (!/^https?:/i.test(url) || !URL.canParse(url))
    throw new Error(`"${url}" is not an http or https address.`);
  const list = new URL(url);
  if (list.pathname === '/') list.pathname = '/servers';
  const reach = list.href === PUBLIC_SERVER_LIST ? 'public' : 'any';
  const signal = AbortSignal.timeout(LIST_TIMEOUT_MS);
  const response = await network.get(list.href, { reach, signal });
  if (response.status !== 200) {
    await response.discard();
    throw new Error(`The server list answered ${response.status}.`);
  }
  const json = new TextDecoder().decode(await readBody(response, LIST_LIMIT));
  return parseServerList(json, (await isLocalHost(hostOf(new URL(response.url)))) ? 'any' : 'public');
}
