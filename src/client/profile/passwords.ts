import { messageOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';
import type { StoredMap } from './stored-map.js';

/** Asks the system's keychain, and gives what the account holds afterwards. Rejects if it is locked or missing. */
export type Keychain = (
  request:
    { action: 'read' | 'remove'; account: string } | { action: 'write'; account: string; password: string },
  signal: AbortSignal,
) => Promise<string | null>;

interface Entry {
  /** Here only until a keychain has taken it. */
  readonly password?: string;
  /** Its account in the keychain. */
  readonly keychain?: string;
  /** The keychain has yet to delete it. */
  readonly forgotten?: true;
  readonly automatic?: boolean;
}

const textIn = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined;

/**
 * A profile's saved passwords. The file lists them all, so the keychain is asked only for one that is wanted,
 * and holds any that the keychain has not taken. A password leaves the file only once the keychain has given
 * it back.
 */
export class Passwords {
  /** What the keychain has given, or is about to be given. */
  readonly #known = new Map<string, string>();
  readonly #closing = new AbortController();
  #work: Promise<unknown>;

  /** `owner` is the profile's folder, which keeps its accounts apart from other profiles'. */
  constructor(
    private readonly store: StoredMap,
    private readonly owner: string,
    private readonly keychain: Keychain | undefined,
  ) {
    this.#work = store.ready;
  }

  get ready(): Promise<void> {
    return this.store.ready;
  }

  has(name: string): boolean {
    const { keychain, forgotten } = this.#entry(name);
    return this.peek(name) !== undefined || (keychain !== undefined && !forgotten);
  }

  /** The password, if it can be had without the keychain. */
  peek(name: string): string | undefined {
    return this.#known.get(name) ?? this.#entry(name).password;
  }

  /** Rejects, in words for the player, if the keychain will not give it. */
  async get(name: string): Promise<string | undefined> {
    await this.ready;
    return this.peek(name) ?? (this.has(name) ? this.#inTurn(() => this.#fetch(name)) : undefined);
  }

  /** Whether it may be sent without asking. */
  isAutomatic(name: string): boolean {
    return this.#entry(name).automatic === true;
  }

  setAutomatic(name: string, automatic: boolean): void {
    this.#change(name, { automatic });
  }

  /** `onKept` runs once the password would survive a crash, so that another copy of it can go. */
  set(name: string, password: string, onKept?: () => void): void {
    this.#known.set(name, password);
    void this.#inTurn(async () => {
      if (this.#known.get(name) !== password) return;
      await this.#deposit(name, password);
      await this.store.flush();
      if (this.store.saved) onKept?.();
    });
  }

  forget(name: string): void {
    this.#known.delete(name);
    const { keychain } = this.#entry(name);
    // A copied profile still names the original's accounts, which are not its to delete.
    const ours = keychain === this.#account(name);
    this.store.set(name, ours ? { keychain, forgotten: true } : undefined);
    if (ours) void this.#inTurn(() => this.#erase(name));
  }

  /** Gives the keychain what it is owed. It stops at a refusal, so that a locked one asks only once. */
  catchUp(): Promise<void> {
    return this.#inTurn(async () => {
      for (const name of [...this.store.entries.keys()]) {
        const { password } = this.#entry(name);
        const done = await (password === undefined
          ? this.#erase(name)
          : this.#deposit(name, this.peek(name) ?? password));
        if (!done) return;
      }
    });
  }

  /** Waits for no keychain: what it has not taken yet goes to the file, and moves at the next launch. */
  async close(): Promise<void> {
    this.#closing.abort();
    await this.#inTurn(() => undefined);
  }

  async #fetch(name: string): Promise<string | undefined> {
    const { keychain: account } = this.#entry(name);
    if (this.peek(name) !== undefined || !this.has(name) || !account) return this.peek(name);
    const password = await this.#ask({ action: 'read', account }).catch((error: unknown) => {
      throw new Error(
        t('the keychain did not give the saved password ({cause})', { cause: messageOf(error) }),
      );
    });
    if (password === null) throw new Error(t('the saved password is no longer in the keychain'));
    if (this.has(name) && this.peek(name) === undefined) {
      if (account === this.#account(name)) this.#known.set(name, password);
      else this.set(name, password);
    }
    return this.peek(name);
  }

  /** Resolves to whether the keychain took it. */
  async #deposit(name: string, password: string): Promise<boolean> {
    const account = this.#account(name);
    this.#known.set(name, password);
    const taken = (await this.#ask({ action: 'write', account, password }).catch(() => null)) === password;
    if (this.#known.has(name)) {
      const place = taken ? { keychain: account, password: undefined } : { password };
      this.#change(name, { ...place, forgotten: undefined });
      if (!taken && this.#known.get(name) === password) this.#known.delete(name);
    } else if (taken) {
      this.store.set(name, { keychain: account, forgotten: true });
      await this.#erase(name);
    }
    return taken;
  }

  /** Resolves to whether nothing forgotten is left under this name. */
  async #erase(name: string): Promise<boolean> {
    if (!this.#entry(name).forgotten) return true;
    const erased = await this.#ask({ action: 'remove', account: this.#account(name) }).then(
      () => true,
      () => false,
    );
    if (erased && !this.#known.has(name)) this.store.set(name, undefined);
    return erased;
  }

  async #ask(request: Parameters<Keychain>[0]): Promise<string | null> {
    const { signal } = this.#closing;
    signal.throwIfAborted();
    if (!this.keychain) throw new Error(t('it is turned off'));
    return this.keychain(request, signal);
  }

  #inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.#work.then(job);
    this.#work = result.catch(() => undefined);
    return result;
  }

  #account(name: string): string {
    return `${name} (${this.owner})`;
  }

  #entry(name: string): Entry {
    const { password, keychain, forgotten, automatic } = (this.store.get(name) ?? {}) as Record<
      string,
      unknown
    >;
    return {
      password: textIn(password),
      keychain: textIn(keychain),
      forgotten: forgotten === true || undefined,
      automatic: typeof automatic === 'boolean' ? automatic : undefined,
    };
  }

  #change(name: string, changes: Entry): void {
    const entry = { ...this.#entry(name), ...changes };
    if (JSON.stringify(entry) !== JSON.stringify(this.#entry(name))) this.store.set(name, entry);
  }
}
