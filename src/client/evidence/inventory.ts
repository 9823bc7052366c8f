import { join } from 'node:path';
import { codeOf } from '../../common/errors.js';
import { t } from '../../common/i18n.js';
import { findEvidence, type ListedEvidence } from '../../court/session/evidence.js';
import type { Evidence } from '../../protocol/shared-packets.js';
import { whileLocked } from '../../storage/lock.js';
import { setAside } from '../../storage/set-aside.js';
import type { Profile } from '../profile/profile.js';
import { InventoryError, readInventory, writeInventory } from './inventory-file.js';

interface InventoryServices {
  readonly profile: Profile;
  readonly toasts: { show(text: string, options: { tone: 'error' }): unknown };
  readonly redraw: () => void;
}

type Change = (items: readonly ListedEvidence[]) => readonly Evidence[];

const inventories = new WeakMap<Profile, Inventory>();

/** Every tab of a profile shares one. It is read on first use. */
export function inventoryOf(services: InventoryServices): Inventory {
  const inventory = inventories.get(services.profile) ?? new Inventory(services);
  inventories.set(services.profile, inventory);
  return inventory;
}

/** For waiting on before the process ends. */
export async function inventoryWritten(profile: Profile): Promise<void> {
  await inventories.get(profile)?.flush();
}

function listed(items: readonly Evidence[]): ListedEvidence[] {
  return items.map((item, index) => ({ ...item, index }));
}

/**
 * The player's private evidence. Each change shows at once, and is then made again to whatever the file
 * holds by that time, so another running copy's changes are kept.
 */
export class Inventory {
  readonly folder: string;
  items: readonly ListedEvidence[] = [];
  /** Resolves once the file has been read and every change so far has been written, or reported. */
  settled: Promise<void> = Promise.resolve();
  readonly #path: string;
  readonly #unsaved: Change[] = [];

  constructor(private readonly services: InventoryServices) {
    this.folder = join(services.profile.folders.data, 'inventories');
    this.#path = join(this.folder, 'autosave.ini');
    this.#sync();
  }

  add(added: readonly Evidence[]): void {
    this.#change((items) => [...items, ...added]);
  }

  replaceAll(items: readonly Evidence[]): void {
    this.#change(() => items);
  }

  edit(seen: ListedEvidence, next: Evidence): void {
    this.#change((items) => {
      const found = findEvidence(items, seen);
      return found ? items.with(found.index, { ...next, index: found.index }) : [...items, next];
    });
  }

  remove(seen: ListedEvidence): void {
    this.#change((items) => {
      const found = findEvidence(items, seen);
      return items.filter((item) => item !== found);
    });
  }

  swap(one: ListedEvidence, other: ListedEvidence): void {
    this.#change((items) => {
      const [a, b] = [findEvidence(items, one), findEvidence(items, other)];
      return a && b ? items.with(a.index, b).with(b.index, a) : items;
    });
  }

  /** Gives what the disk has refused one more try. */
  async flush(): Promise<void> {
    await this.settled;
    if (this.#unsaved.length > 0) this.#sync();
    await this.settled;
  }

  #change(change: Change): void {
    this.items = listed(change(this.items));
    this.#unsaved.push(change);
    this.#sync();
  }

  #sync(): void {
    this.settled = this.settled
      .then(() =>
        this.#unsaved.length > 0 ? whileLocked(this.#path, () => this.#merge(true)) : this.#merge(false),
      )
      .catch((error: unknown) => this.services.profile.cannotSave('data', String(error)));
  }

  /** Changes that fail to be written stay unsaved, and go with the next. */
  async #merge(locked: boolean): Promise<void> {
    const withUnsaved = (items: readonly Evidence[]): ListedEvidence[] =>
      this.#unsaved.reduce((list, change) => listed(change(list)), listed(items));
    const merged = withUnsaved(await this.#read());
    const written = locked ? this.#unsaved.length : 0;
    if (written > 0) await writeInventory(this.#path, merged);
    this.#unsaved.splice(0, written);
    this.items = withUnsaved(merged);
    this.services.redraw();
  }

  async #read(): Promise<Evidence[]> {
    try {
      return await readInventory(this.#path);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      if (!(error instanceof InventoryError)) throw error;
      const aside = await setAside(this.#path);
      const text = t('Your private evidence could not be read, and was set aside as {path}. {cause}', {
        path: aside,
        cause: error.message,
      });
      this.services.toasts.show(text, { tone: 'error' });
      return [];
    }
  }
}
