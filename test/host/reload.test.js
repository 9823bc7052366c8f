import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { PRACTICE_FOLDER, startHost } from '#assize/host/host';
import { ENTRY } from '../support/command-line.js';
import { inCourt } from '../support/courtroom.js';
import { scratch, writeTree } from '../support/files.js';
import { TestClient } from '../support/host.js';
import { FloorView } from './support.js';

const HEAD = 'moderator_password = "x"\nlimits = { messages_per_second = 1000, packets_per_second = 1000 }\n';
const areas = (...tables) => tables.map((table) => `[[areas]]\n${table}\n`).join('');
const BASE = {
  'characters/Ada/char.ini': '',
  'characters/Bea/char.ini': '',
  'characters/Cy/char.ini': '',
  'assize-host.toml': HEAD + areas('name = "Hall"', 'name = "Court"', 'name = "Cellar"'),
};

async function hostOn(t, files = BASE) {
  const folder = await scratch(t, files);
  const host = await startHost({ folder, port: 0 });
  t.teardown(() => host.close());
  return { host, folder, write: (toml) => writeTree(folder, { 'assize-host.toml': toml }) };
}

const names = (packet) => packet.characters.map(({ name }) => name);

t.test('new content arrives, and players keep their characters', async (t) => {
  const { host, folder } = await hostOn(t);
  const [ada, cy] = [await TestClient.join(host.address, 'Ada'), await TestClient.join(host.address, 'Cy')];
  await cy.drain();
  await host.reload();
  t.same(await cy.drain(), [], 'with nothing changed, nothing is sent');

  const loading = new TestClient(host.address);
  await loading.next('decryptor');
  loading.send('HI#late#%RC#%RM#%');
  await loading.next('SC');
  await loading.next('SM');
  writeTree(folder, { 'characters/Abe/char.ini': '', 'sounds/music/new.opus': '' });
  await host.reload();
  const added = await cy.drain();
  t.same(
    added.map(({ type }) => type),
    ['SC', 'CharsCheck', 'FM'],
  );
  t.same(names(added[0]), ['Ada', 'Bea', 'Cy', 'Abe']);
  loading.send('RD#%');
  t.same(names(await loading.next('SC')), names(added[0]), 'one who was still loading gets the new list too');

  rmSync(join(folder, 'characters/Ada'), { recursive: true });
  await host.reload();
  cy.characters = names(await cy.next('SC'));
  t.equal(cy.characters[(await cy.next('PV')).charId], 'Cy');
  await ada.next('CT', ({ text }) => /Ada is no longer/.test(text));
  cy.say('Still here.');
  t.has(await ada.hear('Still here.'), { character: 'Cy', charId: 1 });
});

t.test('areas are added, renamed and removed under their players', async (t) => {
  const { host, write } = await hostOn(t);
  const [ada, bea] = [await TestClient.join(host.address, 'Ada'), await TestClient.join(host.address, 'Bea')];
  await ada.command('/area Court');
  await bea.command('/area Cellar');
  ada.send({ type: 'PE', item: { name: 'Key', description: '', image: '' } });
  await ada.next('LE', ({ items }) => items.length === 1);
  const view = await FloorView.of(ada);
  const before = view.room;
  write(
    HEAD +
      areas(
        'name = "Gate"',
        'name = "Hall"',
        'name = "High Court"\nformerly = "Court"\nbackground = "grand"',
      ),
  );
  await host.reload();
  await ada.next('BN', ({ background }) => background === 'grand');
  await bea.next('CT', ({ text }) => /now in Gate/.test(text));
  await bea.drain();
  t.same(bea.received.findLast(({ type }) => type === 'FA').areas, ['Gate', 'Hall', 'High Court']);
  await view.until(() => view.room !== before && view.me);
  await bea.command('/area High Court');
  t.match(bea.received.findLast(({ type }) => type === 'LE').items, [{ name: 'Key' }]);
  bea.say('Found you.');
  await ada.hear('Found you.');
});

t.test("a CM's own area outlasts a reload, which may not take its name", async (t) => {
  const { host, write } = await hostOn(t);
  const cm = await TestClient.join(host.address, 'Ada');
  await cm.command('/area Court');
  await cm.command('/cm');
  await cm.command('/area_create Den');
  write(HEAD + areas('name = "Hall"', 'name = "den"'));
  t.match(await host.reload(), [/Nothing was reloaded/, /A CM has an area named den/]);
  write(`filtered_words = ["darn"]\n${HEAD}${areas('name = "Hall"')}`);
  await host.reload();
  await cm.drain();
  t.same(cm.received.findLast(({ type }) => type === 'FA').areas, ['Hall', 'Den']);
  t.notMatch(await cm.command('oh darn it'), 'oh darn it');
});

t.test('an Assize player keeps their character and their typing when it is renumbered', async (t) => {
  const { host, folder } = await hostOn(t, {
    ...BASE,
    'characters/Cy/char.ini': '[Emotions]\nnumber=1\n1=a#-#a#0',
  });
  const { app, context } = await inCourt(t, { address: host.address, character: 'Cy' });
  const { court } = context.visit;
  await app.until(() => app.focused);
  app.type('Half a thought');
  rmSync(join(folder, 'characters/Ada'), { recursive: true });
  await host.reload();
  await app.until(() => court.session.charId === 1);
  const listener = await TestClient.join(host.address);
  app.key('enter');
  t.has(await listener.hear('Half a thought'), { character: 'Cy', charId: 1 });
});

t.test('/reload takes settings; a bad file changes nothing and says why', async (t) => {
  const { host, folder, write } = await hostOn(t);
  const [mod, player] = [await TestClient.join(host.address), await TestClient.join(host.address)];
  const ask = async (line, answer) => {
    mod.send({ type: 'CT', name: 'Sam', text: line });
    return (await mod.next('CT', ({ text }) => answer.test(text))).text;
  };
  mod.send({ type: 'CT', name: 'Sam', text: '/login x' });
  await mod.next('AUTH');
  t.match(await player.command('/reload'), /^Only /);
  writeTree(folder, { 'characters/New/char.ini': '', 'bad.toml': 'heightmap = 1' });
  for (const [toml, cause] of [
    ['max_players = "many"', /max_players: must be a whole number/],
    [areas('name = "Attic"', 'name = "Hall"\nfloor = "bad.toml"'), /bad.toml: heightmap/],
  ]) {
    write(`motd = "New"\n${HEAD}${toml}`);
    t.match(await ask('/reload', /^Nothing was reloaded/), cause);
    t.notOk((await player.drain()).some(({ type }) => ['SC', 'FA'].includes(type)));
    t.match(await player.command('/motd'), /^Welcome/);
  }
  write(`motd = "New"\nlisten = "::1"\n${HEAD.replace('"x"', '"y"')}`);
  t.match(await ask('/reload', /^Reloaded/), 'wait for a restart: listen.');
  t.equal(await player.command('/motd'), 'New');
  t.equal((await mod.next('AUTH')).state, 'logged-out', 'the old password holds no longer');
});

t.test("a trial's cast speaks under its new numbers", async (t) => {
  const folder = await scratch(t, { 'characters/Aaron/char.ini': '' });
  cpSync(PRACTICE_FOLDER, folder, { recursive: true });
  writeTree(folder, { 'assize-host.toml': areas('name = "Court"\ntrial = "trial.toml"') });
  const host = await startHost({ folder, port: 0 });
  t.teardown(() => host.close());
  rmSync(join(folder, 'characters/Aaron'), { recursive: true });
  await host.reload();
  const client = await TestClient.join(host.address, 'Vesper');
  const { message } = await client.next('MS');
  t.equal(client.characters[message.charId], message.character);
  rmSync(join(folder, 'characters', message.character), { recursive: true });
  t.match(await host.reload({ keepTrials: true }), [/Nothing was reloaded/, /plays in the trial/]);
  t.match(await host.reload(), [/Nothing was reloaded/, /cannot be staged/]);
});

t.test('SIGHUP takes a renewed certificate, and drops nobody', async (t) => {
  const folder = await scratch(t, {
    ...BASE,
    'assize-host.toml': 'tls = { certificate = "c.pem", key = "k.pem" }',
  });
  const renew = () => {
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout k.pem -out c.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });
    return { socket: { ca: readFileSync(join(folder, 'c.pem')) } };
  };
  const first = renew();
  const child = spawn(process.execPath, [ENTRY, 'host', folder, '--port', '0']);
  t.teardown(() => child.kill('SIGKILL'));
  const [address] = /wss:\S+/.exec(await once(child.stdout, 'data'));
  const hangUp = async (answer) => {
    child.kill('SIGHUP');
    for await (const [data] of on(child.stderr, 'data')) if (answer.test(data)) return;
  };
  const early = await TestClient.join(address, 'Ada', first);
  writeTree(folder, { 'c.pem': '' });
  await hangUp(/tls: not a matching/);
  await TestClient.join(address, undefined, first);
  const second = renew();
  await hangUp(/Reloaded/);
  (await TestClient.join(address, 'Bea', second)).say('Renewed.');
  await early.hear('Renewed.');
  await t.rejects(TestClient.join(address, undefined, first), /self-signed/);
});
