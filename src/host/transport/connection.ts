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

/** One client's game socket. Sending never throws and never waits. */
export class Connection {
  constructor(
    private readonly webSocket: WebSocket,
    private readonly socket: Duplex,
    /** The client's IPv4 address or IPv6 network. */
    readonly address: string,
    /** Where this client can fetch assets. */
    readonly assetUrl: string,
  ) {
    // After a bad or oversized frame, ws itself closes with the fitting code.
    webSocket.on('error', () => undefined);
    // Pongs pile up too if a client pings without reading.
    webSocket.on('ping', () => this.#dropIfBehind());
  }

  get open(): boolean {
    return this.webSocket.readyState === this.webSocket.OPEN;
  }

  listen(onFrame: (frame: string) => void, onClose: () => void): void {
    this.webSocket.on('message', (data: Buffer) => onFrame(data.toString()));
    this.webSocket.on('close', onClose);
  }

  write(frames: Buffer): void {
    this.#dropIfBehind();
    if (!this.open) return;
    cork(this.socket);
    this.socket.write(frames);
  }

  close(...parting: ServerPacket[]): void {
    this.write(framesOf(parting));
    this.webSocket.close(1000);
  }

  #dropIfBehind(): void {
    if (this.socket.writableLength > LIMITS.backlogBytes) this.webSocket.terminate();
  }
}

/** Best effort, and encoded once however many readers there are. */
export function broadcast(
  readers: Iterable<{ readonly connection: Connection }>,
  ...packets: ServerPacket[]
): void {
  let frames: Buffer | undefined;
  for (const { connection } of readers) connection.write((frames ??= framesOf(packets)));
}
