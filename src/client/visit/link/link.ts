import { Alarm, type Clock } from '../../../common/clock.js';
import { t } from '../../../common/i18n.js';
import { noteSent } from '../../../court/session/reducer.js';
import { newSession, type Farewell } from '../../../court/session/state.js';
import type { Dial, GameSocket } from '../../../net/game-socket.js';
import { Keepalive } from '../../../net/keepalive.js';
import { PacedSender, type Outgoing } from '../../../net/paced-sender.js';
import { encodeClientPacket, type ClientPacket } from '../../../protocol/client-packets.js';
import { escapeField } from '../../../protocol/frame.js';
import type { CourtModel } from '../court-model.js';
import { Inbox } from './inbox.js';

/** Why a connection ended. With neither, the server closed it and gave no reason. */
export interface Ending {
  readonly farewell: Farewell | null;
  /** What went wrong on our side, or ''. */
  readonly error: string;
}

export type LinkStatus =
  | { readonly state: 'connecting' | 'online' | 'left' }
  | { readonly state: 'waiting'; readonly ending: Ending; readonly retryAt: number }
  | { readonly state: 'ended'; readonly ending: Ending };

const ANSWER_MS = 500;
const JOIN_TIMEOUT_MS = 45_000;
const FENCE_TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
const MOST_RETRIES = 30;

/** A connection must last this long to reset the backoff, or one that drops on entry would be hammered. */
const STEADY_MS = 60_000;

/** The live feed of a court: one socket at a time, everything sent over it, and coming back after a drop. */
export class Link {
  /** Whether a dropped connection is tried again. */
  reconnects = true;
  #status: LinkStatus = { state: 'connecting' };
  #socket: GameSocket | undefined;
  #onlineSince: number | undefined;
  #everJoined = false;
  #retries = 0;
  /** What to do on each CHECK still owed, oldest first. */
  #checks: (() => void)[] = [];
  /** The longest first, since blanking one that opens another would leave the other's end. */
  #secrets: readonly string[] = [];
  readonly #inbox: Inbox;
  readonly #sender: PacedSender;
  readonly #keepalive: Keepalive;
  readonly #joinDeadline: Alarm;
  readonly #retry: Alarm;
  readonly #fenceDeadline: Alarm;

  constructor(
    private readonly court: CourtModel,
    private readonly clock: Clock,
    private readonly dial: Dial,
    private readonly hardwareId: string,
    private readonly invitation?: string,
  ) {
    if (invitation) this.conceal(invitation);
    this.#inbox = new Inbox(clock, (packets) => this.#take(packets));
    this.#sender = new PacedSender(clock, {
      dialect: () => court.session.dialect,
      write: (packet) => this.#write(packet),
    });
    this.#keepalive = new Keepalive(clock, {
      ping: () => this.afterAnswers(() => undefined),
      silent: () => this.#drop(t('The server stopped answering.')),
    });
    this.#joinDeadline = new Alarm(clock, () => this.#drop(t('The server did not finish letting us in.')));
    this.#retry = new Alarm(clock, () => this.connect());
    this.#fenceDeadline = new Alarm(clock, () => this.#stopWaiting());
    court.events.on('joined', () => this.#joined());
    court.events.on('packet', ({ type }) => {
      if (type === 'CHECK') this.#checked();
    });
  }

  get status(): LinkStatus {
    return this.#status;
  }

  get online(): boolean {
    return this.#status.state === 'online';
  }

  /** Connects now, unless a socket is already open: for "retry now" and "reconnect" too. */
  connect(): void {
    if (this.#socket) return;
    this.#retry.clear();
    this.#joinDeadline.setIn(JOIN_TIMEOUT_MS);
    this.court.replaceSession({ ...this.court.session, farewell: null });
    this.#socket = this.dial({
      opened: () => {
        this.court.replaceSession(newSession(this.hardwareId));
        this.#keepalive.start();
        if (this.invitation) this.#write({ type: 'PW', password: this.invitation });
      },
      frame: (text) => this.#hear(text),
      // A kick's reason may still be waiting in the inbox.
      closed: (error) => this.#inbox.afterwards(() => this.#drop(error)),
    });
    this.#setStatus({ state: 'connecting' });
  }

  /** After sleep or a change of network: tests a socket that looks open, and cuts short any wait to reconnect. */
  recheck(): void {
    const { state } = this.#status;
    this.#retries = 0;
    if (state === 'online') this.#keepalive.doubt();
    else if (state === 'waiting') this.connect();
  }

  /** Disconnects, or stops trying to reconnect. */
  leave(): void {
    this.#hangUp(false);
    this.#setStatus({ state: 'left' });
  }

  /** Queues a packet. If it cannot be taken, the player is told why and the result is false. */
  send(outgoing: Outgoing): boolean {
    const { session } = this.court;
    if (!this.online) return this.#refuse('offline');
    if (Buffer.byteLength(encodeClientPacket(outgoing.packet, session)) > session.dialect.frameLimit) {
      return this.#refuse('too-large');
    }
    return this.#sender.send(outgoing) || this.#refuse('queue-full');
  }

  /** Should the server ever repeat this text, it is blanked before any log, demo or screen has it. */
  conceal(text: string): void {
    this.#secrets = [...new Set([...this.#secrets, escapeField(text)])].sort((a, b) => b.length - a.length);
  }

  /** How long an echo or an effect may take before it is worth asking, with `afterAnswers`, whether one is coming. */
  get patienceMs(): number {
    return ANSWER_MS + this.court.session.pingMs;
  }

  /** The queue's own controls, for those who wait on it. */
  get queue(): Pick<PacedSender, 'room' | 'isWaiting' | 'holdIc' | 'withdraw'> {
    return this.#sender;
  }

  /**
   * Runs `action` once the server has dealt with all that has left so far. Servers answer in order, so
   * whatever has no reply by a ping's was dropped. Nothing runs if the connection ends first.
   */
  afterAnswers(action: () => void): void {
    this.#sender.send({
      packet: { type: 'CH', charId: this.court.session.charId ?? -1 },
      onSent: () => {
        this.#checks.push(action);
        this.#fenceDeadline.setIn(FENCE_TIMEOUT_MS);
      },
    });
  }

  #checked(): void {
    const action = this.#checks.shift();
    if (this.#checks.length === 0) this.#fenceDeadline.clear();
    action?.();
  }

  /** The answers may yet come, and must not be taken for those of later pings. A server that limits pings drops some. */
  #stopWaiting(): void {
    const overdue = this.#checks;
    this.#checks = this.court.session.dialect.rates.ping ? [] : overdue.map(() => () => undefined);
    for (const action of overdue) action();
  }

  #refuse(reason: 'offline' | 'too-large' | 'queue-full'): false {
    this.court.events.emit('notice', { kind: 'not-sent', reason });
    return false;
  }

  #write(packet: ClientPacket): void {
    this.#socket?.send(encodeClientPacket(packet, this.court.session));
    this.court.replaceSession(noteSent(this.court.session, packet, this.clock.now()));
    if (packet.type === 'CC') this.court.events.emit('changed');
  }

  #hear(frame: string): void {
    this.#keepalive.heard();
    const clean = this.#secrets.reduce((text, secret) => text.replaceAll(secret, '***'), frame);
    if (!this.#inbox.add(clean)) this.#drop(t('The server is sending more than can be read.'));
  }

  #take(packets: string): void {
    for (const packet of this.court.receive(packets)) this.#sender.send({ packet });
    if (this.court.session.farewell) this.#drop('');
  }

  #joined(): void {
    this.#joinDeadline.clear();
    this.#everJoined = true;
    this.#onlineSince = this.clock.now();
    this.#setStatus({ state: 'online' });
  }

  #drop(error: string): void {
    const now = this.clock.now();
    if (now - (this.#onlineSince ?? now) >= STEADY_MS) this.#retries = 0;
    const unsent = this.#hangUp(true).filter(({ type }) => !['CH', 'MS', 'FLOOR'].includes(type)).length;
    if (unsent > 0 && this.online) this.court.events.emit('notice', { kind: 'unsent', count: unsent });
    const ending = { farewell: this.court.session.farewell, error };
    const sentAway = ending.farewell !== null && ending.farewell.kind !== 'flooded';
    if (sentAway || !this.reconnects || !this.#everJoined || this.#retries >= MOST_RETRIES) {
      this.#retries = 0;
      this.#setStatus({ state: 'ended', ending });
      return;
    }
    const retryAt = now + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#retries++);
    this.#retry.setAt(retryAt);
    this.#setStatus({ state: 'waiting', ending, retryAt });
  }

  /** Returns what was still waiting to be sent. */
  #hangUp(returning: boolean): ClientPacket[] {
    this.#socket?.close(returning);
    this.#socket = undefined;
    this.#onlineSince = undefined;
    this.#checks = [];
    this.#inbox.clear();
    this.#keepalive.stop();
    for (const alarm of [this.#joinDeadline, this.#retry, this.#fenceDeadline]) alarm.clear();
    return this.#sender.withdraw(() => true);
  }

  #setStatus(status: LinkStatus): void {
    this.#status = status;
    this.court.events.emit('link', status);
    this.court.events.emit('changed');
  }
}
