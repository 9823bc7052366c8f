import { Alarm, type Clock } from '../common/clock.js';
import type { ClientPacket } from '../protocol/client-packets.js';
import type { Dialect, Rate, RateKind } from '../protocol/dialects/dialect.js';

/** How many packets of one kind may wait. */
export const QUEUE_LIMIT = 32;

const AUTOMATED: Rate = { count: 1, ms: 1000 };

/** Added to each of the server's windows, since the network can bring two packets closer than they left. */
const JITTER_MS = 200;

/** No family allows more packets than this in one window. */
const HISTORY = 32;

/** A `turn` changes the player's area or character, and so the meaning of what is sent around it. */
type Lane = Exclude<RateKind, 'packet' | 'message'> | 'turn' | 'floor' | 'control';
type Meter = Lane | RateKind | 'automated';

export interface Outgoing {
  readonly packet: ClientPacket;
  /** Sent by a macro or the client itself, and not typed just now. */
  readonly automated?: boolean;
  readonly onSent?: () => void;
}

export interface SenderPorts {
  dialect(): Dialect;
  write(packet: ClientPacket): void;
}

function laneOf(packet: ClientPacket): Lane {
  switch (packet.type) {
    case 'MS':
      return 'ic';
    case 'CT':
      return 'ooc';
    case 'MC':
      return packet.play ? 'music' : 'turn';
    case 'PW':
    case 'CC':
      return 'turn';
    case 'RT':
      return 'banner';
    case 'HP':
      return 'penalty';
    case 'PE':
    case 'EE':
    case 'DE':
      return 'evidence';
    case 'ZZ':
      return 'modCall';
    case 'CH':
      return 'ping';
    case 'FLOOR':
      return 'floor';
    default:
      return 'control';
  }
}

/** Every meter that counts this packet. */
function metersOf({ packet, automated }: Outgoing): Meter[] {
  const meters: Meter[] = ['packet', laneOf(packet)];
  if (['MS', 'CT', 'MC', 'CC'].includes(packet.type)) meters.push('message');
  return automated ? [...meters, 'automated'] : meters;
}

/** Lanes whose waits run to many seconds, which nothing else should share. */
function isSlow(lane: Lane): boolean {
  return lane === 'music' || lane === 'banner' || lane === 'modCall';
}

/**
 * The one way out to a server. Pace is measured from what really left, so a backlog never leaves as a burst.
 * Each kind keeps its order, and one that is waiting does not hold up the others.
 */
export class PacedSender {
  #queue: Outgoing[] = [];
  readonly #sentAt = new Map<Meter, number[]>();
  #icOpensAt = -Infinity;
  readonly #alarm: Alarm;

  constructor(
    private readonly clock: Clock,
    private readonly ports: SenderPorts,
  ) {
    this.#alarm = new Alarm(clock, () => this.#drain());
  }

  /** Returns false, and takes nothing, when too many of the packet's kind are waiting. */
  send(outgoing: Outgoing): boolean {
    if (this.room(outgoing.packet) === 0) return false;
    this.#queue.push(outgoing);
    this.#drain();
    return true;
  }

  /** How many more packets of this one's kind can be queued. */
  room(packet: ClientPacket): number {
    return QUEUE_LIMIT - this.#queue.filter((waiting) => laneOf(waiting.packet) === laneOf(packet)).length;
  }

  isWaiting(packet: ClientPacket): boolean {
    return this.#queue.some((waiting) => waiting.packet === packet);
  }

  /** Keeps IC messages back, for the gap that an area leaves after anyone's line. */
  holdIc(ms: number): void {
    this.#icOpensAt = this.clock.now() + ms;
    this.#drain();
  }

  /** Takes back the waiting packets that match, and returns them. */
  withdraw(matches: (packet: ClientPacket) => boolean): ClientPacket[] {
    const taken = this.#queue.filter(({ packet }) => matches(packet));
    this.#queue = this.#queue.filter((waiting) => !taken.includes(waiting));
    if (this.#queue.length === 0) this.#alarm.clear();
    return taken.map(({ packet }) => packet);
  }

  #drain(): void {
    for (;;) {
      const next = this.#next();
      if (!next || next.at > this.clock.now()) {
        this.#alarm.setAt(next?.at ?? Infinity);
        return;
      }
      this.#release(next.outgoing);
    }
  }

  /** The packet that may leave soonest. A turn waits for what was queued before it, and holds what came after. */
  #next(): { outgoing: Outgoing; at: number } | undefined {
    const ahead = new Set<Lane>();
    let best: { outgoing: Outgoing; at: number } | undefined;
    for (const outgoing of this.#queue) {
      const lane = laneOf(outgoing.packet);
      const behindTurn = ahead.has('turn') && lane !== 'control' && lane !== 'ping';
      const turnMustWait = lane === 'turn' && [...ahead].some((other) => !isSlow(other));
      if (!ahead.has(lane) && !behindTurn && !turnMustWait) {
        const at = this.#readyAt(outgoing, lane);
        if (!best || at < best.at) best = { outgoing, at };
      }
      ahead.add(lane);
    }
    return best;
  }

  #readyAt(outgoing: Outgoing, lane: Lane): number {
    const rates: Partial<Record<Meter, Rate>> = this.ports.dialect().rates;
    return Math.max(
      ...metersOf(outgoing).map((meter) => this.#opensAt(meter, rates[meter]) + JITTER_MS),
      outgoing.automated ? this.#opensAt('automated', AUTOMATED) : -Infinity,
      lane === 'ic' ? this.#icOpensAt : -Infinity,
    );
  }

  #opensAt(meter: Meter, rate: Rate | undefined): number {
    return rate ? (this.#sentAt.get(meter)?.at(-rate.count) ?? -Infinity) + rate.ms : -Infinity;
  }

  #release(outgoing: Outgoing): void {
    this.#queue.splice(this.#queue.indexOf(outgoing), 1);
    for (const meter of metersOf(outgoing)) {
      this.#sentAt.set(meter, [...(this.#sentAt.get(meter) ?? []), this.clock.now()].slice(-HISTORY));
    }
    this.ports.write(outgoing.packet);
    outgoing.onSent?.();
  }
}
