import { isIPv6 } from 'node:net';
import { t } from '../../common/i18n.js';
import { keyword, parseIni, splitLines } from '../../content/ini.js';
import { TCP, tryAddress, type Contact } from '../profile/phone-book.js';
import { qtText } from './qt-values.js';

export interface Favourites {
  readonly contacts: readonly Contact[];
  /** Why each entry that was left out could not be read. */
  readonly problems: readonly string[];
}

type Written = Record<'host' | 'port' | 'protocol' | 'name' | 'description', string>;

/** What AO2-Client assumes of an entry without a port. */
const DEFAULT_PORT = '27016';

function toContact({ host, port, protocol, name, description }: Written): Contact | string {
  if (host === '') return t('It has no address.');
  if (!['tcp', 'ws', 'wss'].includes(protocol)) return t('Its protocol is not tcp, ws or wss.');
  if (!/^\d+$/.test(port)) return t('Its port, {port}, is not a number.', { port });
  const address = tryAddress(
    `${protocol === 'wss' ? 'wss' : 'ws'}://${isIPv6(host) ? `[${host}]` : host}:${port}`,
  );
  if (typeof address === 'string') return address;
  const key = protocol === 'tcp' ? `${TCP}${address.host}:${address.port}` : address.url;
  return { key, name, description, reach: 'any' };
}

function gather(results: readonly (readonly [line: number, result: Contact | string])[]): Favourites {
  return {
    contacts: results.flatMap(([, result]) => (typeof result === 'string' ? [] : result)),
    problems: results.flatMap(([line, cause]) =>
      typeof cause === 'string' ? t('Line {line}: {cause}', { line, cause }) : [],
    ),
  };
}

/** favorite_servers.ini: a numbered section for each server. One without a protocol is TCP. */
export function parseFavouritesIni(text: string): Favourites {
  const ini = parseIni(text);
  const sections = [...ini.sections.values()].filter(({ entries }) => entries.size > 0);
  return gather(
    sections.map(({ name: section, line }) => {
      const value = (key: string): string => qtText(ini.get(section, key) ?? '').trim();
      const description = value('desc');
      const contact = toContact({
        host: value('address'),
        port: value('port') || DEFAULT_PORT,
        protocol: keyword(value('protocol')) || 'tcp',
        name: value('name'),
        description: description === 'No description' ? '' : description,
      });
      return [line, contact];
    }),
  );
}

/** serverlist.txt: `host:port:name` for TCP, or `host:port:name:protocol`. A name may hold colons. */
export function parseServerListTxt(text: string): Favourites {
  return gather(
    splitLines(text).flatMap((written, index): [number, Contact | string][] => {
      if (written.trim() === '') return [];
      const fields = /^([^:]+):([^:]+)(?::(.*?)(?::\s*(tcp|wss?))?)?$/i.exec(written.trim());
      if (!fields) return [[index + 1, t('It is not host:port:name.')]];
      const [, host = '', port = '', name = '', protocol = 'tcp'] = fields;
      const entry = {
        host: host.trim(),
        port: port.trim(),
        protocol: protocol.toLowerCase(),
        name: name.trim(),
      };
      return [[index + 1, toContact({ ...entry, description: '' })]];
    }),
  );
}
