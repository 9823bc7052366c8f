import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, createWriteStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import t from 'tap';
import { ZipFile } from 'yazl';
import { RecentCases } from '#assize/client/cases/recent-cases';
import { EXAMPLE_CASE, PRACTICE_PACK } from '#assize/client/files/shipped';
import { askToQuit } from '#assize/screens/shared/window/leaving';
import { startApp } from '../../../support/app.js';
import { inCourt } from '../../../support/courtroom.js';
import { scratch } from '../../../support/files.js';
import { TestClient } from '../../../support/host.js';
import { layoutFaults } from '../../../support/layout.js';
import { until } from '../../../support/until.js';

async function hostingPage(t, options) {
  const app = await startApp(t, options);
  app.click('Host a game');
  await app.until('Start hosting');
  const tab = app.services.tabs.active;
  return { app, tab, choices: tab.choices, game: tab.game };
}

async function start(app) {
  app.fill('Port', '0');
  app.click('Start hosting');
  await app.until('Enter the court');
}

/** Stands in for a home network, which a test must not listen on. */
function onLoopbackNetwork(app, choices) {
  choices.network = { name: 'test', address: '127.0.0.1' };
  app.click('This network');
}

const refuses = (address) =>
  fetch(address.replace('ws', 'http')).then(
    () => false,
    () => true,
  );

t.test('a friend joins by the copied address, and the invitation is written nowhere else', async (t) => {
  const { app, tab, choices, game } = await hostingPage(t);
  t.ok(app.has(/^Practice pack: characters, background, sounds/));
  onLoopbackNetwork(app, choices);
  t.same(layoutFaults(app), []);
  await start(app);
  t.same(layoutFaults(app), []);
  app.click('Copy the address');
  const { invitation, password, address } = game;
  t.equal(app.record.clipboard, `${address.url}/#${invitation}`);
  t.match((await (await TestClient.join(address.url)).next('BB')).text, /by invitation/);

  app.click('Enter the court');
  const owner = await app.until(() => app.services.tabs.active.context?.visit);
  await app.until(() => owner.court.session.auth === 'logged-in');
  t.same(tab.losses(), [], 'alone, the owner is not asked');

  const friend = await startApp(t);
  friend.fill('Server address', app.record.clipboard);
  friend.click('Connect');
  const { seat, court, ooc } = await friend.until(() => friend.services.tabs.active.context?.visit);
  await friend.until(() => seat.choosing);
  t.same(
    [court.session.areas.map(({ name }) => name), court.session.auth],
    [['Courtroom', 'Lobby'], 'logged-out'],
  );
  const heard = new Promise((resolve) =>
    owner.court.events.on('packet', (it) => it.text?.startsWith('Use ') && resolve(it)),
  );
  ooc.run([`Use ${invitation}`]);
  t.equal((await heard).text, 'Use ***');

  askToQuit(app.services);
  t.ok(app.has(/Others in it: 1/));
  app.click('Quit');
  t.equal(app.record.quits, 1);
  await Promise.all([app.close(), friend.close()]);
  t.ok(await refuses(address.url));
  const holding = (secret) =>
    [app.profile, friend.profile].flatMap((profile) =>
      readdirSync(profile, { recursive: true }).filter(
        (name) =>
          statSync(join(profile, name)).isFile() && readFileSync(join(profile, name)).includes(secret),
      ),
    );
  t.match(holding('Use ***').join(), /\.demo/);
  t.same([holding(invitation), holding(password)], [['logins.json'], []]);
});

t.test('the invitation lasts from game to game, until a new one is made', async (t) => {
  const { app, choices, game } = await hostingPage(t);
  onLoopbackNetwork(app, choices);
  await start(app);
  const first = game.invitation;
  app.click('Stop hosting');
  await start(app);
  t.equal(game.invitation, first);
  app.click('Make a new invitation');
  await app.until(() => game.lines.some((line) => line.startsWith('Reloaded')));
  const client = await TestClient.join(game.address.url);
  client.send({ type: 'PW', password: first });
  await client.next('BB', ({ text }) => /not the invitation/.test(text));
  client.send({ type: 'PW', password: game.invitation });
  await client.pick('Vesper');
});

t.test('an Assize player with the bare address gives the invitation at character select', async (t) => {
  const invitation = 'k7pm-x2qa-9fhd-w4tz';
  const { app, context } = await inCourt(t, { character: null, hostOptions: { settings: { invitation } } });
  await app.until(/by invitation/);
  app.click('OK');
  app.fill('Character password', invitation);
  app.click('Vesper', { count: 2 });
  const { court } = context.visit;
  await app.until(() => court.session.charId === 0 && !context.visit.seat.choosing);
  t.equal(court.session.areas[court.session.area].name, 'Courtroom');
  t.match(court.library.origin, /\/\w{24}\/base\/$/);
  t.ok((await court.library.list('characters')).folders.some((name) => /^clover$/i.test(name)));
});

t.test('the address for the internet is the router’s or the tunnel’s', async (t) => {
  const { app, choices, game } = await hostingPage(t);
  await start(app);
  // Chosen after the start, so that the server stays on loopback.
  choices.set('audience', 'internet');
  t.notOk(app.has('Copy the address'));
  t.ok(app.has(new RegExp(`forward TCP port ${game.address.port}`)));
  for (const [typed, given] of [
    [' 203.0.113.9 ', `ws://203.0.113.9:${game.address.port}`],
    ['tcp://tunnel.example:1234', 'ws://tunnel.example:1234'],
    ['https://tunnel.example/', 'wss://tunnel.example:443'],
  ]) {
    app.fill('Public or tunnel address', typed);
    app.click('Copy the address');
    t.equal(app.record.clipboard, given);
  }
  app.click('Dismiss');
  t.same(layoutFaults(app), []);
});

t.test('a zipped case is played with its own art, and its file is not served', async (t) => {
  const folder = await scratch(t, {
    'base/characters/Ada/char.ini': '',
    'base/assize-host.toml':
      'listen = "0.0.0.0"\ncharacters = ["Ada"]\n[advertise]\nurl = "http://127.0.0.1:9/"',
  });
  const zip = new ZipFile();
  zip.addFile(join(PRACTICE_PACK, 'trial.toml'), 'case.toml');
  zip.addBuffer(Buffer.from('art'), 'evidence/own.png');
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(join(folder, 'case.zip')));
  const { app, choices, game } = await hostingPage(t);
  await choices.chooseFolder(folder);
  await choices.chooseCase(join(folder, 'case.zip'));
  t.ok(app.has(/case.zip: evidence$/) && app.has(/base: characters$/));
  await start(app);
  const client = await TestClient.join(game.address.url, 'Ada');
  await client.next('MS');
  const { url } = client.received.find(({ type }) => type === 'ASS');
  const statuses = ['evidence/own.png', 'case.toml', 'trial.toml'].map(
    async (path) => (await fetch(url + path)).status,
  );
  t.same(await Promise.all(statuses), [200, 404, 404]);
  t.notMatch(game.lines.join(), /advertise/);
  t.same(readdirSync(join(folder, 'base')).sort(), ['assize-host.toml', 'characters']);
});

t.test('stored choices open whole, and a port in use is explained', async (t) => {
  const profile = await scratch(t);
  cpSync(
    new URL('../../../fixtures/stored/profile/hosting.json', import.meta.url),
    join(profile, 'hosting.json'),
  );
  const taken = createServer().listen(0, '127.0.0.1');
  t.teardown(() => taken.close());
  await once(taken, 'listening');
  const { app, choices } = await hostingPage(t, { profile });
  t.same(
    [choices.name, choices.port, choices.listen, choices.invites, choices.get('outside')],
    ['Friday court', 27020, '0.0.0.0', true, 'court.example.org'],
  );
  app.click('This computer');
  app.fill('Port', String(taken.address().port));
  app.click('Start hosting');
  await app.until(/Another program is using port/);
  await start(app);
  await app.close();
});

t.test('the server ends in good order when the window is killed', async (t) => {
  const stateFolder = await scratch(t);
  const launch = {
    folder: PRACTICE_PACK,
    stateFolder,
    listen: '127.0.0.1',
    port: 0,
    name: 'A',
    password: 'x',
  };
  const script = `
    import { fileURLToPath } from 'node:url';
    import { ServerProcess } from '#assize/client/hosting/server-process';
    const script = fileURLToPath(import.meta.resolve('#assize/app/host-process'));
    new ServerProcess(script, ${JSON.stringify(launch)}, ({ address }) => address && console.log(address));`;
  const window = spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: import.meta.dirname });
  t.teardown(() => window.kill('SIGKILL'));
  const client = await TestClient.join(String(await once(window.stdout, 'data')).trim());
  const [, pid] = /used-by-(\d+)/.exec(readdirSync(stateFolder).join());
  t.not(Number(pid), window.pid);
  window.kill('SIGKILL');
  t.equal(await client.closed, 1001);
  await until(() => !readdirSync(stateFolder).join().includes('used-by'));
});

t.test('a case that has been opened is offered by its title', async (t) => {
  const { app, choices } = await hostingPage(t);
  const recent = new RecentCases(app.services.profile);
  await recent.ready;
  recent.opened(EXAMPLE_CASE, 'The Missing Gavel');
  const choose = (label) => {
    app.click('Case', 'button');
    app.click(label);
  };
  await app.until('Start hosting');
  choose('The Missing Gavel');
  await app.until(/own file is never served/);
  t.equal(choices.case.path, EXAMPLE_CASE);
  t.same(layoutFaults(app), []);
  choose('None: play freely');
  await app.until(() => choices.case === undefined);
});
