import type { ServerAddress } from '../../net/server-address.js';
import { AppendedFile } from './appended-file.js';
import type { CourtModel } from './court-model.js';
import { icRecord, oocRecord, openingRecord } from './log-format.js';

/** Writes a court's logs to `path` as they grow. The file appears only once the server has said something. */
export function keepLog(
  court: CourtModel,
  path: string,
  server: { name: string; address: ServerAddress },
): AppendedFile {
  const file = new AppendedFile(path, ({ message }) => {
    court.events.emit('notice', { kind: 'log-failed', error: message });
  });
  let opened = false;
  const write = (text: string, at: number): void => {
    file.append(opened ? text : openingRecord(server.name, server.address, at) + text);
    opened = true;
  };
  court.events.on('icEntry', (entry) => write(icRecord(entry), entry.at));
  court.events.on('oocEntry', (entry) => write(oocRecord(entry), entry.at));
  return file;
}
