import type { Player } from '../game/player.js';

/** One player's view of one floor, from its snapshot until they leave or opt out. */
export interface Viewing {
  readonly player: Player;
  ended: boolean;
}

/** Floor frames on their way out, in order. They wait for a save, so a crash cannot take back what players saw. */
export class Outbox {
  #frames: [Viewing, Buffer][] = [];
  #waits = 0;
  #last: Promise<unknown> = Promise.resolve();

  add(viewing: Viewing, frame: Buffer): void {
    this.#frames.push([viewing, frame]);
  }

  /** Sends what was added, as soon as `saving` and all earlier saves are over. */
  release(saving?: Promise<unknown>): void {
    const frames = this.#frames;
    this.#frames = [];
    const send = (): void => {
      for (const [{ player, ended }, frame] of frames) if (!ended) player.connection.write(frame);
    };
    if (!saving && this.#waits === 0) {
      send();
      return;
    }
    this.#waits++;
    this.#last = Promise.all([this.#last, saving]).then(() => {
      this.#waits--;
      send();
    });
  }
}
