import { Memo } from '../../common/memo.js';
import type { Reach } from '../../net/address-rule.js';
import { AddressError, parseAddress, type ServerAddress } from '../../net/server-address.js';
import type { StoredMap } from './stored-map.js';

export interface Contact {
  /** The server's URL. `tcp://host:port` stands for one that was known only by the retired transport. */
  readonly key: string;
  readonly name: string;
  readonly description: string;
  /** One saved from a public list stays `public`, so starring it gives its owner no way into a private network. */
  readonly reach: Reach;
}

export const TCP = 'tcp://';

/** The address, or why the text is not one. */
export function tryAddress(text: string): ServerAddress | string {
  try {
    return parseAddress(text);
  } catch (error) {
    if (error instanceof AddressError) return error.message;
    throw error;
  }
}

function readContact(key: string, stored: unknown): Contact {
  const { name, description, reach = 'any' } = (stored ?? {}) as Partial<Record<keyof Contact, unknown>>;
  const text = (value: unknown): string =>
    ['string', 'number'].includes(typeof value) ? String(value).trim() : '';
  return { key, name: text(name), description: text(description), reach: reach === 'any' ? 'any' : 'public' };
}

/** The servers that the player has saved. It needs no network. */
export class PhoneBook {
  readonly #contacts = new Memo<Contact[]>();

  constructor(private readonly store: StoredMap) {}

  get ready(): Promise<void> {
    return this.store.ready;
  }

  /** The same array until something changes. */
  get contacts(): readonly Contact[] {
    const { revision, entries } = this.store;
    return this.#contacts.get([revision], () =>
      [...entries].map(([key, stored]) => readContact(key, stored)),
    );
  }

  has(key: string): boolean {
    return this.store.entries.has(key);
  }

  save({ key, ...stored }: Contact): void {
    this.store.set(key, stored);
  }

  remove(key: string): void {
    this.store.set(key, undefined);
  }
}
