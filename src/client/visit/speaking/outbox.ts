import { Alarm, type Clock } from '../../../common/clock.js';
import { isIcCommand } from '../../../court/compose/refusals.js';
import type { SessionState } from '../../../court/session/state.js';
import { QUEUE_LIMIT } from '../../../net/paced-sender.js';
import { icGapAfter } from '../../../protocol/dialects/dialect.js';
import type { IcMessage, IcRequest } from '../../../protocol/ic-message.js';
import type { ServerPacket } from '../../../protocol/server-packets.js';
import type { CourtModel } from '../court-model.js';
import { NOT_SENT, type Settle } from '../link/delivery.js';
import type { Link } from '../link/link.js';
import type { OocChat } from './ooc-chat.js';

/** Servers round the end of an area's gap to their own clocks. */
const GAP_MARGIN_MS = 40;

/** How long a line waits for the speaker's char.ini before it goes with the defaults. */
const READY_MS = 3000;

/** Lines that keep coming would hold the player's back for ever, so after this long they no longer do. */
const GIVE_WAY_MS = 1000;

const MOST_TRIES = 6;

export interface Parcel {
  readonly text: string;
  /** Whether the files that it is built from have loaded. */
  isReady(): boolean;
  /** Builds the message when its turn comes, or says why not and gives null. */
  compose(): IcRequest | null;
  /** Whether, after what the server said in dropping it, it would now be built in a way that passes. */
  mends?(told: string): boolean;
  /** Its being dropped is an answer, and needs no notice. */
  readonly quiet?: boolean;
  readonly settle: Settle;
}

interface Attempt {
  readonly request: IcRequest;
  readonly queuedAt: number;
  left: boolean;
  /** Somebody else's line came first, which makes the server drop ours for no fault of its own. */
  collided: boolean;
  /** The server's latest OOC line, which may be its reason. */
  told: string;
}

/** Some servers hold a player to their side, and some pair by the side that they were last told of. */
function mustAskForSide(request: IcRequest, { dialect, side }: SessionState): boolean {
  if (side === request.side) return false;
  return (dialect.keepsSide && side !== '') || (!dialect.messageSetsSide && request.pair !== null);
}

/** Sends IC messages one at a time, and learns the fate of each. */
export class Outbox {
  readonly #parcels: Parcel[] = [];
  #attempt: Attempt | undefined;
  #tries = 0;
  #awaitingFiles = false;
  readonly #overdue: Alarm;
  readonly #patience: Alarm;

  constructor(
    private readonly court: CourtModel,
    private readonly link: Link,
    private readonly clock: Clock,
    private readonly ooc: Pick<OocChat, 'command'>,
  ) {
    this.#overdue = new Alarm(clock, () => {
      const attempt = this.#attempt;
      link.afterAnswers(() => {
        if (attempt && attempt === this.#attempt) this.#unanswered(attempt);
      });
    });
    this.#patience = new Alarm(clock, () => this.#sendFirst());
    court.library.subscribe(() => {
      if (this.#awaitingFiles && this.#parcels[0]?.isReady()) this.#sendFirst();
    });
    court.events.on('packet', (packet) => this.#hear(packet));
    court.events.on('link', () => {
      if (!link.online) this.#abandon();
    });
  }

  post(parcel: Parcel): boolean {
    if (!this.link.online || this.#parcels.length >= QUEUE_LIMIT) {
      this.court.events.emit('notice', {
        kind: 'not-sent',
        reason: this.link.online ? 'queue-full' : 'offline',
      });
      return false;
    }
    this.#parcels.push(parcel);
    if (this.#parcels.length === 1) this.#begin();
    return true;
  }

  #begin(): void {
    this.#awaitingFiles = this.#parcels[0]?.isReady() === false;
    if (this.#awaitingFiles) this.#patience.setIn(READY_MS);
    else this.#sendFirst();
  }

  #sendFirst(): void {
    this.#awaitingFiles = false;
    this.#patience.clear();
    const parcel = this.#parcels[0];
    if (!parcel) return;
    const request = parcel.compose();
    if (!request) {
      this.#settle(false);
      return;
    }
    const send = (): void => {
      if (this.#parcels[0] === parcel) this.#send(request);
    };
    if (!mustAskForSide(request, this.court.session) || !this.ooc.command([`/pos ${request.side}`], send))
      send();
  }

  #send(request: IcRequest): void {
    const attempt: Attempt = { request, queuedAt: this.clock.now(), left: false, collided: false, told: '' };
    this.#attempt = attempt;
    this.#tries++;
    const onSent = (): void => {
      attempt.left = true;
      this.#overdue.setIn(this.link.patienceMs);
    };
    if (!this.link.send({ packet: { type: 'MS', request }, onSent })) this.#settle(false);
  }

  #hear(packet: ServerPacket): void {
    const attempt = this.#attempt?.left ? this.#attempt : undefined;
    if (attempt && packet.type === 'CT' && packet.fromServer) attempt.told = packet.text;
    if (packet.type !== 'MS') return;
    const starved = this.#attempt?.left === false && this.clock.now() - this.#attempt.queuedAt > GIVE_WAY_MS;
    if (!starved)
      this.link.queue.holdIc(icGapAfter(packet.message.text, this.court.session.dialect) + GAP_MARGIN_MS);
    if (!attempt) return;
    // Servers rewrite text, so the echo is known by its speaker. A command is answered by anyone's line.
    const command = isIcCommand(attempt.request.text);
    if (!command && packet.message.charId !== attempt.request.charId) {
      attempt.collided = true;
      return;
    }
    if (!command) this.#followSide(attempt.request, packet.message);
    this.#settle(true);
  }

  /** A server may put a line on another side. A line with no sprite, or with a partner, may borrow theirs. */
  #followSide(request: IcRequest, { side, emote, partner }: IcMessage): void {
    if (side !== request.side && emote !== '' && !partner)
      this.court.events.emit('side', { type: 'side', side });
  }

  #unanswered({ request, collided, told }: Attempt): void {
    if (told !== '' && isIcCommand(request.text)) {
      this.#settle(true);
    } else if (this.#parcels[0]?.mends?.(told) || (collided && this.#tries < MOST_TRIES)) {
      this.#sendFirst();
    } else {
      if (!this.#parcels[0]?.quiet)
        this.court.events.emit('notice', { kind: 'dropped', text: request.text, told });
      this.#settle(false);
    }
  }

  #settle(delivered: boolean): void {
    const told = this.#attempt?.told ?? '';
    this.#reset();
    // It leaves the queue only afterwards, so a line posted in answer to it waits its turn.
    this.#parcels[0]?.settle({ delivered, told });
    this.#parcels.shift();
    this.#begin();
    this.court.events.emit('changed');
  }

  #abandon(): void {
    this.#reset();
    for (const parcel of this.#parcels.splice(0)) {
      this.court.events.emit('notice', { kind: 'unconfirmed', text: parcel.text });
      parcel.settle(NOT_SENT);
    }
  }

  #reset(): void {
    this.#attempt = undefined;
    this.#tries = 0;
    this.#awaitingFiles = false;
    this.#overdue.clear();
    this.#patience.clear();
  }
}
