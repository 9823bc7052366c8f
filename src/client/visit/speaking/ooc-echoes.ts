import { Alarm, type Clock } from '../../../common/clock.js';
import type { ServerPacketOf } from '../../../protocol/server-packets.js';
import type { CourtModel } from '../court-model.js';
import { NOT_SENT, type Delivery, type Settle } from '../link/delivery.js';
import type { Link } from '../link/link.js';

export interface SentLine {
  readonly name: string;
  readonly text: string;
  /** It is answered and not echoed. */
  readonly command: boolean;
  readonly settle: Settle;
}

interface Awaited extends SentLine {
  told: string;
}

/** Learns the fate of each OOC line that has left. Servers deal with them in order. */
export class OocEchoes {
  #awaited: Awaited[] = [];
  readonly #overdue: Alarm;

  constructor(
    private readonly court: CourtModel,
    private readonly link: Link,
    clock: Clock,
  ) {
    this.#overdue = new Alarm(clock, () => {
      const asked = [...this.#awaited];
      link.afterAnswers(() => asked.forEach((line) => this.#unanswered(line)));
    });
    court.events.on('packet', (packet) => {
      if (packet.type === 'CT') this.#hear(packet);
    });
    court.events.on('link', () => {
      for (const line of [...this.#awaited]) {
        if (!line.command) court.events.emit('notice', { kind: 'unconfirmed', text: line.text });
        this.#settle(line, NOT_SENT);
      }
    });
  }

  expect(line: SentLine): void {
    this.#awaited.push({ ...line, told: '' });
    this.#overdue.setIn(this.link.patienceMs);
  }

  #hear({ name, text, fromServer }: ServerPacketOf<'CT'>): void {
    const first = this.#awaited[0];
    if (first?.command && fromServer) {
      this.#settle(first, { delivered: true, told: text });
    } else if (first && fromServer) {
      first.told = text;
    } else {
      // Servers add ranks to names, strip signs from them, and rewrite the text of a punished player.
      const chat = this.#awaited.filter(({ command }) => !command);
      const own = chat.filter((line) => lettersOf(name).includes(lettersOf(line.name)));
      const echoed = own.find((line) => line.text.trim() === text.trim()) ?? own[0];
      if (echoed) this.#settle(echoed, { delivered: true, told: '' });
    }
  }

  /** Some commands work in silence. */
  #unanswered(line: Awaited): void {
    if (!this.#awaited.includes(line)) return;
    const { command, text, told } = line;
    if (!command) this.court.events.emit('notice', { kind: 'dropped', text, told });
    this.#settle(line, { delivered: command, told });
  }

  #settle(line: Awaited, delivery: Delivery): void {
    this.#awaited = this.#awaited.filter((other) => other !== line);
    if (this.#awaited.length === 0) this.#overdue.clear();
    line.settle(delivery);
  }
}

function lettersOf(name: string): string {
  return name.replace(/[^\p{L}\p{N}]/gu, '');
}
