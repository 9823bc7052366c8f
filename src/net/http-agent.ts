import type { Socket } from 'node:net';
import { Agent } from 'undici';

const KEEP_ALIVE_MS = 90_000;

/** A pool of kept-alive connections, HTTP/2 where offered, that opens its sockets only through `dial`. */
export function httpAgent(dial: (url: URL) => Promise<Socket>, stallMs: number): Agent {
  return new Agent({
    allowH2: true,
    keepAliveTimeout: KEEP_ALIVE_MS,
    headersTimeout: stallMs,
    bodyTimeout: stallMs,
    connect({ protocol, host, hostname }, done) {
      dial(new URL(`${protocol}//${host ?? hostname}`)).then(
        (socket) => done(null, socket),
        (error: unknown) => done(error as Error, null),
      );
    },
  });
}
