import type { Profile } from './profile.js';
import type { StoredMap } from './stored-map.js';

/** What the player keeps about a character folder, on every server. */
export interface Kept {
  readonly folder: string;
  readonly starred: boolean;
  /** The player's own, or ''. */
  readonly category: string;
  /** It has been an iniswap. */
  readonly worn: boolean;
}

/** Servers and mounts match folders in any letter case. */
export function folderKey(folder: string): string {
  return folder.trim().toLowerCase();
}

function readKept(key: string, stored: unknown): Kept {
  const { folder, starred, category, worn } = (stored ?? {}) as Partial<Record<keyof Kept, unknown>>;
  return {
    folder: typeof folder === 'string' && folderKey(folder) === folderKey(key) ? folder : key,
    starred: starred === true,
    category: typeof category === 'string' ? category.trim() : '',
    worn: worn === true,
  };
}

/** The player's stars, iniswaps and categories. */
export class Collection {
  readonly #store: StoredMap;

  constructor(profile: Profile) {
    this.#store = profile.store('wardrobe');
  }

  get revision(): number {
    return this.#store.revision;
  }

  get all(): Kept[] {
    return [...this.#store.entries].map(([key, stored]) => readKept(key, stored));
  }

  of(folder: string): Kept {
    return { ...readKept(folder, this.#store.get(folderKey(folder))), folder };
  }

  change(folder: string, change: Partial<Omit<Kept, 'folder'>>): void {
    const kept = { ...this.of(folder), ...change };
    const matters = kept.starred || kept.worn || kept.category !== '';
    this.#store.set(folderKey(folder), matters ? kept : undefined);
  }
}
