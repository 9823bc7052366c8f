import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import t from 'tap';
import { evidenceRef } from '#assize/content/asset-names';
import { PRACTICE_FOLDER } from '#assize/host/host';
import { SHED_CASE } from '../support/case.js';
import { inCourt } from '../support/courtroom.js';
import { writeTree } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';
import { allSent, hurryTicks, staging, told, typed } from '../support/investigation.js';

hurryTicks();

const SECRETS = `[[evidence]]
name = "Diary"
image = "notes/Diary"
secret = "Vesper"

[[evidence]]
name = "Plot"
image = "plot.png"
description = "<owner=jur>"

`;
const OWN_ART = ['key.png', 'drawer.png', 'notes/diary.png', 'plot.png'];

async function hosted(t, settings) {
  const toml = SHED_CASE.replace('receipt.png', 'key.png')
    .replace('footprint.png', 'drawer.png')
    .replace('# Where it began.', SECRETS);
  const options = await staging(t, toml);
  const folder = dirname(options.stateFolder);
  writeTree(folder, Object.fromEntries(OWN_ART.map((name) => [`evidence/${name}`, `art of ${name}`])));
  options.settings = { ...options.settings, ...settings };
  return { ...options, layers: [folder, PRACTICE_FOLDER] };
}

async function searcher({ address }, software) {
  const me = await TestClient.join(address, 'Vesper', { hardwareId: 'me', software });
  await told(me, /^Kitchen/);
  return me;
}

async function fetched({ address }, name) {
  const response = await fetch(`${address.replace('ws', 'http')}/base/evidence/${name}`);
  return response.ok ? response.text() : response.status;
}

const imageOf = (client, wanted) =>
  client.received.findLast(({ type }) => type === 'LE').items.find(({ name }) => name === wanted).image;

await t.test('a case’s own picture comes only with its item, also after a restart', async (t) => {
  const options = await hosted(t);
  const host = await quietHost(t, options);
  const me = await searcher(host, 'webAO');
  const rival = await TestClient.join(host.address, 'Marlow', { software: 'webAO' });
  await typed(me, '/search dresser', /New evidence/);
  const [key, diary] = [imageOf(me, 'clue-key'), imageOf(me, 'Diary')];
  t.equal(await fetched(host, key), 'art of key.png');
  t.equal(await fetched(host, `${diary.toLowerCase()}.png`), 'art of notes/diary.png');
  t.equal(
    await fetched(host, /Close-up: \S+\/evidence\/(\S+?\.png)/.exec(allSent(me))[1]),
    'art of drawer.png',
  );
  await rival.drain();
  t.notMatch(allSent(rival), 'sealed-');
  for (const name of [...OWN_ART, 'KEY.PNG', '/key.png', key.replace('key.png', 'plot.png')])
    t.equal(await fetched(host, name), 404, name);
  t.notMatch(await fetched(host, ''), /key|sealed|plot/);
  t.type(await fetched(host, 'pie-tin.png'), 'string', 'a clue from the shared base stays served');

  await host.close();
  const again = await quietHost(t, options);
  t.equal(await fetched(again, 'key.png'), 404);
  t.equal(imageOf(await searcher(again, 'webAO'), 'clue-key'), key);
  t.equal(await fetched(again, key), 'art of key.png');
});

await t.test('AO2-Client gets the name that its own base has, and its edit keeps the seal', async (t) => {
  const host = await quietHost(t, await hosted(t));
  const me = await searcher(host, 'AO2');
  const web = await TestClient.join(host.address, 'Marlow', { software: 'webAO' });
  t.equal(imageOf(me, 'Diary'), 'notes/Diary');
  me.say('Read this.', { evidence: 2 });
  await web.hear('Read this.');
  me.send({ type: 'EE', index: 1, item: { name: 'Journal', description: '', image: 'notes/Diary' } });
  for (const client of [me, web]) await client.next('LE', ({ items }) => items[1]?.name === 'Journal');
  t.equal(imageOf(me, 'Journal'), 'notes/Diary');
  t.equal(await fetched(host, `${imageOf(web, 'Journal')}.png`), 'art of notes/diary.png');
});

await t.test('a CDN is asked for plain names', async (t) => {
  const host = await quietHost(t, await hosted(t, { asset_url: 'http://127.0.0.1/cdn/' }));
  const me = await searcher(host, 'webAO');
  await typed(me, '/search dresser', /New evidence/);
  t.equal(imageOf(me, 'clue-key'), 'key.png');
  t.match(allSent(me), '/cdn/evidence/drawer.png');
});

await t.test('our own client shows a sealed picture', async (t) => {
  const options = await hosted(t);
  const art = await readFile(join(PRACTICE_FOLDER, 'evidence/receipt.png'));
  writeTree(options.layers[0], { 'evidence/key.png': art });
  const { app, context } = await inCourt(t, { hostOptions: options });
  const { court, ooc } = context.visit;
  await app.until('Clues: 0 of 1');
  ooc.say('/search dresser');
  const found = () => court.session.evidence.find(({ name }) => name === 'clue-key');
  await app.until(() => found() !== undefined);
  t.match(found().image, /^sealed-/);
  t.ok(await court.library.load(evidenceRef(found().image)));
  t.notOk(await court.library.load(evidenceRef('key.png')));
});
