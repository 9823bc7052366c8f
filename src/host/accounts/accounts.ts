import { watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { messageOf } from '../../common/errors.js';
import { whileLocked } from '../../storage/lock.js';
import { type Log, Refusal, refuse } from '../problems.js';
import { StoredFile } from '../storage/stored-file.js';
import { fitsHash, hashPassword, passwordHash, type PasswordHash } from './password-hash.js';
import { type Role, ROLES } from './roles.js';

const account = v.object({ name: v.string(), role: v.picklist(ROLES), scrypt: passwordHash });
export type Account = v.InferOutput<typeof account>;

const NAME = /^[a-z0-9][a-z0-9_.-]{0,29}$/;
const SHORTEST_PASSWORD = 8;
const LONGEST_PASSWORD = 256;

const parse = (data: unknown): Account[] => v.parse(v.array(account), data);

function named(accounts: readonly Account[], name: string): Account {
  // What was typed is not repeated, since it may be a password in the wrong place.
  return (
    accounts.find((other) => other.name === name.toLowerCase()) ?? refuse('There is no account of that name.')
  );
}

function hashed(password: string): Promise<PasswordHash> {
  if (password.length < SHORTEST_PASSWORD || password.length > LONGEST_PASSWORD)
    refuse(`A password has ${SHORTEST_PASSWORD} to ${LONGEST_PASSWORD} characters.`);
  return hashPassword(password);
}

/** Moderators' accounts. The command line changes them while a host runs, so the file is their only copy. */
export class Accounts {
  readonly #path: string | undefined;
  readonly #file: StoredFile<Account[]>;
  #failure: string | undefined;

  constructor(
    stateFolder: string | undefined,
    private readonly log: Log,
  ) {
    this.#path = stateFolder && join(stateFolder, 'accounts.json');
    this.#file = new StoredFile(this.#path, log, (failure) => (this.#failure = failure));
  }

  async list(): Promise<Account[]> {
    try {
      return (await this.#file.read(parse)) ?? [];
    } catch (error) {
      this.log(`${this.#path ?? ''} could not be read (${messageOf(error)}).`);
      return refuse("The accounts could not be read. The host's log has the cause.");
    }
  }

  async verify(name: string, password: string): Promise<Account | undefined> {
    const found = (await this.list()).find((other) => other.name === name.toLowerCase());
    return (await fitsHash(password, found?.scrypt)) ? found : undefined;
  }

  async add(typed: string, password: string, role: Role): Promise<void> {
    const name = typed.toLowerCase();
    if (!NAME.test(name)) refuse("An account's name has up to 30 of a-z, 0-9, dots, dashes and underscores.");
    const scrypt = await hashed(password);
    await this.#change((all) =>
      all.some((other) => other.name === name)
        ? refuse(`There is already an account named ${name}.`)
        : [...all, { name, role, scrypt }],
    );
  }

  remove(name: string): Promise<void> {
    return this.#change((all) => all.toSpliced(all.indexOf(named(all, name)), 1));
  }

  setRole(name: string, role: Role): Promise<void> {
    return this.#amend(name, { role });
  }

  async setPassword(name: string, password: string): Promise<void> {
    await this.#amend(name, { scrypt: await hashed(password) });
  }

  /** Calls `changed` when another process changes the accounts, and gives the way to stop. */
  watch(changed: () => void): () => void {
    const path = this.#path;
    if (path === undefined) return () => undefined;
    const failed = (error: unknown): void =>
      this.log(`Changes to the accounts will take effect at each next login (${messageOf(error)}).`);
    try {
      const watcher = watch(dirname(path), { persistent: false }, (_, name) => {
        if (name === basename(path)) changed();
      }).on('error', failed);
      return () => watcher.close();
    } catch (error) {
      failed(error);
      return () => undefined;
    }
  }

  #amend(name: string, changes: Partial<Account>): Promise<void> {
    return this.#change((all) =>
      all.with(all.indexOf(named(all, name)), { ...named(all, name), ...changes }),
    );
  }

  async #change(change: (all: Account[]) => Account[]): Promise<void> {
    const path = this.#path ?? refuse('This host stores nothing, so it has no accounts.');
    try {
      await whileLocked(path, async () => {
        if (!(await this.#file.save(change((await this.#file.load(parse)) ?? []))))
          throw new Error(this.#failure);
      });
    } catch (error) {
      if (error instanceof Refusal) throw error;
      refuse(`The accounts could not be saved (${messageOf(error)}), so nothing has changed.`);
    }
  }
}
