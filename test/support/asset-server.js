import { once } from 'node:events';
import { createServer } from 'node:http';
import { crc32 } from 'node:zlib';
import { AssetEngine } from '#assize/assets/engine';
import { Network } from '#assize/net/network';
import { scratch } from './files.js';

/** Listens on loopback until the test ends, and gives the port. */
export async function listen(t, server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

/** What every visit asks for first, which `requests` leaves out. */
const OPENING = ['extensions.json', 'characters/'];

/** Serves `files` by exact path. A value is the content, or a function that answers the request itself. */
export async function assetServer(t, files = {}) {
  const site = { files, requests: [], statuses: [], connections: 0, gate: undefined };
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(request.url.slice(1));
    if (!OPENING.includes(path)) {
      site.requests.push(path);
      response.on('finish', () => site.statuses.push(response.statusCode));
    }
    await site.gate;
    const file = site.files[path];
    if (typeof file === 'function') return file(response, request);
    if (file === undefined) return response.writeHead(404).end();
    const etag = `"${crc32(file)}"`;
    if (request.headers['if-none-match'] === etag) return response.writeHead(304).end();
    response.writeHead(200, { etag, 'content-length': Buffer.byteLength(file) }).end(file);
  });
  server.keepAliveTimeout = 0;
  server.on('connection', () => site.connections++);
  const port = await listen(t, server);
  /** Holds every answer until the returned function is called. */
  const hold = () => {
    let release;
    site.gate = new Promise((resolve) => (release = resolve));
    return release;
  };
  return Object.assign(site, { server, port, origin: `http://127.0.0.1:${port}/`, hold });
}

/** An engine with no proxy and an empty built-in base, and a library on `site` if one is given. */
export async function openLibrary(t, site, { cacheDir, builtIn, stallMs, onChange, ...settings } = {}) {
  const network = new Network({ proxy: { mode: 'none' }, stallMs });
  const engine = new AssetEngine({ network, cacheDir, builtIn: builtIn ?? (await scratch(t)), onChange });
  engine.configure(settings);
  const library = engine.library();
  library.setOrigin(site?.origin, 'any');
  const close = async () => {
    await engine.close();
    await network.close();
  };
  t.teardown(close);
  return { engine, library, close };
}
