import { join } from 'node:path';
import { Accounts } from '../accounts/accounts.js';
import { TestimonyShelf } from '../casing/testimony-shelf.js';
import type { Settings } from '../config/settings.js';
import { ChatLog } from '../log/chat-log.js';
import type { Log } from '../problems.js';
import type { Storage } from '../storage/storage.js';
import { Lockdown } from './lockdown.js';
import { Sanctions } from './sanctions.js';
import { WordFilter } from './word-filter.js';

/** What the host keeps that belongs to no one area. */
export interface Records {
  readonly sanctions: Sanctions;
  readonly accounts: Accounts;
  readonly filter: WordFilter;
  readonly lockdown: Lockdown;
  readonly testimonies: TestimonyShelf;
  readonly chatLog: ChatLog;
}

export async function openRecords(storage: Storage, settings: Settings, log: Log): Promise<Records> {
  const chatLog = new ChatLog(storage.folder && join(storage.folder, 'logs'), settings, log);
  await chatLog.prune();
  return {
    sanctions: await Sanctions.load(storage.file('sanctions')),
    accounts: new Accounts(storage.folder, log),
    filter: await WordFilter.load(storage.file('filter'), settings),
    lockdown: await Lockdown.load(storage.file('lockdown')),
    testimonies: await TestimonyShelf.load(storage.file('testimonies')),
    chatLog,
  };
}
