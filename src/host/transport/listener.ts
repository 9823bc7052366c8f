import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { join, resolve } from 'node:path';
import { WebSocketServer } from 'ws';
import { codeOf, messageOf } from '../../common/errors.js';
import { type Settings, SETTINGS_FILE } from '../config/settings.js';
import { LIMITS } from '../limits.js';
import { type Log, SetupError } from '../problems.js';
import { addressKey, assetUrlFor, clientAddress, hostAndPort } from './addresses.js';
import { Connection } from './connection.js';

export interface Listener {
  /** A ws:// or wss:// address that works from this computer. */
  readonly address: string;
  readonly port: number;
  close(): Promise<void>;
}

interface Handlers {
  readonly request: RequestListener;
  readonly connection: (connection: Connection) => void;
  readonly log: Log;
}

/** Node would otherwise wake every 30 s to look for stalled requests. Each socket's own timeout finds them. */
const SERVER_OPTIONS = {
  connectionsCheckingInterval: 2 ** 31 - 1,
  keepAlive: true,
  keepAliveInitialDelay: 60_000,
};
const GOODBYE_MS = 500;
const LOOPBACK_OF_ANY: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Opens the one port that carries both the game and its assets. */
export async function listen(folder: string, settings: Settings, handlers: Handlers): Promise<Listener> {
  const server = await createWebServer(folder, settings);
  server.timeout = LIMITS.silenceMs;
  server.keepAliveTimeout = LIMITS.silenceMs;
  server.on('request', handlers.request);
  const sockets = trackSockets(server, settings);

  const games = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.frameBytes,
    perMessageDeflate: false,
  });
  server.on('upgrade', (request, socket, head) => {
    games.handleUpgrade(request, socket, head, (webSocket) => {
      handlers.connection(
        new Connection(webSocket, socket, clientAddress(request, settings), assetUrlFor(request, settings)),
      );
    });
  });

  await once(server.listen({ port: settings.port, host: settings.listen, backlog: 2048 }), 'listening').catch(
    (error: unknown) => {
      const cause =
        codeOf(error) === 'EADDRINUSE' ? 'the port is in use; choose another with --port' : messageOf(error);
      throw new SetupError(`Cannot listen on ${hostAndPort(settings.listen, settings.port)}: ${cause}.`);
    },
  );
  server.on('error', (error) => handlers.log(`Could not accept a connection: ${error.message}`));

  const { address, port } = server.address() as AddressInfo;
  return {
    address: `${settings.tls ? 'wss' : 'ws'}://${hostAndPort(LOOPBACK_OF_ANY[address] ?? address, port)}`,
    port,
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

async function createWebServer(folder: string, { tls }: Settings): Promise<Server> {
  if (!tls) return createServer(SERVER_OPTIONS);
  const fault = (key: string, error: unknown): SetupError =>
    new SetupError(`${join(folder, SETTINGS_FILE)}: ${key}: ${messageOf(error)}`);
  const read = (key: keyof typeof tls): Promise<Buffer> =>
    readFile(resolve(folder, tls[key])).catch((error: unknown) => {
      throw fault(`tls.${key}`, error);
    });
  const pair = { cert: await read('certificate'), key: await read('key') };
  const https = await import('node:https');
  try {
    return https.createServer({ ...SERVER_OPTIONS, ...pair, handshakeTimeout: LIMITS.silenceMs });
  } catch (error) {
    throw fault('tls', `not a matching PEM certificate and key (${messageOf(error)})`);
  }
}

/** Caps the sockets of one address, game and HTTP together. Behind a proxy they all share one address. */
function trackSockets(server: Server, settings: Settings): ReadonlySet<Socket> {
  const most = settings.behind_proxy
    ? Infinity
    : settings.limits.connections_per_address * LIMITS.socketsPerConnection;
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
    if (add(address, 1) > most) socket.destroy();
  });
  return sockets;
}
