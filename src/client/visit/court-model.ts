import type { Library } from '../../assets/library.js';
import { Alarm, type Clock } from '../../common/clock.js';
import { Emitter } from '../../common/emitter.js';
import { objectionTo, reduceSession } from '../../court/session/reducer.js';
import type { SessionEvent, SessionState } from '../../court/session/state.js';
import { Props } from '../../court/stage/props.js';
import { Stage } from '../../court/stage/stage.js';
import type { ClientPacket } from '../../protocol/client-packets.js';
import { blankedAnswer } from '../../protocol/dialects/secrets.js';
import { decodeServerFrame } from '../../protocol/server-decode.js';
import { encodeServerPacket } from '../../protocol/server-encode.js';
import type { ServerPacket } from '../../protocol/server-packets.js';
import type { CourtEvents } from './court-events.js';
import { ChatLogs } from './log/chat-logs.js';
import { Playback } from './playback.js';

export interface CourtOptions {
  readonly library: Library;
  readonly clock: Clock;
  readonly session: SessionState;
  /** Stamps log entries, in ms since 1970. */
  readonly wallTime: () => number;
}

/** A court as its frames describe it. It has no socket: a link feeds it. */
export class CourtModel {
  readonly events = new Emitter<CourtEvents>();
  readonly library: Library;
  readonly logs: ChatLogs;
  /** For its settings, theme and queue. Its time belongs to `playback`. */
  readonly stage: Stage;
  readonly playback: Playback;
  /** Character ids whose messages the player has chosen not to see. */
  readonly ignored = new Set<number>();
  readonly #clock: Clock;
  readonly #logAlarm: Alarm;
  readonly #unsubscribe: () => void;
  #session: SessionState;
  #props: Props | undefined;

  constructor({ library, clock, session, wallTime }: CourtOptions) {
    this.library = library;
    this.#clock = clock;
    this.#session = session;
    this.logs = new ChatLogs(this.events, {
      facts: library,
      wallTime,
      customShownames: () => this.stage.settings.customShownames,
    });
    this.#logAlarm = new Alarm(clock, () => {
      this.logs.recordPenalties();
      this.events.emit('changed');
    });
    this.stage = new Stage(library);
    this.playback = new Playback(this.stage, clock, this.events, library);
    this.#unsubscribe = library.subscribe(() => this.logs.fillInNames());
    this.events.on('area', () => this.playback.clear());
  }

  get session(): SessionState {
    return this.#session;
  }

  /** Finds art and settings as the stage would, under its present theme. */
  get props(): Props {
    const { theme } = this.stage;
    if (this.#props?.theme !== theme) this.#props = new Props(this.library, theme, 'speculative');
    return this.#props;
  }

  /** For the feed: a new connection, or something that it has sent. */
  replaceSession(session: SessionState): void {
    this.#session = session;
  }

  /** Takes in one frame at the clock's time, and returns the replies that it calls for. */
  receive(frame: string): ClientPacket[] {
    const replies: ClientPacket[] = [];
    for (const decoded of decodeServerFrame(frame, this.#session.features)) {
      const reason = decoded.ok ? objectionTo(this.#session, decoded.packet) : decoded.reason;
      if (reason !== null) this.events.emit('skipped', { reason, raw: decoded.raw });
      else if (decoded.ok) replies.push(...this.#take(decoded.packet, decoded.raw));
    }
    return replies;
  }

  close(): void {
    this.#logAlarm.clear();
    this.logs.recordPenalties();
    this.playback.close();
    this.#unsubscribe();
  }

  /** A password goes no further than this, but for a pop-up to whoever asked for it. */
  #take(packet: ServerPacket, raw: string): readonly ClientPacket[] {
    const blanked = blankedAnswer(packet);
    if (!blanked) return this.#apply(packet, raw);
    if (blanked.shown !== undefined) this.#announce({ type: 'popup', text: blanked.shown });
    return this.#apply(blanked.packet, encodeServerPacket(blanked.packet));
  }

  #apply(packet: ServerPacket, raw: string): readonly ClientPacket[] {
    const { state, send, events } = reduceSession(this.#session, packet, this.#clock.now());
    this.#session = state;
    for (const event of events) this.#announce(event);
    if (packet.type !== 'MS' || !this.ignored.has(packet.message.charId)) {
      this.#log(packet);
      this.playback.receive(packet);
    }
    this.events.emit('packet', packet, raw);
    if (packet.type !== 'CHECK' && packet.type !== 'FLOOR') this.events.emit('changed');
    return send;
  }

  #log(packet: ServerPacket): void {
    this.logs.hear(packet, this.#session, this.#clock.now());
    this.#logAlarm.setAt(this.logs.dueAt);
    if (packet.type === 'ZZ' || packet.type === 'BB' || packet.type === 'CASEA') {
      this.logs.addOoc({ name: this.#session.server.software, text: packet.text, fromServer: true });
    }
  }

  #announce(event: SessionEvent): void {
    this.events.emit(event.type, ...([event] as CourtEvents[SessionEvent['type']]));
  }
}
