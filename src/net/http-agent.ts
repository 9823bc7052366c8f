import type { Socket } from 'node:net';
import { Agent } from 'undici';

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

/** A pool of kept-alive connections, HTTP/2 where offered, that opens its sockets only through `dial`. */
export function httpAgent(dial: (url: URL) => Promise<Socket>, stallMs: number): Agent {
  return new Agent({
    allowH2: true,
    keepAliveTimeout: KEEP_ALIVE_MS,
    headersTimeout: stallMs,
    bodyTimeout: stallMs,
    connect({ protocol, host, hostname }, done) {
      dial(new URL(`${protocol}//${host ?? hostname}`)).then(
        (socket) => {
          if (protocol === 'http:') acceptIcy(socket);
          done(null, socket);
        },
        (error: unknown) => done(error as Error, null),
      );
    },
  });
}
