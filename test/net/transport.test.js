import { spawnSync } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { constants, createSecureServer } from 'node:http2';
import { createServer } from 'node:https';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import t from 'tap';
import { AssetEngine } from '#assize/assets/engine';
import { textRef } from '#assize/content/asset-names';
import { Network } from '#assize/net/network';
import { makeCertificate } from '../../bench/client/certificate.js';
import { assetServer, listen } from '../support/asset-server.js';
import { scratch } from '../support/files.js';
import { getText } from '../support/network.js';
import { until } from '../support/until.js';

const ANY = { reach: 'any' };
const TLS = { skip: process.platform !== 'linux' || !!spawnSync('openssl', ['version']).error };

function networkFor(t, options) {
  const network = new Network({ proxy: { mode: 'none' }, ...options });
  t.teardown(() => network.close());
  return network;
}

/** A server whose certificate only the system's bundle vouches for. */
async function secureSite(t, serve, { create = createSecureServer, stallMs } = {}) {
  const { key, cert, path } = makeCertificate(await scratch(t));
  const server = create({ key, cert }, serve);
  const sessions = [];
  server.on('session', (session) => sessions.push(session));
  const origin = `https://127.0.0.1:${await listen(t, server)}/`;
  const network = networkFor(t, { env: { SSL_CERT_FILE: path }, stallMs });
  const get = (name = '') => getText(network, origin + name, ANY);
  return { server, origin, network, sessions, get };
}

t.test("the system's authorities are trusted, and no others", TLS, async (t) => {
  const site = await secureSite(t, (request, response) => response.end(request.httpVersion), {
    create: createServer,
  });
  t.same(await Promise.all([site.get(), site.get()]), ['1.1', '1.1']);
  await t.rejects(getText(networkFor(t, { env: {} }), site.origin, ANY), /self.signed/);
});

t.test('a screenful of files shares one HTTP/2 session and one round trip', TLS, async (t) => {
  const held = [];
  const site = await secureSite(t, ({ url }, response) =>
    /^\/\d/.test(url) ? held.push(response) : response.writeHead(404).end(),
  );
  const engine = new AssetEngine({ network: site.network });
  t.teardown(() => engine.close());
  const library = engine.library();
  library.setOrigin(site.origin, 'any');
  await library.settled();
  const sessions = site.sessions.length;
  const loading = Array.from({ length: 90 }, (_, n) => library.load(textRef(String(n)), 'speculative'));
  await until(() => held.length === 90);
  for (const response of held) response.end('text');
  t.ok((await Promise.all(loading)).every(Boolean));
  t.equal(site.sessions.length, sessions);
});

t.test('after a GOAWAY the download in flight finishes, and the next takes a new session', TLS, async (t) => {
  let finish;
  const site = await secureSite(t, ({ url, stream }, response) => {
    if (url !== '/long') return response.end('short');
    response.write('first ');
    stream.session.goaway(constants.NGHTTP2_NO_ERROR, stream.id);
    finish = () => response.end('last');
  });
  await site.get();
  const sessions = site.sessions.length;
  const [long, ...others] = ['long', 'a', 'b'].map(site.get);
  t.same(await Promise.all(others), ['short', 'short'], 'those behind it are asked for again');
  finish();
  t.equal(await long, 'first last');
  t.equal(site.sessions.length, sessions + 1);
});

t.test('on HTTP/2 a stall or a cut is an error, and the next request works', TLS, async (t) => {
  const faults = {
    '/silent': () => {},
    '/stalls': (response) => response.write('te'),
    '/resets': (response) => response.write('te', () => response.stream.destroy(new Error('reset'))),
    '/drops': (response) => response.write('te', () => response.stream.session.destroy(new Error('drop'))),
  };
  const site = await secureSite(
    t,
    ({ url }, response) => (faults[url] ?? (() => response.end('ok')))(response),
    {
      stallMs: 1500,
    },
  );
  await Promise.all(['silent', 'stalls'].map((name) => t.rejects(site.get(name), /timeout/, name)));
  for (const name of ['resets', 'drops']) await t.rejects(site.get(name), name);
  t.equal(await site.get(), 'ok');
});

t.test('compressed bodies are decoded, and the limit counts what they become', async (t) => {
  const sent = (encoding, body) => (response) =>
    response.writeHead(200, { 'content-encoding': encoding, 'content-length': body.length }).end(body);
  const good = {
    gzip: sent('gzip', gzipSync('text')),
    br: sent('BR', brotliCompressSync('text')),
    deflate: sent('deflate', deflateSync('text')),
    both: sent('gzip, br', brotliCompressSync(gzipSync('text'))),
    mislabelled: sent('utf-8', 'text'),
  };
  const bad = {
    large: sent('gzip', gzipSync(Buffer.alloc(1e6))),
    cut: sent('gzip', gzipSync('text').subarray(0, 12)),
  };
  const site = await assetServer(t, { ...good, ...bad });
  const get = (name) => getText(networkFor(t), site.origin + name, ANY);
  for (const name of Object.keys(good)) t.equal(await get(name), 'text', name);
  await t.rejects(get('large'), /larger than the limit/);
  await t.rejects(get('cut'), /unexpected end/);
});

t.test('a dual-stack host is reached on either address, and the one that answered goes first', async (t) => {
  const site = await assetServer(t, {
    a: (response) => response.writeHead(200, { connection: 'close' }).end('A'),
  });
  const addresses = [
    { address: '::1', family: 6 },
    { address: '127.0.0.1', family: 4 },
  ];
  const attempts = [];
  const watch = ({ socket }) => socket.on('connectionAttempt', (address) => attempts.push(address));
  subscribe('net.client.socket', watch);
  t.teardown(() => unsubscribe('net.client.socket', watch));
  const network = networkFor(t, { lookup: async () => addresses });
  for (const turn of [1, 2])
    t.equal(await getText(network, `http://court.test:${site.port}/a`, ANY), 'A', `${turn}`);
  t.same(attempts, ['::1', '127.0.0.1', '127.0.0.1']);
});
