import type { Socket } from 'node:net';
import request from 'undici/lib/api/api-request.js';
import Agent from 'undici/lib/dispatcher/agent.js';
import { type Answer, type Asking, DRAIN_MS } from './http-body.js';
import { Http2Sessions } from './http2-sessions.js';

const KEEP_ALIVE_MS = 90_000;

/** SHOUTcast stations answer `ICY 200 OK` and otherwise speak HTTP/1.0. This must listen before the parser does. */
function acceptIcy(socket: Socket): void {
  socket.once('readable', () => {
    const head = socket.read() as Buffer | null;
    if (!head) return;
    const icy = head.toString('latin1', 0, 4) === 'ICY ';
    socket.unshift(icy ? Buffer.concat([Buffer.from('HTTP/1.0'), head.subarray(3)]) : head);
  });
}

/** Kept-alive connections, HTTP/2 where it is offered, opened only through `dial`. */
export class HttpAgent {
  readonly #http1: InstanceType<typeof Agent>;
  readonly #http2: Http2Sessions;
  /** Connections that were opened for HTTP/2 and answered in HTTP/1.1, by origin. */
  readonly #spare = new Map<string, Socket>();

  constructor(
    private readonly dial: (url: URL, protocols: string[]) => Promise<Socket>,
    stallMs: number,
  ) {
    this.#http2 = new Http2Sessions(
      (url) => dial(url, ['h2', 'http/1.1']),
      (url, socket) =>
        this.#spare.set(
          url.origin,
          socket.on('error', () => undefined),
        ),
      { stallMs, idleMs: KEEP_ALIVE_MS },
    );
    this.#http1 = new Agent({
      keepAliveTimeout: KEEP_ALIVE_MS,
      headersTimeout: stallMs,
      bodyTimeout: stallMs,
      connect: ({ protocol, host, hostname }, done) => {
        this.#connect(new URL(`${protocol}//${host ?? hostname}`)).then(
          (socket) => done(null, socket),
          (error: unknown) => done(error as Error, null),
        );
      },
    });
  }

  async request(origin: string, asking: Asking): Promise<Answer> {
    // Only HTTP/1.1 can hand a proxy a whole URL as the path.
    const mayMultiplex = origin.startsWith('https:') && asking.path.startsWith('/');
    const multiplexed = mayMultiplex ? await this.#http2.request(new URL(origin), asking) : undefined;
    if (multiplexed) return multiplexed;
    const { statusCode, headers, body } = await request.call(this.#http1, {
      ...asking,
      method: 'GET',
      origin,
    });
    // A body that fails before anyone reads it must not end the process; reading it still throws.
    body.on('error', () => undefined);
    const discard = async (): Promise<void> => {
      const timer = setTimeout(() => body.destroy(), DRAIN_MS);
      await body.dump().catch(() => undefined);
      clearTimeout(timer);
    };
    return { status: statusCode, headers, body, discard, multiplexed: false };
  }

  destroy(): Promise<void> {
    this.#http2.destroy();
    for (const socket of this.#spare.values()) socket.destroy();
    return this.#http1.destroy();
  }

  async #connect(url: URL): Promise<Socket> {
    const spare = this.#spare.get(url.origin);
    this.#spare.delete(url.origin);
    const socket = spare?.destroyed === false ? spare : await this.dial(url, ['http/1.1']);
    if (url.protocol === 'http:') acceptIcy(socket);
    return socket;
  }
}
