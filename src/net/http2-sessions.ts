import {
  type ClientHttp2Session,
  type ClientHttp2Stream,
  type IncomingHttpHeaders,
  connect,
  constants,
} from 'node:http2';
import type { Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { type Answer, type Asking, DRAIN_MS } from './http-body.js';

/** The default of 64 KiB would hold a download to that much a round trip. */
const WINDOW_BYTES = 4 * 2 ** 20;
const SESSION_MIB = 64;
const ATTEMPTS = 3;
const DRAIN_BYTES = 128 * 1024;

/** The server ended the session before it had begun on this request, so it may be made again. */
class Unanswered extends Error {}

/** Servers take many resets for an attack, so a short body, such as a 404's, is read to its end. */
function drain(stream: ClientHttp2Stream): Promise<void> {
  const timer = setTimeout(() => stream.destroy(), DRAIN_MS).unref();
  let bytes = 0;
  stream.once('close', () => clearTimeout(timer));
  stream.on('data', ({ length }: Buffer) => (bytes += length) > DRAIN_BYTES && stream.destroy());
  return Promise.resolve();
}

/**
 * One HTTP/2 session for each origin that offers it. undici opens a session for every request in flight, and cuts
 * downloads off at a GOAWAY, which nginx sends every thousand requests.
 */
export class Http2Sessions {
  /** A promise of nothing marks an origin that speaks only HTTP/1.1. */
  readonly #sessions = new Map<string, Promise<ClientHttp2Session | undefined>>();
  /** Requests under way, by session. */
  readonly #open = new Map<ClientHttp2Session, number>();

  constructor(
    private readonly dial: (url: URL) => Promise<Socket>,
    /** Takes a connection on which the server chose HTTP/1.1. */
    private readonly handOver: (url: URL, socket: Socket) => void,
    private readonly timing: { readonly stallMs: number; readonly idleMs: number },
  ) {}

  /** Undefined if the origin does not speak HTTP/2. */
  async request(url: URL, asking: Asking): Promise<Answer | undefined> {
    for (let attempt = 1; ; attempt++) {
      const opening = this.#sessions.get(url.origin) ?? this.#connect(url);
      const session = await opening;
      try {
        return session && (await this.#ask(session, asking));
      } catch (error) {
        if (!(error instanceof Unanswered) || attempt === ATTEMPTS) throw error;
        const ended = session?.closed === true || session?.destroyed === true;
        if (ended && this.#sessions.get(url.origin) === opening) this.#sessions.delete(url.origin);
      }
    }
  }

  destroy(): void {
    for (const session of this.#open.keys()) session.destroy(new Error('the connection was closed'));
  }

  #connect(url: URL): Promise<ClientHttp2Session | undefined> {
    const opening = this.dial(url).then((socket) => {
      if (!(socket instanceof TLSSocket) || socket.alpnProtocol !== 'h2') {
        this.handOver(url, socket);
        return undefined;
      }
      const session = connect(url.origin, {
        createConnection: () => socket,
        settings: { enablePush: false, initialWindowSize: WINDOW_BYTES },
        maxSessionMemory: SESSION_MIB,
      });
      session.once('connect', () => session.setLocalWindowSize(4 * WINDOW_BYTES));
      // Its streams report the failure.
      session.on('error', () => undefined).on('close', () => this.#open.delete(session));
      session.setTimeout(this.timing.idleMs, () => session.close());
      this.#open.set(session, 0);
      return session;
    });
    this.#sessions.set(url.origin, opening);
    opening.catch(() => this.#sessions.delete(url.origin));
    return opening;
  }

  async #ask(session: ClientHttp2Session, { path, headers, signal }: Asking): Promise<Answer> {
    if (session.closed || session.destroyed) throw new Unanswered('the server closed the connection');
    const stream = session.request({ ':path': path, ...headers }, { signal });
    this.#count(session, 1);
    stream.on('error', () => undefined).once('close', () => this.#count(session, -1));
    const patiently = async <T>(step: Promise<T>): Promise<T> => {
      const timer = setTimeout(() => {
        // The connection may be dead, so later requests take a new one.
        session.close();
        stream.destroy(new Error('the server fell silent (timeout)'));
      }, this.timing.stallMs);
      return step.finally(() => clearTimeout(timer));
    };
    const head = await patiently(
      new Promise<IncomingHttpHeaders>((resolve, reject) => {
        stream.once('response', resolve).once('close', () => {
          const unbegun = stream.rstCode === constants.NGHTTP2_REFUSED_STREAM || !stream.errored;
          reject(unbegun ? new Unanswered('the server closed the connection') : stream.errored);
        });
      }),
    );
    async function* body(): AsyncGenerator<Uint8Array> {
      const chunks = stream[Symbol.asyncIterator]() as AsyncIterator<Uint8Array, undefined>;
      try {
        // Only the wait for the server is timed, since music is read at the pace that it plays.
        for (let next; !(next = await patiently(chunks.next())).done;) yield next.value;
        if (stream.rstCode) throw new Error('the download was cut short');
      } finally {
        stream.destroy();
      }
    }
    return {
      status: Number(head[':status']),
      headers: head,
      body: body(),
      multiplexed: true,
      discard: () => drain(stream),
    };
  }

  /** An idle session does not keep the process alive. */
  #count(session: ClientHttp2Session, change: number): void {
    if (session.destroyed) return;
    const open = (this.#open.get(session) ?? 0) + change;
    this.#open.set(session, open);
    if (open > 0) session.ref();
    else session.unref();
  }
}
