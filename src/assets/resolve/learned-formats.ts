import { readFile } from 'node:fs/promises';
import { codeOf, messageOf } from '../../common/errors.js';
import { whileLocked } from '../../storage/lock.js';
import { replaceFile } from '../../storage/replace-file.js';
import { setAside } from '../../storage/set-aside.js';
import { type FolderRecord, HostFormats, type HostRecord } from './host-formats.js';

const VERSION = 1;
const SAVE_DELAY_MS = 2000;
const MAX_HOSTS = 200;
/** The file is written whole, so only the latest servers keep what was learned of each folder. */
const HOSTS_WITH_FOLDERS = 10;

const isTableOf = (value: unknown, test: (item: unknown) => boolean): boolean =>
  typeof value === 'object' && value !== null && Object.values(value).every(test);

const isFormats = (list: unknown): boolean =>
  Array.isArray(list) && list.every((item) => typeof item === 'string');

function isFolderRecord(value: unknown): boolean {
  const { formats = {}, misses = {} } = (value ?? {}) as Partial<Record<keyof FolderRecord, unknown>>;
  return value !== null && isTableOf(formats, isFormats) && isTableOf(misses, Number.isFinite);
}

function isHostRecord(value: unknown): boolean {
  const { manifest = {}, scores, folders = {} } = (value ?? {}) as Partial<Record<keyof HostRecord, unknown>>;
  return (
    isTableOf(manifest, isFormats) &&
    isTableOf(scores, (table) => isTableOf(table, Number.isFinite)) &&
    isTableOf(folders, isFolderRecord)
  );
}

/** Keeps every server's formats across restarts. With no path they last for the run. */
export class LearnedFormats {
  readonly #hosts = new Map<string, HostFormats>();
  #loading: Promise<void> | undefined;
  #saving = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  notice: string | undefined;

  constructor(private path: string | undefined) {}

  async of(origin: string): Promise<HostFormats> {
    await (this.#loading ??= this.#load());
    const host = this.#hosts.get(origin) ?? this.#hostFrom({ scores: {} });
    // The most recently used go last, and are the ones saved.
    this.#hosts.delete(origin);
    this.#hosts.set(origin, host);
    return host;
  }

  /** Saves for the last time. */
  async close(): Promise<void> {
    await this.flush();
    this.path = undefined;
  }

  flush(): Promise<void> {
    if (this.#timer) this.#saving = this.#saving.then(() => this.#save());
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#saving;
  }

  #hostFrom(record: HostRecord): HostFormats {
    return new HostFormats(record, () => {
      this.#timer ??= setTimeout(() => void this.flush(), SAVE_DELAY_MS).unref();
    });
  }

  async #load(): Promise<void> {
    if (this.path === undefined) return;
    try {
      const { version, hosts } = JSON.parse(await readFile(this.path, 'utf8')) as Record<string, unknown>;
      if (version !== VERSION || !isTableOf(hosts, isHostRecord)) throw new Error('its format is not known');
      for (const [origin, record] of Object.entries(hosts as Record<string, HostRecord>)) {
        this.#hosts.set(origin, this.#hostFrom(record));
      }
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return;
      const aside = await setAside(this.path).catch(() => (this.path = undefined));
      this.notice = `The learned formats could not be read (${messageOf(error)})${aside ? ` and were set aside as ${aside}` : ''}.`;
    }
  }

  async #save(): Promise<void> {
    const { path } = this;
    if (path === undefined) return;
    const recent = [...this.#hosts]
      .slice(-MAX_HOSTS)
      .map(([origin, { record }], index, { length }): [string, HostRecord] => [
        origin,
        index < length - HOSTS_WITH_FOLDERS ? { ...record, folders: undefined } : record,
      ]);
    try {
      const text = JSON.stringify({ version: VERSION, hosts: Object.fromEntries(recent) });
      await whileLocked(path, () => replaceFile(path, text));
    } catch (error) {
      this.notice = `The learned formats could not be saved: ${messageOf(error)}`;
    }
  }
}
