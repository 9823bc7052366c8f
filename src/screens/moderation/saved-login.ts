import type { ServerAddress } from '../../net/server-address.js';
import type { Profile } from '../profile/profile.js';
import type { StoredMap } from '../profile/stored-map.js';
import type { CourtModel } from '../visit/court-model.js';

/** One server's moderator password. It has an owner-only file of its own, apart from the settings. */
export class SavedLogin {
  readonly #store: StoredMap;
  /** The whole URL, so that a password saved for `wss://` never goes out unencrypted. */
  readonly #key: string;
  #stopWaiting: (() => void) | undefined;

  constructor(profile: Profile, address: ServerAddress) {
    this.#store = profile.store('logins');
    this.#key = address.url;
  }

  /** Resolves once the file has been read. */
  get ready(): Promise<void> {
    return this.#store.ready;
  }

  get password(): string | undefined {
    const password = this.#saved?.password;
    return typeof password === 'string' && password !== '' ? password : undefined;
  }

  /** Whether to log in on joining, and again after a reconnection. */
  get automatic(): boolean {
    return this.#saved?.automatic === true;
  }

  save(password: string, automatic: boolean): void {
    this.#store.set(this.#key, { password, automatic });
  }

  /** Call just before logging in. A password that the server refuses is not kept. */
  saveIfAccepted(court: CourtModel, password: string, automatic: boolean): void {
    this.#stopWaiting?.();
    this.#stopWaiting = court.events.on('auth', ({ state }) => {
      this.#stopWaiting?.();
      if (state === 'logged-in') this.save(password, automatic);
    });
  }

  forget(): void {
    this.#stopWaiting?.();
    this.#store.set(this.#key, undefined);
  }

  get #saved(): { password?: unknown; automatic?: unknown } | undefined {
    const saved = this.#store.get(this.#key);
    return typeof saved === 'object' && saved !== null ? saved : undefined;
  }
}
