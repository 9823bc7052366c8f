import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { codeOf, messageOf } from '../../common/errors.js';
import type { Settings } from '../config/settings.js';
import { LIMITS } from '../limits.js';
import { type Log, SetupError } from '../problems.js';
import { addressKey, clientAddress, connectionsAllowed, hostAndPort, originOf } from './addresses.js';
import type { Certificate } from './certificate.js';
import { Connection } from './connection.js';

export interface Traffic {
  /** Open now. The rest are totals since the start. */
  readonly sockets: number;
  readonly connections: number;
  readonly requests: number;
  readonly received: number;
  readonly sent: number;
}

export interface Listener {
  /** A ws:// or wss:// address that works from this computer. */
  readonly address: string;
  readonly port: number;
  /** For new connections. Those that are open stay open. */
  renew(certificate: Certificate): void;
  readonly traffic: () => Traffic;
  close(): Promise<void>;
}

interface Handlers {
  readonly request: RequestListener;
  readonly connection: (connection: Connection) => void;
  readonly log: Log;
}

/** Node would otherwise wake every 30 s to look for stalled requests. Each socket's own timeout finds them. */
export const SERVER_OPTIONS = {
  connectionsCheckingInterval: 2 ** 31 - 1,
  keepAlive: true,
  keepAliveInitialDelay: 60_000,
};
const GOODBYE_MS = 500;
const LOOPBACK_OF_ANY: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Opens the one port that carries both the game and its assets. */
export async function listen(
  settings: Settings,
  certificate: Certificate | undefined,
  handlers: Handlers,
): Promise<Listener> {
  const secure =
    certificate &&
    createSecureServer({ ...SERVER_OPTIONS, ...certificate, handshakeTimeout: LIMITS.silenceMs });
  const server: Server = secure ?? createServer(SERVER_OPTIONS);
  server.timeout = LIMITS.silenceMs;
  server.keepAliveTimeout = LIMITS.silenceMs;
  server.on('request', handlers.request);
  const sockets = trackSockets(server, settings);
  const totals = { connections: 0, requests: 0, received: 0, sent: 0 };
  server.on('request', () => totals.requests++);
  server.on('connection', (socket) => socket.once('close', () => addBytes(totals, socket)));

  const games = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.frameBytes,
    perMessageDeflate: false,
  });
  server.on('upgrade', (request, socket, head) => {
    games.handleUpgrade(request, socket, head, (webSocket) => {
      totals.connections++;
      handlers.connection(
        new Connection(webSocket, socket, clientAddress(request, settings), originOf(request, settings)),
      );
    });
  });

  await bind(server, settings.listen, settings.port, 'choose another with --port');
  server.on('error', (error) => handlers.log(`Could not accept a connection: ${error.message}`));

  const { address, port } = server.address() as AddressInfo;
  return {
    address: `${settings.tls ? 'wss' : 'ws'}://${hostAndPort(LOOPBACK_OF_ANY[address] ?? address, port)}`,
    port,
    renew: (renewed) => secure?.setSecureContext(renewed),
    traffic: () => [...sockets].reduce(addBytes, { ...totals, sockets: sockets.size }),
    async close() {
      const closed = new Promise((done) => server.close(done));
      const gone = [...games.clients].map(
        (webSocket) => new Promise((done) => webSocket.once('close', done)),
      );
      for (const webSocket of games.clients) webSocket.close(1001, 'The host is shutting down.');
      server.closeAllConnections();
      const patience = setTimeout(() => sockets.forEach((socket) => socket.destroy()), GOODBYE_MS);
      await Promise.all([closed, ...gone]);
      clearTimeout(patience);
    },
  };
}

function addBytes<T extends { received: number; sent: number }>(sums: T, socket: Socket): T {
  sums.received += socket.bytesRead;
  sums.sent += socket.bytesWritten;
  return sums;
}

/** `advice` is for a port that is in use. */
export async function bind(server: Server, host: string, port: number, advice: string): Promise<void> {
  await once(server.listen({ port, host, backlog: 2048 }), 'listening').catch((error: unknown) => {
    const cause = codeOf(error) === 'EADDRINUSE' ? `the port is in use; ${advice}` : messageOf(error);
    throw new SetupError(`Cannot listen on ${hostAndPort(host, port)}: ${cause}.`, { cause: error });
  });
}

/** Caps the sockets of one address, game and HTTP together. Behind a proxy they all share one address. */
function trackSockets(server: Server, settings: Settings): ReadonlySet<Socket> {
  const sockets = new Set<Socket>();
  const counts = new Map<string, number>();
  const add = (address: string, change: number): number => {
    const count = (counts.get(address) ?? 0) + change;
    if (count === 0) counts.delete(address);
    else counts.set(address, count);
    return count;
  };
  server.on('connection', (socket) => {
    const address = addressKey(socket.remoteAddress);
    sockets.add(socket);
    socket.once('close', () => {
      sockets.delete(socket);
      add(address, -1);
    });
    const most = connectionsAllowed(address, settings) * LIMITS.socketsPerConnection;
    if (add(address, 1) > most && !settings.behind_proxy) socket.destroy();
  });
  return sockets;
}
