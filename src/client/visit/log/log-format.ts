/** AO2-Client's log files, which its players search and share. */
import { plainFileName } from '../../../content/file-name.js';
import type { ServerAddress } from '../../../net/server-address.js';
import type { IcAction, IcEntry, OocEntry } from './log-entries.js';

const ACTIONS: Readonly<Record<IcAction, string>> = {
  says: '',
  shouts: ' shouts',
  presents: ' has presented evidence',
  plays: ' has played a song',
  'stops-music': ' has stopped the music',
  records: 'The court records',
};

/** Qt's default form, such as `Thu Jan 7 18:30:05 2027 GMT`. */
function dateText(at: number): string {
  const [weekday = '', day = '', month = '', year = '', time = ''] = new Date(at).toUTCString().split(/,? /);
  return `${weekday} ${month} ${Number(day)} ${time} ${year} GMT`;
}

/** Later lines of a record are indented, so that nobody's text can pass for a record of its own. */
function record(text: string): string {
  return `${text.replace(/\r\n?|\n/g, '\r\n  ')}\r\n`;
}

export function openingRecord(serverName: string, { host, port }: ServerAddress, at: number): string {
  return record(`Joined server ${serverName} hosted on address ${host}:${port} on ${dateText(at)}`);
}

export function icRecord({ at, action, showname, character, text }: IcEntry): string {
  const known = (value: string): string => value || 'UNKNOWN';
  const speaker = known(showname) + (showname === character ? '' : ` (${known(character)})`);
  const head = action === 'records' ? '' : speaker;
  const words = action === 'stops-music' ? '' : `: ${known(text)}`;
  return record(`[${dateText(at)}] ${head}${ACTIONS[action]}${words}`);
}

export function oocRecord({ at, name, text }: OocEntry): string {
  return record(`[OOC][${dateText(at)}] ${name}: ${text}`);
}

/** A folder name that is valid on every system and stays inside the log folder, whatever the server is called. */
export function serverFolderName(serverName: string, { host, port }: ServerAddress): string {
  return plainFileName(serverName) || `${plainFileName(host.replaceAll(':', '-'))}_${port}`;
}

/** The name, without extension, of a visit's log and demo: `2027-01-07 18-30-05 UTC`. */
export function visitFileName(at: number): string {
  return `${new Date(at).toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '-')} UTC`;
}
