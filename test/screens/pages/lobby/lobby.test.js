import { createServer } from 'node:http';
import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { startApp } from '../../../support/app.js';
import { listen } from '../../../support/asset-server.js';
import { scratch } from '../../../support/files.js';
import { quietHost } from '../../../support/host.js';

/** A lobby on a loopback list of three servers, of which Moot Court is really there. */
async function inLobby(t, options) {
  const host = await quietHost(t);
  const ip = '127.0.0.1';
  const port = Number(new URL(host.address).port);
  const list = {
    status: 200,
    requests: 0,
    servers: [
      { ip, port: 1, name: 'Antique', players: 50, description: 'From long ago.' },
      {
        ip,
        port: 2,
        ws_port: port,
        name: 'Moot Court',
        players: 3,
        description: 'See https://example.org/rules.',
      },
      { ip, ws_port: 3, name: 'Zócalo', players: 12, description: 'Juicios en español' },
    ],
  };
  const server = createServer((_, response) => {
    list.requests++;
    response.writeHead(list.status).end(JSON.stringify(list.servers));
  });
  const master = `http://127.0.0.1:${await listen(t, server)}`;
  const app = await startApp(t, { master, ...options });
  return { app, list, host, master, rows: () => app.all(/./, 'item').map(({ label }) => label) };
}

t.test('the first frame is whole before anything is fetched', async (t) => {
  const { app, list } = await inLobby(t);
  t.ok(app.has('Practice Court', 'button') && app.has('Fetching the server list…'));
  t.equal(list.requests, 0);
  await app.until('Moot Court');
  t.equal(list.requests, 1);
  t.equal(app.ui.nextFrame, Infinity, 'and then the lobby is still');
});

t.test('servers are sorted, searched and refreshed', async (t) => {
  const { app, list, rows } = await inLobby(t);
  await app.until('Servers: 3 · Players: 65');
  t.strictSame(rows(), ['Zócalo', 'Moot Court', 'Antique']);
  app.click('Sort');
  app.click('By name');
  t.strictSame(rows(), ['Moot Court', 'Zócalo', 'Antique']);
  app.type('espanol');
  t.strictSame(rows(), ['Zócalo'], 'typing searches, descriptions too');
  app.type('!');
  t.ok(app.has('No server matches'));
  app.key('escape');

  list.status = 503;
  app.key('f5');
  await app.until(/out of date.*503/);
  t.equal(rows().length, 3, 'a failed refresh keeps the list');
  Object.assign(list, { status: 200, servers: [] });
  app.click('Refresh');
  t.ok(await app.until('No servers are listed right now'));
});

t.test('a link asks before it opens, and a TCP-only server says why it is closed', async (t) => {
  const { app } = await inLobby(t);
  app.click(await app.until('Moot Court'));
  app.click('https://example.org/rules');
  t.strictSame(app.record.opened, []);
  app.click('Open');
  t.strictSame(app.record.opened, ['https://example.org/rules']);
  app.click('Antique');
  t.ok(app.has(/only the old TCP connection/) && app.find('Join', 'button').disabled);
});

t.test('typing a name and Enter joins, once', async (t) => {
  const { app } = await inLobby(t);
  await app.until('Moot Court');
  app.key('enter');
  app.type('moot');
  app.key('enter', 'enter');
  await app.until('Choose a character');
  t.strictSame(
    app.services.tabs.all.map(({ title }) => title),
    ['Lobby', 'Moot Court'],
  );
});

t.test('direct connect explains a bad address, and is reached from any tab', async (t) => {
  const { app, host } = await inLobby(t);
  app.show(() => {});
  app.key('ctrl+shift+n');
  app.frame();
  app.type('ftp://example.org');
  app.key('enter');
  t.ok(app.has(/starts with ws:/));
  app.fill('Server address', ` <${host.address.replace('ws://', '')}> `);
  app.click('Connect');
  t.ok(await app.until('Choose a character'));
});

t.test('the practice card opens the practice court', async (t) => {
  const app = await startApp(t);
  app.click(app.find('Practice Court', 'button'));
  t.ok(await app.until(() => app.services.tabs.active.title === 'Practice Court'));
});

t.test('the phone book prefers the live description, and works with the list down', async (t) => {
  const profile = await scratch(t);
  const { app, list, master } = await inLobby(t, { profile });
  app.click(await app.until('Star Moot Court'));
  list.servers[1].description = 'Fresh news';
  app.click('Phone book');
  app.key('f5');
  await app.until('Fresh news');
  app.click('Edit server');
  app.fill('Name', 'Fridays');
  app.key('enter');
  await app.close();

  list.status = 500;
  const later = await startApp(t, { profile, master });
  await later.until('The server list cannot be reached');
  later.click('Phone book');
  await later.until('Fridays');
  t.ok(later.has('See https://example.org/rules.'));
  later.click('Join');
  t.ok(await later.until('Choose a character'));
  await later.close();
});

t.test('servers are added by hand, never twice, and a removal can be undone', async (t) => {
  const { app, rows } = await inLobby(t);
  const add = (address) => {
    app.click('Add');
    app.type(address);
    app.key('enter');
  };
  app.click('Phone book');
  t.ok(app.has('Your phone book is empty'));
  add('[::1]:4');
  t.strictSame(rows(), ['[::1]:4']);
  add('ws://[::1]:4/');
  t.ok(app.has('Another saved server has this address.'));
  app.click('Cancel');
  app.click('Remove from phone book');
  t.strictSame(rows(), []);
  app.click('Undo');
  t.strictSame(rows(), ['[::1]:4']);
});

t.test('a public list cannot name a private address, even once it is starred and renamed', async (t) => {
  // The list's own server stands in as a proxy, so that the list has a public name and nothing leaves the machine.
  const { app, master } = await inLobby(t, { master: 'http://list.example' });
  app.services.settings.set(schema.network.proxyUrl, master);
  app.services.settings.set(schema.network.proxyMode, 'manual');
  app.click(await app.until('Star Moot Court'));
  app.click('Phone book');
  app.click('Edit server');
  app.fill('Name', 'Renamed');
  app.click('Save');
  app.click('Join');
  t.ok(await app.until(/is a private address/));
});

t.test('in a short window the picture shrinks, and direct connect stays whole', async (t) => {
  const { app } = await inLobby(t);
  for (const width of [800, 1280]) {
    app.resize(width, 600);
    const { area, visible } = app.find('Connect', 'button');
    t.same(visible, area, `${width} wide`);
    t.notOk(app.find('Start', 'scroll').scrolls);
  }
});
