import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { ServerPacket } from '../../protocol/server-packets.js';
import { LIMITS } from '../limits.js';
import { framesOf } from './frames.js';

/** Sockets written to in this turn of the event loop. Each gets one system call at its end. */
const corked = new Set<Duplex>();

function cork(socket: Duplex): void {
  if (corked.has(socket)) return;
  if (corked.size === 0) setImmediate(flushWrites);
  corked.add(socket);
  socket.cork();
}

export function flushWrites(): void {
  for (const socket of corked) socket.uncork();
  corked.clear();
}

/** The close codes of a peer that meant to go: a normal closure, and one with no code given. */
const GOODBYES = [1000, 1005];

/** One client's game socket. Sending never throws and never waits. */
export class Connection {
  /** What to call at the next sign of life, or at the end. */
  readonly #probes = new Set<() => void>();
  #nextPing: NodeJS.Timeout | undefined;
  #dismissed = false;
  #onClose: ((dropped: boolean) => void) | undefined;

  constructor(
    private readonly webSocket: WebSocket,
    private readonly socket: Duplex,
    /** The client's IPv4 address or IPv6 network. */
    readonly address: string,
    /** The scheme, host and port by which this client reached us, as a web address. */
    readonly origin: string,
  ) {
    // After a bad or oversized frame, ws itself closes with the fitting code.
    webSocket.on('error', () => undefined);
    // Pongs pile up too if a client pings without reading.
    webSocket.on('ping', () => this.#dropIfBehind());
    for (const event of ['message', 'pong', 'close']) {
      webSocket.on(event, () => this.#probes.forEach((settle) => settle()));
    }
    webSocket.on('close', () => clearTimeout(this.#nextPing));
    this.#keepPinging();
  }

  get open(): boolean {
    return this.webSocket.readyState === this.webSocket.OPEN;
  }

  listen(onFrame: (frame: string) => void, onClose: (dropped: boolean) => void): void {
    this.#onClose = onClose;
    this.webSocket.on('message', (data: Buffer) => {
      if (!this.#dismissed) onFrame(data.toString());
    });
    this.webSocket.on('close', (code) => this.#end(!this.#dismissed && !GOODBYES.includes(code)));
  }

  /** Pings, and cuts off a peer that says nothing for `ms`. Resolves once it has answered or is gone. */
  probe(ms: number): Promise<void> {
    return new Promise((resolve) => {
      // If the host itself was held up, the answer may be waiting unread when the time runs out.
      const deadline = setTimeout(() => {
        setImmediate(() => {
          if (this.#probes.has(settle)) this.webSocket.terminate();
        });
      }, ms).unref();
      const settle = (): void => {
        clearTimeout(deadline);
        this.#probes.delete(settle);
        resolve();
      };
      this.#probes.add(settle);
      this.webSocket.ping();
    });
  }

  /** TCP's own keepalive is answered by any relay on the way, so only the peer's word counts. */
  #keepPinging(): void {
    if (!this.open) return;
    this.#nextPing = setTimeout(() => {
      void this.probe(LIMITS.pingMs).then(() => this.#keepPinging());
    }, LIMITS.pingMs).unref();
  }

  send(...packets: ServerPacket[]): void {
    this.write(framesOf(packets));
  }

  write(frames: Buffer): void {
    this.#dropIfBehind();
    if (!this.open) return;
    cork(this.socket);
    this.socket.write(frames);
  }

  close(...parting: ServerPacket[]): void {
    this.#dismissed = true;
    this.send(...parting);
    this.webSocket.close(1000);
    // AO2-Client does not answer the close while it shows why it was sent away.
    queueMicrotask(() => this.#end(false));
  }

  #end(dropped: boolean): void {
    this.#onClose?.(dropped);
    this.#onClose = undefined;
  }

  #dropIfBehind(): void {
    if (this.socket.writableLength > LIMITS.backlogBytes) this.webSocket.terminate();
  }
}

/** Best effort, and encoded once however many readers there are. */
export function broadcast(
  readers: Iterable<{ readonly connection: Connection }>,
  packets: readonly ServerPacket[],
): void {
  if (packets.length === 0) return;
  let frames: Buffer | undefined;
  for (const { connection } of readers) connection.write((frames ??= framesOf(packets)));
}
