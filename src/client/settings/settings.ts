import type { StoredMap } from '../profile/stored-map.js';
import type { Setting } from './setting.js';

/** The player's settings. Reading one is cheap, so drawing code asks every frame. */
export class Settings {
  readonly #listeners = new Set<() => void>();

  constructor(readonly store: StoredMap) {}

  get<Value>(setting: Setting<Value>): Value {
    return setting.parse(this.store.get(setting.key)) ?? setting.fallback;
  }

  /** Only what differs from the default is stored, so a better default reaches those who never chose. */
  set<Value>(setting: Setting<Value>, value: Value): void {
    const json = JSON.stringify(value);
    const stored = json === JSON.stringify(setting.fallback) ? undefined : value;
    if (JSON.stringify(stored) === JSON.stringify(this.store.get(setting.key))) return;
    this.store.set(setting.key, stored);
    this.announce();
  }

  /** Calls `apply` with what `read` gives, now and whenever that changes. Returns a function that stops it. */
  follow<Value>(read: (settings: Settings) => Value, apply: (value: Value) => void): () => void {
    let last: string | undefined | null = null;
    const check = (): void => {
      const value = read(this);
      const json = JSON.stringify(value);
      if (json === last) return;
      last = json;
      apply(value);
    };
    check();
    this.#listeners.add(check);
    return () => this.#listeners.delete(check);
  }

  /** The store changed under us, by an import or by another running copy. */
  announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
