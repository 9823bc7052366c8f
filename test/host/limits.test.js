import { createHook } from 'node:async_hooks';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { addressKey } from '#assize/host/transport/addresses';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';

const assetUrlOf = (client) => client.received.find(({ type }) => type === 'ASS').url;

t.test('a flood is warned, then dropped, and others play on', async (t) => {
  const { address } = await quietHost(t, { settings: { limits: {} } });
  const [flooder, other] = [
    await TestClient.join(address, 'Vesper'),
    await TestClient.join(address, 'Marlow'),
  ];
  flooder.send('MS#1#-#Vesper#normal#Spam#def#0#0#0#0#0#0#0#0#0#%'.repeat(400));
  t.match((await flooder.next('KK')).reason, /Too many packets/);
  t.match(flooder.received.map(({ text }) => text).join(), /too soon.*too fast/);
  t.ok((await other.drain()).filter(({ type }) => type === 'MS').length < 20);
});

t.test('size, address and player limits', async (t) => {
  const { address } = await quietHost(t, {
    settings: { max_players: 2, behind_proxy: true, limits: { connections_per_address: 3 } },
  });
  const socket = { headers: { 'x-forwarded-for': '203.0.113.9' } };
  const join = () => TestClient.join(address, undefined, { socket });
  const [first] = [await join(), await join()];
  const third = new TestClient(address, socket);
  await third.next('decryptor');
  t.match((await new TestClient(address, socket).next('BD')).reason, /3 connections from one address/);
  third.send('HI#third#%RD#%');
  t.match((await third.next('BD')).reason, /full/);
  first.send(`CT#a#${'x'.repeat(32 * 1024)}#%`);
  t.equal(await first.closed, 1009);
});

t.test('a tunnel, where everyone shares one address, can fill the server and no more', async (t) => {
  const { address } = await quietHost(t, { settings: { max_players: 20 } });
  for (let count = 0; count < 20; count++) await TestClient.join(address);
  for (let count = 0; count < 16; count++) await new TestClient(address).next('decryptor');
  t.match((await new TestClient(address).next('BD')).reason, /36 connections/);
});

t.test('a slow reader is dropped, and a quick one misses nothing', async (t) => {
  const { address } = await quietHost(t);
  const [writer, slow] = [await TestClient.join(address, 'Vesper'), await TestClient.join(address)];
  slow.socket.pause();
  const dropped = () => writer.received.some(({ type, present }) => type === 'PR' && !present);
  let edits = 0;
  for (; !dropped() && edits < 2000; edits++) {
    const item = { name: `Edit ${edits}`, description: 'x'.repeat(4000), image: '' };
    writer.send(edits < 60 ? { type: 'PE', item } : { type: 'EE', index: 0, item });
    await writer.next('LE', ({ items }) => items.some(({ name }) => name === item.name));
  }
  t.ok(dropped());
  slow.socket.terminate();
});

t.test('no packet, however garbled, makes the host fail', async (t) => {
  const faults = [];
  const { address } = await quietHost(t, { log: (line) => /failed/.test(line) && faults.push(line) });
  const client = await TestClient.join(address, 'Vesper');
  const header = fc.constantFrom(
    ...'HI ID CC MS CT MC HP RT PE EE DE ZZ MA CASEA SETCASE FLOOR RD'.split(' '),
  );
  const field = fc.oneof(
    fc.constantFrom('', '0', '1', '-1', '99', '__proto__', '{}', 'null', 'Lobby'),
    fc.string(),
  );
  for (const [first, rest] of fc.sample(fc.tuple(header, fc.array(field, { maxLength: 30, size: 'max' })), {
    seed: 5,
    numRuns: 1500,
  })) {
    client.send(`${[first, ...rest].join('#')}#%`);
  }
  t.ok((await client.drain()).length > 500);
  t.same(faults, []);
});

t.test('the asset URL is the one the client came by', async (t) => {
  const headers = { host: 'court.example:8080', 'x-forwarded-host': 'proxy.example' };
  const urlWith = async (settings, more) =>
    assetUrlOf(
      await TestClient.join((await quietHost(t, { settings })).address, undefined, {
        socket: { headers: { ...headers, ...more } },
      }),
    );
  t.equal(await urlWith({}), 'http://court.example:8080/base/');
  const secure = { 'x-forwarded-proto': 'https' };
  t.equal(await urlWith({}, secure), 'https://court.example:8080/base/', 'as through an HTTPS tunnel');
  t.equal(await urlWith({ behind_proxy: true }, secure), 'https://proxy.example/base/');
  t.equal(await urlWith({ asset_url: 'https://cdn.example/ao' }), 'https://cdn.example/ao/');
});

t.test("behind a proxy, a ban holds by the proxy's word for the address", async (t) => {
  const { address } = await quietHost(t, { settings: { behind_proxy: true, moderator_password: 'x' } });
  const from = (chain) =>
    TestClient.join(address, undefined, { socket: { headers: { 'x-forwarded-for': chain } } });
  const [mod, rogue] = [await from('192.0.2.1'), await from('192.0.2.2')];
  await mod.command('/login x');
  await mod.command(`/ban ${rogue.id} perma`);
  await t.rejects(from('192.0.2.9, 192.0.2.2'), /BD#/);
  await t.resolves(from('192.0.2.3'));
  t.equal(addressKey('::ffff:192.0.2.2'), '192.0.2.2');
  t.equal(addressKey('2001:db8::1'), addressKey('2001:db8::2:3'));
});

t.test('TLS and advertising', async (t) => {
  const folder = await scratch(t);
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout k.pem -out c.pem -subj /CN=test';
  execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
    cwd: folder,
    stdio: 'ignore',
  });
  const list = createServer().listen(0, '127.0.0.1');
  t.teardown(() => list.close().closeAllConnections());
  await once(list, 'listening');
  const posted = once(list, 'request');
  const advertise = { url: `http://127.0.0.1:${list.address().port}/servers` };
  const { address } = await quietHost(t, {
    folder,
    settings: { name: 'Ours', tls: { certificate: 'c.pem', key: 'k.pem' }, advertise },
  });
  const [advert, response] = await posted;
  const port = Number(new URL(address).port);
  t.match(await json(advert), { name: 'Ours', players: 0, ws_port: port, wss_port: port });
  response.end();
  const client = await TestClient.join(address, undefined, {
    socket: { ca: readFileSync(join(folder, 'c.pem')) },
  });
  t.equal(assetUrlOf(client), `${address.replace('wss', 'https')}/base/`);
  await t.rejects(
    quietHost(t, { folder, settings: { tls: { certificate: 'c.pem', key: 'c.pem' } } }),
    /tls: not a matching/,
  );
});

t.test('once the last player has gone, the host runs no timer', async (t) => {
  const live = new Map();
  const hook = createHook({
    init: (id, type) => type === 'Timeout' && /dist.host/.test(new Error().stack) && live.set(id, true),
    destroy: (id) => live.delete(id),
  }).enable();
  t.teardown(() => hook.disable());
  const { address } = await quietHost(t, { settings: { areas: [{ name: 'Court', trial: 'trial.toml' }] } });
  t.equal(live.size, 0);
  const client = await TestClient.join(address, 'Vesper');
  await client.hear('Order!');
  t.ok(live.size > 0);
  await client.close();
  for (let tries = 0; live.size > 0 && tries < 200; tries++)
    await new Promise((resolve) => setTimeout(resolve, 50));
  t.equal(live.size, 0);
});
