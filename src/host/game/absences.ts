import { LIMITS } from '../limits.js';
import type { Area } from './area.js';
import type { Player } from './player.js';

interface Absence {
  /** The CM as they last were, if it is a seat that is held and not only an invitation. */
  readonly manager: Player | undefined;
  readonly timer: NodeJS.Timeout;
}

/** The places in one area that are kept for players whose connection dropped, by `Player.key`. */
export class Absences {
  readonly #held = new Map<string, Absence>();

  get managers(): Player[] {
    return [...this.#held.values()].flatMap(({ manager }) => manager ?? []);
  }

  has({ key }: Player): boolean {
    return this.#held.has(key);
  }

  hasSeatOf({ key }: Player): boolean {
    return this.#held.get(key)?.manager !== undefined;
  }

  /** Keeps whatever seat or invitation the player has in `area`, and calls `lapsed` if they stay away. */
  hold(player: Player, area: Area, lapsed: () => void): void {
    if (!area.managers.has(player) && !area.invited.has(player)) return;
    const earlier = this.release(player);
    const timer = setTimeout(() => {
      this.release(player);
      lapsed();
    }, LIMITS.heldSeatMs).unref();
    this.#held.set(player.key, { manager: area.managers.has(player) ? player : earlier?.manager, timer });
  }

  release({ key }: Player): Absence | undefined {
    const absence = this.#held.get(key);
    clearTimeout(absence?.timer);
    this.#held.delete(key);
    return absence;
  }

  /** Invitations end with the lock that they were for. */
  forgetGuests(): void {
    for (const [key, { manager, timer }] of this.#held) {
      if (manager) continue;
      clearTimeout(timer);
      this.#held.delete(key);
    }
  }
}
