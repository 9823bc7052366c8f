import { Alarm, type Clock } from '../common/clock.js';

const INTERVAL_MS = 36_000;

/** How long a server may take to say anything at all after a ping. With the interval, under a minute. */
const ANSWER_MS = 20_000;

/** The same, when there is reason to think that the socket is dead. */
const DOUBTED_ANSWER_MS = 6000;

export interface KeepalivePorts {
  ping(): void;
  /** The server has stopped answering, though the socket looks open. */
  silent(): void;
}

/** Pings on its own timer, whatever else is sent: some servers count only pings as signs of life. */
export class Keepalive {
  readonly #nextPing: Alarm;
  readonly #deadline: Alarm;

  constructor(
    clock: Clock,
    private readonly ports: KeepalivePorts,
  ) {
    this.#deadline = new Alarm(clock, () => ports.silent());
    this.#nextPing = new Alarm(clock, () => this.#ping(ANSWER_MS));
  }

  start(): void {
    this.#nextPing.setIn(INTERVAL_MS);
  }

  /** Pings now, and waits less long than usual. */
  doubt(): void {
    this.#ping(DOUBTED_ANSWER_MS);
  }

  heard(): void {
    this.#deadline.clear();
  }

  stop(): void {
    this.#nextPing.clear();
    this.#deadline.clear();
  }

  #ping(answerMs: number): void {
    this.start();
    this.#deadline.setIn(answerMs);
    this.ports.ping();
  }
}
