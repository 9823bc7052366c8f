import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { type Keychain, Passwords } from './passwords.js';
import { StoredMap, type StoreListener } from './stored-map.js';
import { UNSAVED, unsavedText } from './unsaved.js';

const REMIND_AFTER_MS = 30 * 60_000;

export interface ProfileFolders {
  /** Settings and the other stored maps. */
  readonly config: string;
  /** Safe to delete. */
  readonly cache: string;
  /** Chat logs and demos, in a folder for each server. */
  readonly logs: string;
  /** What else the player keeps, such as evidence inventories. */
  readonly data: string;
}

/** Inside `root` if there is one, else in the system's usual places. */
export function profileFolders(root?: string): ProfileFolders {
  if (root === undefined) {
    const { config, cache, data } = envPaths('assize', { suffix: '' });
    return { config, cache, data, logs: join(data, 'logs') };
  }
  const data = resolve(root);
  return { config: data, cache: join(data, 'cache'), data, logs: join(data, 'logs') };
}

/** Where one player's files are. */
export class Profile {
  readonly #stores = new Map<string, StoredMap>();
  readonly #toldAt = new Map<string, number>();
  #passwords: Passwords | undefined;

  constructor(
    readonly folders: ProfileFolders,
    private readonly listener: StoreListener,
    private readonly keychain?: Keychain,
  ) {}

  get passwords(): Passwords {
    return (this.#passwords ??= new Passwords(this.store('logins'), this.folders.config, this.keychain));
  }

  /** `<name>.json` in the config folder. It is read on first use, and the window redraws when it arrives. */
  store(name: string): StoredMap {
    let store = this.#stores.get(name);
    if (!store) {
      store = new StoredMap(join(this.folders.config, `${name}.json`), {
        changed: () => this.listener.changed(),
        problem: (text, topic) => this.#report(text, topic),
      });
      this.#stores.set(name, store);
    }
    return store;
  }

  async flush(): Promise<void> {
    await Promise.all([...this.#stores.values()].map((store) => store.flush()));
  }

  async close(): Promise<void> {
    await this.#passwords?.close();
    await this.flush();
  }

  /** For whatever writes under one of the folders. However many fail, the player hears of it once. */
  cannotSave(folder: keyof ProfileFolders, message: string): void {
    this.#report(unsavedText(this.folders[folder], message), UNSAVED);
  }

  #report(text: string, topic = text): void {
    const now = performance.now();
    if (now - (this.#toldAt.get(topic) ?? -Infinity) < REMIND_AFTER_MS) return;
    this.#toldAt.set(topic, now);
    this.listener.problem(text);
  }
}
