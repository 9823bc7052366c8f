import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as httpServer, get } from 'node:http';
import { createSecureServer } from 'node:http2';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import t from 'tap';
import { WebSocket, WebSocketServer } from 'ws';
import { AssetEngine } from '#assize/assets/engine';
import { musicRef, textRef } from '#assize/content/asset-names';
import { isLocalHost } from '#assize/net/address-rule';
import { Network } from '#assize/net/network';
import { bypasses } from '#assize/net/proxy-bypass';
import { loadProxyRules, proxyFor } from '#assize/net/proxy-policy';
import { parseGnomeProxy, parseKdeProxy, parseMacProxy, parseWindowsProxy } from '#assize/net/system-proxy';
import { assetServer, listen } from '../support/asset-server.js';
import { getText } from '../support/network.js';
import { scratch } from '../support/files.js';

const ANY = { reach: 'any' };
const PUBLIC = { reach: 'public' };

/** Every name resolves to loopback, and every query is recorded. */
function testNetwork(t, proxy = { mode: 'none' }, env = {}) {
  const lookups = [];
  const lookup = async (host) => (lookups.push(host), [{ address: '127.0.0.1', family: 4 }]);
  const network = new Network({ proxy, env, lookup });
  t.teardown(() => network.close());
  return { network, lookups };
}

async function gameSite(t) {
  const site = await assetServer(t, { 'a.txt': 'A', list: '[]', 'sounds/music/x.opus': 'OggS' });
  new WebSocketServer({ server: site.server }).on('connection', (socket) => socket.send('hello'));
  return site;
}

async function greeting(network, url, reach) {
  const socket = new WebSocket(url, { agent: network.socketAgent(url, reach) });
  const [data] = await once(socket, 'message');
  socket.terminate();
  return String(data);
}

/** Whatever they are asked for, these proxies connect only to the test's own server. */
function splice(client, port) {
  const upstream = connect(port, '127.0.0.1').on('error', () => client.destroy());
  client
    .on('close', () => upstream.destroy())
    .pipe(upstream)
    .pipe(client);
}

const proxies = {
  async http(t, port, log) {
    const note = (host, { headers }) => log.push(`${atob(headers['proxy-authorization'].slice(6))}@${host}`);
    const server = httpServer((request, response) => {
      const url = new URL(request.url);
      note(url.host, request);
      get({ host: '127.0.0.1', port, path: url.pathname, agent: false }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode)),
      );
    });
    server.on('connect', (request, client) => {
      note(request.url, request);
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      splice(client, port);
    });
    return listen(t, server);
  },
  async socks5(t, port, log) {
    const server = createServer(async (client) => {
      const exchange = async (...reply) => {
        const [data] = await once(client, 'data');
        client.write(Buffer.from(reply));
        return data;
      };
      await exchange(5, 2);
      const login = await exchange(1, 0);
      const asked = await exchange(5, 0, 0, 1, 0, 0, 0, 0, 0, 0);
      const target = `${asked.subarray(5, -2)}:${asked.readUInt16BE(asked.length - 2)}`;
      log.push(`${login.subarray(2, 2 + login[1])}:${login.subarray(3 + login[1])}@${target}`);
      splice(client, port);
    });
    return listen(t, server);
  },
};

for (const [scheme, start] of Object.entries(proxies)) {
  t.test(`nothing goes around a ${scheme} proxy, DNS included`, async (t) => {
    const site = await gameSite(t);
    const log = [];
    const url = `${scheme}://ada:p%40ss@127.0.0.1:${await start(t, site.port, log)}`;
    const { network, lookups } = testNetwork(t, { mode: 'system' }, { ALL_PROXY: url });
    const host = `court.test:${site.port}`;
    t.equal(await getText(network, `http://${host}/list`, PUBLIC), '[]');
    t.equal(await greeting(network, `ws://${host}`, 'public'), 'hello');
    t.equal(network.reachOf(`ws://${host}`), 'public', 'a local proxy does not make the server local');

    const engine = new AssetEngine({ network });
    t.teardown(() => engine.close());
    const library = engine.library();
    library.setOrigin(`http://${host}/`, 'public');
    t.same(await library.loadText(textRef('a.txt')), { text: 'A' });
    for await (const chunk of (await library.stream(musicRef('x.opus'), new AbortController().signal))
      .chunks) {
      t.equal(String(chunk), 'OggS');
    }
    await library.settled();
    t.same(lookups, []);
    t.same([...new Set(log)], [`ada:p@ss@${host}`]);
    t.equal(site.connections, log.length, 'every connection came from the proxy');
  });
}

t.test('an unusable proxy is an error, never a direct connection', async (t) => {
  const site = await gameSite(t);
  const port = await listen(
    t,
    createServer((socket) => socket.destroy()),
  );
  for (const url of [
    `http://u:secret@127.0.0.1:${port}`,
    `socks5://u:secret@127.0.0.1:${port}`,
    'ftp://u:secret@x',
    ' ',
  ]) {
    const { network, lookups } = testNetwork(t, { mode: 'manual', url });
    const errors = [
      await getText(network, `http://court.test:${site.port}/a.txt`, ANY).catch(String),
      await greeting(network, `ws://court.test:${site.port}`, 'any').catch(String),
    ];
    for (const error of errors) t.ok(/proxy/.test(error) && !/secret/.test(error), error);
    t.same(lookups, []);
  }
  t.equal(site.connections, 0);

  const { network } = testNetwork(t, { mode: 'manual', url: `127.0.0.1:${port}`, bypass: '*.test' });
  t.equal(
    await getText(network, `http://court.test:${site.port}/a.txt`, ANY),
    'A',
    'a bypassed host is direct',
  );
  await t.rejects(getText(network, `${site.origin}a.txt`, ANY), /proxy/);
  network.allowDirect(site.origin.replace('http', 'ws'));
  t.equal(await getText(network, `${site.origin}a.txt`, ANY), 'A', 'so is the embedded host');
});

t.test('setting a proxy ends the use of direct connections', async (t) => {
  const site = await gameSite(t);
  const log = [];
  const { network } = testNetwork(t);
  await getText(network, `http://court.test:${site.port}/a.txt`, ANY);
  network.setProxy({
    mode: 'manual',
    url: `socks5://a:b@127.0.0.1:${await proxies.socks5(t, site.port, log)}`,
  });
  await getText(network, `http://court.test:${site.port}/a.txt`, ANY);
  t.equal(log.length, 1);
});

t.test('a public server cannot name a private address', async (t) => {
  const site = await gameSite(t);
  const { network } = testNetwork(t);
  for (const host of [
    '127.0.0.1',
    'localhost',
    'LOCALHOST.',
    '2130706433',
    '[::ffff:127.0.0.1]',
    'inward.test',
  ]) {
    await t.rejects(getText(network, `http://${host}:${site.port}/a.txt`, PUBLIC), /private address/, host);
    await t.rejects(greeting(network, `ws://${host}:${site.port}`, 'public'), /private address/, host);
  }
  t.equal(site.connections, 0);
  t.equal(await getText(network, `http://inward.test:${site.port}/a.txt`, ANY), 'A');
  await t.rejects(
    getText(network, `http://inward.test:${site.port}/a.txt`, PUBLIC),
    /private/,
    'nor reuse a connection',
  );
  await greeting(network, `ws://inward.test:${site.port}`, 'any');
  t.equal(network.reachOf(`ws://inward.test:${site.port}`), 'any');
});

t.test('a redirect keeps its reach only within its origin', async (t) => {
  const other = await gameSite(t);
  const to = (location) => (response) => response.writeHead(302, { location }).end();
  const site = await assetServer(t, {
    a: 'A',
    near: to('/a'),
    far: to(`${other.origin}a.txt`),
    data: to('data:,x'),
  });
  const { network } = testNetwork(t);
  t.equal(await getText(network, `${site.origin}near`, ANY), 'A');
  await t.rejects(getText(network, `${site.origin}far`, ANY), /private address/);
  await t.rejects(getText(network, `${site.origin}data`, ANY), /not fetched/);
  t.equal(other.connections, 0);
});

t.test('addresses are classified without connecting', async (t) => {
  const local = [
    '10.1.2.3',
    '172.16.0.1',
    '192.168.1.1',
    '169.254.1.1',
    '100.64.0.1',
    '0.0.0.0',
    '::1',
    'fd00::1',
  ];
  for (const host of [...local, 'fe80::1', '64:ff9b::10.0.0.1']) t.ok(await isLocalHost(host), host);
  for (const host of ['93.1.2.3', '2a00::1', '64:ff9b::93.1.2.3', 'court.test'])
    t.notOk(await isLocalHost(host), host);
});

t.test('bypass lists', async (t) => {
  const list = 'Court.test; .dots.test,10.* <local> 192.168/16 fd00::/8 port.test:81 [::1]:82';
  const direct = ['court.test', 'a.court.test', 'a.dots.test', '10.0.0.1', 'attic', '192.168.4.4', 'fd00::5'];
  for (const host of direct) t.ok(bypasses(list, host, 80), host);
  for (const host of ['notcourt.test', '10.evil.test', '110.0.0.1', 'port.test', '::1'])
    t.notOk(bypasses(list, host, 80), host);
  t.ok(bypasses(list, 'port.test', 81) && bypasses(list, '::1', 82) && bypasses('*', 'any.test', 1));
});

t.test('the environment and each system give a proxy, and a script fails closed', async (t) => {
  const via = (rules, url) => {
    const proxy = proxyFor(rules, new URL(url));
    return proxy && `${proxy.kind} ${proxy.host}:${proxy.port}`;
  };
  const env = await loadProxyRules({ mode: 'system' }, { https_proxy: 'p.test:3128', NO_PROXY: 'near.test' });
  t.equal(via(env, 'ws://court.test'), 'http p.test:3128');
  t.equal(via(env, 'ws://near.test'), undefined);

  const gnome = [
    "proxy mode 'manual'",
    "proxy ignore-hosts ['near.test', '::1']",
    "proxy.http host ''",
    "proxy.socks host 's.test'",
    'proxy.socks port 9',
  ];
  const systems = [
    parseMacProxy(
      '  ExceptionsList : <array> {\n    0 : near.test\n  }\n  HTTPEnable : 0\n  SOCKSEnable : 1\n  SOCKSPort : 9\n  SOCKSProxy : s.test\n',
    ),
    parseWindowsProxy(
      '    ProxyEnable    REG_DWORD    0x1\r\n    ProxyServer    REG_SZ    socks=s.test:9\r\n    ProxyOverride    REG_SZ    near.test;<local>\r\n',
    ),
    parseGnomeProxy(gnome.map((line) => `org.gnome.system.${line}`).join('\n')),
    parseKdeProxy('[Proxy Settings]\nProxyType=1\nsocksProxy=socks://s.test 9\nNoProxyFor=near.test\n'),
  ];
  for (const rules of systems) {
    t.same([via(rules, 'wss://court.test'), via(rules, 'http://near.test')], ['socks s.test:9', undefined]);
  }
  t.throws(() => via(parseMacProxy('  ProxyAutoConfigEnable : 1\n'), 'http://court.test'), /script/);
});

t.test(
  'https speaks HTTP/2 and checks the certificate',
  { skip: !!spawnSync('openssl', ['version']).error },
  async (t) => {
    const cwd = await scratch(t);
    const making =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=court.test';
    spawnSync('openssl', [...making.split(' '), '-addext', 'subjectAltName=DNS:court.test'], { cwd });
    const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(cwd, name)));
    const server = createSecureServer({ key, cert, allowHTTP1: true }, (request, response) =>
      response.end(request.httpVersion),
    );
    new WebSocketServer({ server }).on('connection', (socket) => socket.send('hello'));
    const port = await listen(t, server);
    await t.rejects(getText(testNetwork(t).network, `https://court.test:${port}/`, ANY), /self.signed/);

    // Node takes extra authorities only at start-up.
    const script = `
    import { once } from 'node:events';
    import { WebSocket } from 'ws';
    import { Network } from '#assize/net/network';
    import { getText } from '../support/network.js';
    const network = new Network({ proxy: { mode: 'none' }, lookup: async () => [{ address: '127.0.0.1', family: 4 }] });
    const get = (host) => getText(network, 'https://' + host + ':${port}/', { reach: 'any' }).catch((error) => error.code);
    const url = 'wss://court.test:${port}';
    const socket = new WebSocket(url, { agent: network.socketAgent(url, 'any') });
    console.log(String((await once(socket, 'message'))[0]), await get('court.test'), await get('other.test'));
    socket.terminate();
    await network.close();`;
    const options = {
      cwd: import.meta.dirname,
      env: { ...process.env, NODE_OPTIONS: '', NODE_EXTRA_CA_CERTS: join(cwd, 'cert') },
    };
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--input-type=module', '-e', script],
      options,
    );
    t.equal(stdout.trim(), 'hello 2.0 ERR_TLS_CERT_ALTNAME_INVALID');
  },
);
