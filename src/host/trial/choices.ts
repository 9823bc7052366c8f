import { isDeepStrictEqual } from 'node:util';
import type { CaseMessage } from '../../room/case-messages.js';
import type { Player } from '../game/player.js';
import type { Troupe } from '../troupe/troupe.js';

export type Offer = Omit<Extract<CaseMessage, { type: 'choices' }>, 'type'>;

/** Tells those who watch the floor what the counsel can do, whenever that changes. */
export class Choices {
  #last: Offer = { choices: [], statement: 0, statements: 0 };

  constructor(
    private readonly troupe: Troupe,
    offer: () => Offer,
  ) {
    troupe.performance.moved = () => {
      const now = offer();
      if (isDeepStrictEqual(now, this.#last)) return;
      this.#last = now;
      for (const player of troupe.area.players) this.#tell(player);
    };
  }

  /** A snapshot clears a client's choices. */
  repeatTo(player: Player): void {
    if (this.#last.choices.length > 0) this.#tell(player);
  }

  #tell(player: Player): void {
    this.troupe.floors.tell(player, { type: 'choices', ...this.#last });
  }
}
