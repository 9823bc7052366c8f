import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import t from 'tap';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';
import { until } from '../support/until.js';

const item = (name, description = '') => ({ name, description, image: '' });
const seenBy = ({ received }) => received.findLast(({ type }) => type === 'LE').items.map(({ name }) => name);
const sees = (client, ...names) => until(() => seenBy(client).join() === names.join());
const heard = async (client) => (await client.drain(), JSON.stringify(client.received));

async function sampleWorld(t, sample) {
  const stateFolder = await scratch(t);
  const folder = fileURLToPath(new URL(`../fixtures/stored/${sample}`, import.meta.url));
  await cp(folder, stateFolder, { recursive: true });
  return quietHost(t, { stateFolder, settings: { moderator_password: 'x' } });
}

t.test('a later CM can neither read, change nor shut an author out of their case', async (t) => {
  const stateFolder = await scratch(t);
  const first = await quietHost(t, { stateFolder });
  let author = await TestClient.join(first.address, 'Vesper', { hardwareId: 'author' });
  for (const line of ['/area Lobby', '/cm', '/evidence_mod hidden']) await author.command(line);
  t.match(await author.answerTo({ type: 'PE', item: item('Knife', '<owner=pro>') }), /you alone.*forcepos/);
  await author.answerTo({ type: 'PE', item: item('Map') });
  await first.close();

  const { address } = await quietHost(t, { stateFolder });
  const thief = await TestClient.join(address, 'Marlow');
  await thief.command('/area Lobby');
  t.match(await thief.answerTo({ type: 'DE', index: 0 }), /Only this area's CMs/, 'the mode is kept');
  for (const line of ['/pos pro', '/cm', `/forcepos pro ${thief.id}`, '/evidence_mod everyone'])
    await thief.command(line);
  t.match(await thief.command('/lock'), /may still come in/);
  await thief.answerTo({ type: 'DE', index: 0 });
  await sees(thief);

  author = await TestClient.join(address, 'Vesper', { hardwareId: 'author' });
  await author.command('/area Lobby');
  t.same(seenBy(author), ['Knife']);
  t.match(await author.command('/cm'), /is now a CM/);
  for (const command of ['uncm', 'area_kick'])
    t.match(await thief.command(`/${command} ${author.id}`), /only a moderator/);
  t.notMatch(await heard(thief), /Knife/);
  await author.command(`/cm ${thief.id}`);
  await sees(thief, 'Knife');
  await author.command('/secrets revoke');
  await sees(thief);
});

t.test('a world stored without authors keeps its secrets until a moderator hands them on', async (t) => {
  const { address } = await sampleWorld(t, 'host-hidden-list');
  const [mod, owner] = [await TestClient.join(address, 'Vesper'), await TestClient.join(address, 'Marlow')];
  for (const line of ['/pos pro', '/pos none', '/cm', '/login x']) await mod.command(line);
  t.same(seenBy(owner), ['Key', 'Map']);
  t.match(await mod.command('/abandoned'), /away: 2.*no author: 2/);
  await mod.command(`/abandoned give ${owner.id}`);
  await sees(owner, 'Key', 'Knife', 'Will', 'Map');
  t.match(await mod.command('/abandoned clear'), /No hidden evidence here is abandoned/);
  await owner.close();
  await mod.next('PR', ({ present }) => !present);
  t.match(await mod.command('/abandoned clear'), /cleared/);
  t.match(await mod.command('/abandoned'), /away: 0/);
  t.notMatch(await heard(mod), /Knife|Will/);
});

t.test('a stored case opens for its author and the side they gave', async (t) => {
  const { address } = await sampleWorld(t, 'host-hidden');
  const seen = async (hardwareId) => {
    const client = await TestClient.join(address, undefined, { hardwareId });
    await client.drain();
    return seenBy(client);
  };
  t.same(await seen('author'), ['Knife', 'Will']);
  t.same(await seen('prosecutor'), ['Knife']);
  t.same(await seen('stranger'), []);
});

t.test('players with no hardware id do not share their secrets', async (t) => {
  const { address } = await quietHost(t);
  const author = await TestClient.join(address, 'Vesper', { hardwareId: '' });
  const other = await TestClient.join(address, 'Marlow', { hardwareId: '' });
  for (const line of ['/cm', '/evidence_mod hidden']) await author.command(line);
  await author.answerTo({ type: 'PE', item: item('Knife', '< Owner = DEF >') });
  await sees(author, 'Knife');
  t.notMatch(await heard(other), /Knife/);
});

t.test('a renamed area is reported, and "formerly" brings its evidence back', async (t) => {
  const stateFolder = await scratch(t);
  await cp(fileURLToPath(new URL('../fixtures/stored/host', import.meta.url)), join(stateFolder), {
    recursive: true,
  });
  const open = async (...areas) => {
    const lines = [];
    const host = await quietHost(t, { stateFolder, settings: { areas }, log: (line) => lines.push(line) });
    const warnings = [...lines];
    const { items } = await (await TestClient.join(host.address)).next('LE');
    await host.close();
    return { warnings, names: items.map(({ name }) => name) };
  };
  t.match((await open({ name: 'High Court' })).warnings, [
    /evidence of .*"courtroom".*formerly/,
    /furniture/,
  ]);
  const renamed = { name: 'High Court', formerly: 'Courtroom' };
  t.same(await open(renamed), { warnings: [], names: ['Key'] });
  await t.rejects(open(renamed, { name: 'courtroom' }), /another area already has/);
});
