import type { Clock } from '../../../common/clock.js';
import type { ServerAddress } from '../../../net/server-address.js';
import { AppendedFile } from '../../../storage/appended-file.js';
import type { CourtModel } from '../court-model.js';
import type { IcEntry, OocEntry } from './log-entries.js';
import { icRecord, oocRecord, openingRecord } from './log-format.js';

/** A crash loses what is waiting, so a slow char.ini costs a line its showname instead. */
const NAME_PATIENCE_MS = 300;

/** Writes a court's logs to `path` as they grow. The file appears only once the server has said something. */
export function keepLog(
  court: CourtModel,
  path: string,
  server: { name: string; address: ServerAddress },
  clock: Clock,
): Pick<AppendedFile, 'flushed'> {
  const file = new AppendedFile(
    path,
    ({ message }) => {
      court.events.emit('notice', { kind: 'log-failed', error: message });
    },
    { fresh: true },
  );
  let opened = false;
  const waiting: (IcEntry | OocEntry)[] = [];
  let cancelWait: (() => void) | undefined;
  const write = (count: number): void => {
    for (const entry of waiting.splice(0, count)) {
      const text = 'action' in entry ? icRecord(entry) : oocRecord(entry);
      file.append(opened ? text : openingRecord(server.name, server.address, entry.at) + text);
      opened = true;
    }
    if (waiting.length > 0) cancelWait ??= clock.after(NAME_PATIENCE_MS, () => write(waiting.length));
    else {
      cancelWait?.();
      cancelWait = undefined;
    }
  };
  // A newcomer's first line waits a moment for the name in their char.ini, and what follows keeps its order.
  const writeNamed = (): void => {
    const held = waiting.findIndex((entry) => 'action' in entry && court.logs.awaitsName(entry));
    write(held < 0 ? waiting.length : held);
  };
  const add = (entry: IcEntry | OocEntry): void => {
    waiting.push(entry);
    writeNamed();
  };
  court.events.on('icEntry', add);
  court.events.on('oocEntry', add);
  court.events.on('changed', writeNamed);
  return {
    flushed() {
      write(waiting.length);
      return file.flushed();
    },
  };
}
