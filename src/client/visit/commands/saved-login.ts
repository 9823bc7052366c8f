import type { ServerAddress } from '../../../net/server-address.js';
import type { Passwords } from '../../profile/passwords.js';
import type { Profile } from '../../profile/profile.js';
import type { CourtModel } from '../court-model.js';

/** One server's moderator password. */
export class SavedLogin {
  readonly #passwords: Passwords;
  /** The whole URL, so that a password saved for `wss://` never goes out unencrypted. */
  readonly #key: string;
  #stopWaiting: (() => void) | undefined;

  constructor(profile: Profile, address: ServerAddress) {
    this.#passwords = profile.passwords;
    this.#key = address.url;
  }

  /** Resolves once the file has been read. */
  get ready(): Promise<void> {
    return this.#passwords.ready;
  }

  get exists(): boolean {
    return this.#passwords.has(this.#key);
  }

  /** Undefined while only the keychain has it. */
  get password(): string | undefined {
    return this.#passwords.peek(this.#key);
  }

  /** Rejects with the cause if the keychain will not give it. */
  fetch(): Promise<string | undefined> {
    return this.#passwords.get(this.#key);
  }

  /** Whether to log in on joining, and again after a reconnection. */
  get automatic(): boolean {
    return this.#passwords.isAutomatic(this.#key);
  }

  save(password: string, automatic: boolean): void {
    if (password !== this.password) this.#passwords.set(this.#key, password);
    this.#passwords.setAutomatic(this.#key, automatic);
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
    this.#passwords.forget(this.#key);
  }
}
