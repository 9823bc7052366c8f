import type { Recording } from '../../content/demo.js';
import { withExistingImage } from '../../content/evidence-split.js';
import { objectionTo, reduceSession } from '../../court/session/reducer.js';
import { type SessionState, replaySession } from '../../court/session/state.js';
import type { Cue } from '../../court/stage/cue.js';
import type { StageEvent } from '../../court/stage/output.js';
import type { Stage } from '../../court/stage/stage.js';
import type { IcMessage } from '../../protocol/ic-message.js';
import { decodeServerFrame } from '../../protocol/server-decode.js';
import type { ServerPacket } from '../../protocol/server-packets.js';

/** A packet that was played, with the session that it left. */
export interface Arrival {
  readonly packet: ServerPacket;
  readonly at: number;
  readonly session: SessionState;
}

/** What happened over a stretch of a demo. */
export interface Stretch {
  readonly arrivals: readonly Arrival[];
  readonly events: readonly StageEvent[];
  readonly cues: readonly Cue[];
  /** When a packet or the stage next needs a step. */
  readonly nextAt: number;
}

/** A place in a demo, with the court as it stands there. It only moves forwards; to go back, keep a fork. */
export class Cursor {
  /** It starts before the first packet. */
  time = -1;
  /** How many packets have been played. */
  played = 0;
  session = replaySession();

  constructor(
    private readonly demo: Recording,
    readonly stage: Stage,
  ) {}

  /** Whether a message is waiting, or has yet to finish its text. */
  get busy(): boolean {
    return this.stage.textEndsAt > this.time || this.stage.waiting.length > 0;
  }

  runTo(time: number): Stretch {
    const { packets, times } = this.demo;
    const arrivals: Arrival[] = [];
    for (let at = times[this.played]; at !== undefined && at <= time; at = times[++this.played]) {
      for (const decoded of decodeServerFrame(packets[this.played] ?? '', this.session.features)) {
        if (!decoded.ok || objectionTo(this.session, decoded.packet) !== null) continue;
        const packet = this.#mended(decoded.packet);
        this.session = reduceSession(this.session, packet, at).state;
        this.stage.receive(packet, at);
        arrivals.push({ packet, at, session: this.session });
      }
    }
    this.time = time;
    const { cues, events, nextAt } = this.stage.advance(time);
    return { arrivals, events, cues, nextAt: Math.min(nextAt, times[this.played] ?? Infinity) };
  }

  /** The messages among the next `count` packets. */
  coming(count: number): IcMessage[] {
    return this.demo.packets
      .slice(this.played, this.played + count)
      .flatMap((packet) => decodeServerFrame(packet, this.session.features))
      .flatMap((decoded) => (decoded.ok && decoded.packet.type === 'MS' ? decoded.packet.message : []));
  }

  fork(): Cursor {
    const { time, played, session } = this;
    return Object.assign(new Cursor(this.demo, this.stage.fork()), { time, played, session });
  }

  #mended(packet: ServerPacket): ServerPacket {
    if (packet.type !== 'LE') return packet;
    return { ...packet, items: packet.items.map((item) => withExistingImage(item, this.stage.facts)) };
  }
}
