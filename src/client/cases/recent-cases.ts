import { Memo } from '../../common/memo.js';
import type { Reach } from '../../net/address-rule.js';
import type { Profile } from '../profile/profile.js';
import type { StoredMap } from '../profile/stored-map.js';

/** What this player has chosen for a case. It stays out of the file, which others may be sent. */
export interface CaseChoices {
  /** The asset URL that its art comes from, or ''. */
  readonly assets: string;
  /** `public` if a server named that address, and the player did not. */
  readonly reach: Reach;
  /** The family of server software that it is checked against, or ''. */
  readonly software: string;
}

export interface RecentCase extends CaseChoices {
  readonly path: string;
  readonly title: string;
  /** In milliseconds since 1970. */
  readonly openedAt: number;
}

function readRecent(path: string, stored: unknown): RecentCase {
  const { title, assets, reach, software, openedAt } = (stored ?? {}) as Partial<
    Record<keyof RecentCase, unknown>
  >;
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  return {
    path,
    title: text(title),
    assets: text(assets),
    reach: reach === 'any' ? 'any' : 'public',
    software: text(software),
    openedAt: typeof openedAt === 'number' ? openedAt : 0,
  };
}

/** The cases that the player has opened, by their paths. */
export class RecentCases {
  readonly #store: StoredMap;
  readonly #all = new Memo<RecentCase[]>();

  constructor(profile: Pick<Profile, 'store'>) {
    this.#store = profile.store('cases');
  }

  get ready(): Promise<void> {
    return this.#store.ready;
  }

  /** The newest first. The same array until something changes. */
  get all(): readonly RecentCase[] {
    const { revision, entries } = this.#store;
    return this.#all.get([revision], () =>
      [...entries].map(([path, stored]) => readRecent(path, stored)).sort((a, b) => b.openedAt - a.openedAt),
    );
  }

  /** A case that was never opened has no title and no choices. */
  get(path: string): RecentCase {
    return readRecent(path, this.#store.get(path));
  }

  /** Puts a case at the top of the list. Wait for `ready` first, or its choices are lost. */
  opened(path: string, title: string): void {
    this.change(path, { title, openedAt: Date.now() });
  }

  change(path: string, change: Partial<Omit<RecentCase, 'path'>>): void {
    const { title, assets, reach, software, openedAt } = { ...this.get(path), ...change };
    this.#store.set(path, { title, assets, reach, software, openedAt });
  }

  /** The case itself is left where it is. */
  forget(path: string): void {
    this.#store.set(path, undefined);
  }
}
