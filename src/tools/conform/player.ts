import { setTimeout as delay } from 'node:timers/promises';
import type { Visit } from '../../client/visit/visit.js';
import { endingText, type Notice } from '../../client/visit/notice.js';
import type { SessionState } from '../../court/session/state.js';
import type { ServerPacket, ServerPacketOf } from '../../protocol/server-packets.js';

/** Longer than any wait that a dialect's pace can cause within one check. */
const PATIENCE_MS = 22_000;

/** The longest that a family wants between two connections from one address. */
const REJOIN_MS = 6000;

/** One of the run's two connections: a real visit, and what it has heard since the present check began. */
export class Player {
  #packets: ServerPacket[] = [];
  #notices: Notice[] = [];
  /** Kept for the whole run, since a server need not say what is taken in an area just entered. */
  #charId: number | undefined;

  constructor(
    readonly visit: Visit,
    name: string,
  ) {
    visit.ooc.name = name;
    visit.link.reconnects = false;
    visit.court.events.on('packet', (packet) => this.#packets.push(packet));
    visit.court.events.on('notice', (notice) => {
      if (notice.kind !== 'paced') this.#notices.push(notice);
    });
  }

  get session(): SessionState {
    return this.visit.court.session;
  }

  /** What the client has told its player of failures. */
  get notices(): readonly Notice[] {
    return this.#notices;
  }

  /** Why the connection is over, if it is. */
  get ending(): string | undefined {
    const { status } = this.visit.link;
    return status.state === 'ended' ? endingText(status.ending) : undefined;
  }

  /** All that the server has said in OOC chat. */
  get told(): string {
    return this.heard('CT')
      .flatMap(({ name, text, fromServer }) => (fromServer ? `${name}: ${text}` : []))
      .join('\n');
  }

  forget(): void {
    this.#packets = [];
    this.#notices = [];
  }

  heard<Type extends ServerPacket['type']>(type: Type): ServerPacketOf<Type>[] {
    return this.#packets.filter((packet): packet is ServerPacketOf<Type> => packet.type === type);
  }

  /** Resolves once the condition holds. Rejects with `lacking` if it takes too long, or the connection ends. */
  until(holds: () => unknown, lacking: string, patience = PATIENCE_MS): Promise<void> {
    return new Promise((resolve, reject) => {
      const finish = (failure?: string): void => {
        clearTimeout(timer);
        for (const stop of stops) stop();
        if (failure === undefined) resolve();
        else reject(new Error(failure));
      };
      const look = (): void => {
        if (holds()) finish();
        else if (this.ending !== undefined) finish(this.ending);
      };
      const timer = setTimeout(finish, patience, lacking);
      const stops = (['changed', 'notice'] as const).map((name) => this.visit.court.events.on(name, look));
      look();
    });
  }

  /** All that the server says in answer to a request, which may be several lines. */
  async ask(request: () => unknown): Promise<string> {
    await this.caughtUp();
    this.#packets = [];
    await request();
    await this.caughtUp();
    return this.told;
  }

  /** Resolves once all that the server has sent so far has come. */
  caughtUp(): Promise<void> {
    let answered = false;
    const { link, court } = this.visit;
    link.afterAnswers(() => {
      answered = true;
      court.events.emit('changed');
    });
    return this.until(() => answered, 'a ping had no answer');
  }

  /** A visit that was seated before sits down again by itself. */
  async join(tries = 3): Promise<void> {
    const { link, seat } = this.visit;
    link.connect();
    try {
      await this.until(
        () => seat.choosing || (link.online && this.session.charId !== null),
        'the server did not let it in',
      );
    } catch (error) {
      if (tries === 1 || this.session.farewell?.kind !== 'flooded') throw error;
      await delay(REJOIN_MS);
      await this.join(tries - 1);
    }
  }

  async takeCharacter(): Promise<void> {
    const { characters, taken } = this.session;
    const charId = (this.#charId ??= characters.findIndex((_, id) => !taken[id]));
    const before = this.#notices.length;
    this.visit.seat.choose(charId);
    await this.until(
      () => this.session.charId === charId || this.#notices.length > before,
      'no word of the character',
    );
    if (charId < 0 || this.session.charId !== charId) throw new Error('it was given no character');
  }

  /** Resolves to whether the server let it in. */
  async move(name: string): Promise<boolean> {
    if (this.isIn(name)) return true;
    const before = this.#notices.length;
    this.visit.seat.move(name);
    await this.until(() => this.isIn(name) || this.#notices.length > before, 'no word of the move');
    return this.isIn(name);
  }

  isIn(name: string): boolean {
    return this.session.areas[this.session.area]?.name === name;
  }
}
