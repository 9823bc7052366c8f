import { TCP, tryAddress, type Contact } from '../../../client/profile/phone-book.js';
import { t } from '../../../common/i18n.js';
import type { Reach } from '../../../net/address-rule.js';
import type { ServerAddress } from '../../../net/server-address.js';
import type { ListedServer } from '../../../net/server-list.js';
import { matcher } from '../../../ui/search.js';

/** A server as the lobby shows it, from the public list or from the phone book. */
export interface ServerRow {
  readonly key: string;
  readonly name: string;
  readonly description: string;
  readonly location: string;
  /** Unknown for a server that the public list does not have. */
  readonly players: number | undefined;
  /** Where to join it, or why that cannot be done. */
  readonly address: ServerAddress | string;
  readonly reach: Reach;
  /** Its entry in the phone book. */
  readonly contact: Contact | undefined;
}

export type Order = 'players' | 'name' | 'listed';

function tcpOnly(): string {
  return t(
    'This server offers only the old TCP connection, which AO2 has retired. It can be joined once its owner turns on WebSocket.',
  );
}

function keysOf({ address, tcpLocation }: ListedServer): string[] {
  return [...(address ? [address.url] : []), ...(tcpLocation ? [TCP + tcpLocation] : [])];
}

export function listedRows(servers: readonly ListedServer[], contacts: readonly Contact[]): ServerRow[] {
  const saved = new Map(contacts.map((contact) => [contact.key, contact]));
  const rows = new Map<string, ServerRow>();
  for (const server of servers) {
    const keys = keysOf(server);
    const [key = ''] = keys;
    const contact = keys.map((it) => saved.get(it)).find(Boolean);
    if (!rows.has(key)) rows.set(key, { ...server, key, address: server.address ?? tcpOnly(), contact });
  }
  return [...rows.values()];
}

/** The contacts that the list shows to be one server with this one, as a favourite saved by its TCP port can be. */
export function withTwins(
  contact: Contact,
  servers: readonly ListedServer[],
  contacts: readonly Contact[],
): Contact[] {
  const keys = servers.map(keysOf).find((it) => it.includes(contact.key)) ?? [];
  return [contact, ...contacts.filter(({ key }) => key !== contact.key && keys.includes(key))];
}

/** The list supplies the head count and the description, and the WebSocket port of a favourite saved as TCP. */
export function savedRows(servers: readonly ListedServer[], contacts: readonly Contact[]): ServerRow[] {
  const listed = new Map(
    servers.toReversed().flatMap((server) => keysOf(server).map((key) => [key, server])),
  );
  const saved = new Set(contacts.map(({ key }) => key));
  const isTwin = ({ key }: Contact): boolean =>
    key.startsWith(TCP) && saved.has(listed.get(key)?.address?.url ?? '');
  return contacts
    .filter((contact) => !isTwin(contact))
    .map((contact) => {
      const { key } = contact;
      const own = key.startsWith(TCP) ? undefined : tryAddress(key);
      const live = listed.get(typeof own === 'object' ? own.url : key);
      const location = typeof own === 'object' ? `${own.host}:${own.port}` : key.replace(TCP, '');
      return {
        key,
        name: contact.name || (live?.name ?? location),
        description: live?.description ? live.description : contact.description,
        location: live?.location ?? location,
        players: live?.players,
        address: own ?? live?.address ?? tcpOnly(),
        reach: own || !live ? contact.reach : live.reach,
        contact,
      };
    });
}

const ORDERS: Record<Order, (a: ServerRow, b: ServerRow) => number> = {
  players: (a, b) => (b.players ?? -1) - (a.players ?? -1),
  name: (a, b) => a.name.localeCompare(b.name),
  listed: () => 0,
};

/** Servers that cannot be joined come last in any order. */
export function arrange(rows: readonly ServerRow[], query: string, order: Order): ServerRow[] {
  const matches = matcher(query);
  const closed = (row: ServerRow): number => Number(typeof row.address === 'string');
  return rows
    .filter(({ name, description, location }) => matches(`${name} ${description} ${location}`))
    .sort((a, b) => closed(a) - closed(b) || ORDERS[order](a, b));
}
