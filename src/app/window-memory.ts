import { join } from 'node:path';
import { StoredMap } from '../client/profile/stored-map.js';
import { Alarm, systemClock } from '../common/clock.js';
import type { SdlWindow } from '../platform/native/sdl-types.js';
import { boundsOf, isFloating, type Placement } from '../platform/window.js';

/** A desktop may tell of the new size before it tells that the window is maximised. */
const SETTLE_MS = 400;
const LEAST_SIDE = 100;

/** Where the window was left. It is needed before the rest of the profile, so it has a file of its own. */
export class WindowMemory {
  readonly #store: StoredMap;
  readonly #alarm = new Alarm(systemClock, () => this.#note());
  #window: SdlWindow | undefined;
  #placement: Placement | undefined;

  constructor(folder: string) {
    const listener = { changed: () => undefined, problem: (text: string) => console.error(text) };
    this.#store = new StoredMap(join(folder, 'window.json'), listener);
  }

  async recall(): Promise<Placement | undefined> {
    await this.#store.ready;
    const { x, y, w, h, maximised } = Object(this.#store.get('placement')) as Placement;
    const valid = [x, y, w, h].every(Number.isInteger) && Math.min(w, h) >= LEAST_SIDE;
    return (this.#placement = valid ? { x, y, w, h, maximised: (maximised as unknown) === true } : undefined);
  }

  follow(window: SdlWindow): void {
    this.#window = window;
    this.#placement ??= { ...boundsOf(window), maximised: false };
    for (const type of ['move', 'resize', 'maximize', 'restore'] as const)
      window.on(type, () => this.#alarm.setIn(SETTLE_MS));
  }

  async close(): Promise<void> {
    this.#alarm.clear();
    this.#note();
    await this.#store.flush();
  }

  #note(): void {
    const [window, last] = [this.#window, this.#placement];
    if (!window || !last) return;
    if (isFloating(window)) this.#placement = { ...boundsOf(window), maximised: false };
    else if (window.maximized) this.#placement = { ...last, maximised: true };
    if (JSON.stringify(this.#placement) !== JSON.stringify(this.#store.get('placement')))
      this.#store.set('placement', this.#placement);
  }
}
