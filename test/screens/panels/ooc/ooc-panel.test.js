import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { schema } from '#assize/client/settings/schema';
import { SavedLogin } from '#assize/client/visit/commands/saved-login';
import { commandsOf } from '#assize/client/visit/commands/slash-commands';
import { Accounts } from '#assize/host/accounts/accounts';
import { ASSIZE } from '#assize/protocol/dialects/assize';
import { Moderation } from '#assize/screens/pages/courtroom/moderation';
import { OocPanel } from '#assize/screens/panels/ooc/ooc-panel';
import { startApp } from '../../../support/app.js';
import { inCourt } from '../../../support/courtroom.js';
import { scratch } from '../../../support/files.js';
import { quietHost, TestClient } from '../../../support/host.js';
import { staging } from '../../../support/investigation.js';
import { scriptedVisit } from '../../../support/visit.js';

/** The panel and the login alone, on a scripted server. `sent` lets time pass first. */
async function scripted(t, software = 'tsuserver3') {
  const app = await startApp(t, { width: 700, height: 560 });
  const { visit, server, clock } = await scriptedVisit({ software });
  const context = { services: app.services, visit, reveal() {} };
  const [panel, moderation] = [new OocPanel(context), new Moderation(context)];
  app.show((ui, area) => {
    panel.offer(ui);
    moderation.offer(ui);
    panel.draw(ui, area);
  });
  const sent = (ms = 5000) => {
    clock.advance(ms);
    return server.got('CT').map(({ text }) => text);
  };
  const say = (text) => {
    app.fill('OOC message', text);
    app.key('enter');
  };
  return { app, visit, server, clock, sent, say, typed: () => app.find('OOC message').value };
}

function addMacro(app, name, lines, channel = 'Out of character') {
  app.key('ctrl+r');
  app.click(app.find('New macro', 'button'));
  app.type(name);
  app.click(channel);
  app.fill('Lines', lines.join('\n'));
  app.click('Save');
}

t.test('a new player can simply type, and a name is remembered', async (t) => {
  const { app } = await inCourt(t);
  app.key('ctrl+o');
  t.equal(app.focused, 'OOC message');
  app.type('Hello');
  app.key('enter');
  await app.until('Vesper: Hello');
  app.fill('OOC name', 'Sam Lee');
  app.key('enter');
  app.type('Again');
  app.key('enter');
  await app.until('Sam Lee: Again');
  t.equal(app.services.settings.get(schema.player.oocName), 'Sam Lee');
  app.key('ctrl+f');
  t.equal(app.focused, 'Find');
  t.ok(app.has('OOC log'), 'the search is of the log that the player is at');
});

t.test('history keeps lines and the unsent one, but never a password', async (t) => {
  const { app, say, sent, typed } = await scripted(t);
  say('/getarea');
  say('two');
  for (const secret of ['/login hunter2', ' /PW 3 hunter2']) {
    app.fill('OOC message', secret);
    t.match(typed(), /^•+$/);
    app.key('enter', 'ctrl+z');
    t.equal(typed(), '');
  }
  app.type('unsent');
  const seen = ['up', 'up', 'up', 'down', 'down'].map((key) => (app.key(key), typed()));
  t.strictSame(seen, ['two', '/getarea', '/getarea', 'two', 'unsent']);
  t.strictSame(sent(20_000), ['/getarea', 'two', '/login hunter2', '/PW 3 hunter2']);
});

t.test("the line after akashi's prompt is a password", async (t) => {
  const { app, server, say, typed } = await scripted(t, 'akashi');
  say('hello');
  server.send('CT#akashi#Entering login prompt.#1#%');
  app.type('hunter2');
  t.equal(typed(), '•••••••');
  app.key('enter', 'up');
  t.equal(typed(), 'hello');

  server.send('CT#akashi#Entering login prompt.#1#%');
  app.fill('OOC message', 'hunter2');
  server.hangUp();
  t.equal(typed(), '', 'it is dropped when the prompt lapses');
});

t.test("commands complete in the server's own spelling", async (t) => {
  const { app, sent, typed } = await scripted(t);
  const offered = () => app.all(/^\//, 'item').map(({ label }) => label);
  app.fill('OOC message', '/evi');
  t.strictSame(offered(), ['/evi_swap', '/evidence_mod']);
  app.key('tab');
  t.equal(typed(), '/evi_swap ');
  t.strictSame(offered(), ['/evi_swap'], 'its help stays up');
  app.key('escape');
  t.strictSame(offered(), []);

  app.fill('OOC message', '/geta');
  app.key('down', 'enter');
  t.equal(typed(), '/getarea');
  app.key('enter');
  app.type('/coin');
  app.click('/coinflip');
  app.key('enter');
  app.type('/ro');
  app.key('enter');
  t.strictSame(sent(20_000), ['/getarea', '/coinflip', '/ro']);

  const akashi = await scripted(t, 'akashi');
  akashi.app.fill('OOC message', '/swap');
  t.ok(akashi.app.has('/evidence_swap'));
  t.notOk(akashi.app.has('/evi_swap'));
});

t.test('the commands offered for our own host are those that it lists', async (t) => {
  const stateFolder = await scratch(t);
  await new Accounts(stateFolder, () => {}).add('sam', 'password', 'admin');
  // Some commands are there only where a case is staged.
  const host = await quietHost(t, { ...(await staging(t)), stateFolder });
  const client = await TestClient.join(host.address, 'Vesper');
  for (const text of ['/login sam password', '/help']) client.send({ type: 'CT', name: 'Sam', text });
  let help = '';
  while (!help.includes('For moderators')) help = (await client.next('CT')).text;
  const listed = Array.from(help.matchAll(/(?:^|\s)\/(\w+)/g), ([, name]) => name);
  const offered = commandsOf(ASSIZE).map(({ name }) => name);
  t.strictSame(offered, [...new Set(listed)].sort());
});

t.test('a macro runs from its key, the menu or the list, a second a line', async (t) => {
  const { app, server, sent } = await scripted(t);
  addMacro(app, 'Set up', ['/cm', '', '/status casing']);
  app.key('escape', 'ctrl+shift+1');
  t.strictSame(sent(), ['/cm', '/status casing']);
  const [first, second] = server.got('CT');
  t.ok(second.at - first.at >= 1000);
  app.click('Run a macro');
  app.click('Set up');
  app.key('ctrl+r');
  app.type('set');
  app.key('enter');
  t.equal(sent(20_000).length, 6);

  addMacro(app, 'Oath', ['I swear.', 'Truly.'], 'In character');
  app.click('Oath');
  sent(20_000);
  t.strictSame(
    server.got('MS').map(({ request }) => request.text),
    ['I swear.', 'Truly.'],
  );

  app.key('ctrl+r');
  app.click('Edit Oath');
  app.click('Key');
  app.click('Ctrl+Shift+1');
  app.click('Save');
  app.click('Delete Oath');
  app.click('Delete');
  app.key('escape', 'ctrl+shift+1');
  t.equal(sent().length, 6, 'the key went with the macro that took it');
});

t.test('a macro may hold neither a password nor more lines than the queue', async (t) => {
  const { app } = await scripted(t);
  addMacro(app, 'Mod', ['/login hunter2']);
  t.ok(app.has(/cannot hold a password/));
  app.fill('Lines', 'x\n'.repeat(33));
  app.click('Save');
  t.ok(app.has(/32 lines at most/));
  t.equal(app.services.profile.store('macros').entries.size, 0);
});

t.test('a saved login is sent on each connection until it is refused', async (t) => {
  const { app, server, visit, clock, sent } = await scripted(t);
  const reconnect = async () => {
    server.received.length = 0;
    server.hangUp();
    clock.advance(10_000);
    await new SavedLogin(app.services.profile, visit.address).ready;
    return sent();
  };
  app.click('Run a macro');
  app.click('Saved login');
  app.type('hunter2');
  app.click('Log in whenever I join');
  app.click('Save');
  t.strictSame(await reconnect(), ['/login hunter2']);
  server.send('AUTH#1#%');
  t.strictSame(await reconnect(), ['/login hunter2']);
  server.send('AUTH#0#%');
  t.ok(app.has(/refused the saved password/));
  t.strictSame(await reconnect(), []);
});

t.test('a password is kept once accepted, for one address, in one owner-only file', async (t) => {
  const password = 'a long password';
  const { app, context } = await inCourt(t, { hostOptions: { settings: { moderator_password: password } } });
  const { visit, services } = context;
  const login = new SavedLogin(services.profile, visit.address);
  login.saveIfAccepted(visit.court, 'wrong', true);
  visit.court.receive('AUTH#0#%');
  t.equal(login.password, undefined);
  login.saveIfAccepted(visit.court, password, true);
  visit.ooc.login(password);
  await app.until(() => login.password === password);
  t.equal(
    new SavedLogin(services.profile, { url: visit.address.url.replace('ws:', 'wss:') }).password,
    undefined,
  );

  await app.close();
  const holding = [];
  for (const file of await readdir(app.profile, { recursive: true, withFileTypes: true })) {
    const text = file.isFile() ? await readFile(join(file.parentPath, file.name), 'utf8') : '';
    if (text.includes(password)) holding.push(file.name);
  }
  t.strictSame(holding, ['logins.json']);
  if (process.platform !== 'win32') t.equal((await stat(join(app.profile, 'logins.json'))).mode & 0o77, 0);
});
