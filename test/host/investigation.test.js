import { cp, readFile } from 'node:fs/promises';
import t from 'tap';
import { allLines } from '#assize/case/edit';
import { readCase } from '#assize/case/file';
import { publicPart } from '#assize/content/demo-sharing';
import { SOUP_CASE, SHED_CASE } from '../support/case.js';
import { quietHost, TestClient } from '../support/host.js';
import {
  allSent,
  ask,
  evidenceNames,
  hurryTicks,
  shown,
  staging,
  told,
  type,
  typed,
} from '../support/investigation.js';

hurryTicks();

async function searching(t, toml) {
  const options = await staging(t, toml);
  const host = await quietHost(t, options);
  const me = await TestClient.join(host.address, 'Vesper', { hardwareId: 'me' });
  await told(me, /^Kitchen: It smells/);
  return { host, options, me };
}

async function rivalOn({ address }) {
  const rival = await TestClient.join(address, 'Corvin');
  await rival.command('/pos pro');
  await typed(rival, '/search plant', /^plant: Nothing/);
  return rival;
}

async function present(client, name) {
  await client.drain();
  client.say('Look!', {
    shout: { kind: 'objection', file: '' },
    evidence: evidenceNames(client).indexOf(name) + 1,
  });
}

await t.test('a case is won with plain AO2 packets', async (t) => {
  const { me } = await searching(t);
  t.equal(
    await me.command('/look'),
    'Kitchen: It smells of soup.\n/search: Dresser, plant, Hook, Mat\n/talk or /show: Cook\n/go: Yard\nClues still needed: 1 of 1.',
  );
  t.equal(me.received.findLast(({ type }) => type === 'BN').background, 'lobby');
  t.notMatch(allSent(me), /clue-/);
  await typed(me, '/go yard', /Not before the cook talks/);
  t.notMatch(await typed(me, '/talk cook', /1\. The weather/), /shed/, 'a topic waits for its clue');
  t.match(await me.hear('What now?'), { character: 'Pilfer', showname: 'Cook' });
  await typed(me, '/talk cook shed', /nothing to ask about/);
  t.match(await me.command('/show cook clue-key'), /no such evidence/);
  t.equal(await me.command('/hint'), 'Hint: Try the furniture.');

  await typed(me, '/search the DRESSER', /New evidence: clue-key \(Vesper, from Dresser in Kitchen\)/);
  t.equal((await me.hear('Found: clue-key.')).evidence, 2);
  t.match(allSent(me), /Close-up: http:\/\/127\.0\.0\.1:\d+\/base\/evidence\/footprint\.png/);
  await typed(me, '/talk to Cook about shed', /2\. The shed \(heard\)/);
  type(me, '/show menu');
  await me.hear('Never seen it.');
  await typed(me, '/show clue-key to cook', /New evidence: clue-note/);
  await typed(me, '/go Yard', /^Yard/);
  await typed(me, '/search sack', /cannot get close enough/);
  await typed(me, '/search shed door', /It opens/);
  await typed(me, '/search sack', /Too dark/);
  await typed(me, '/go kitchen', /^Kitchen/);
  await typed(me, '/search hook', /You now hold: Lantern/);
  await typed(me, '/go yard', /In hand: Lantern/);
  await typed(me, '/search sack', /The investigation is over/);

  await me.hear('Order.');
  t.equal(me.received.findLast(({ type }) => type === 'BN').background, 'assize');
  t.equal(me.received.findLast(({ type }) => type === 'SP').side, 'def');
  t.match(await me.command('/look'), /No investigation/);
  const recited = (text) => me.received.filter(({ message }) => message?.text === text).length;
  while (recited('I cook.') < 2) await me.drain();
  me.say('next');
  await me.hear('I own no salt.');
  await present(me, 'clue-salt');
  await me.hear('Well done.');
  t.notMatch(allSent(me), /clue-crumb|FLOOR#/);
});

await t.test('the floor gets the same, with no hint of where a clue is', async (t) => {
  const { me } = await searching(t);
  ask(me, { type: 'watch' });
  const { room, you } = await shown(me, 'snapshot');
  t.match(room, { name: 'Kitchen', items: [{ id: 1, kind: 'desk' }, {}, { picture: 'badge.png' }] });
  const { state } = await shown(me, 'investigation');
  t.same(state.things, [
    { id: 1, name: 'Dresser', x: 2, y: 0, item: 1, searched: false },
    { id: 2, name: 'plant', x: 3, y: 2, item: 2, searched: false },
    { id: 3, name: 'Hook', x: 3, y: 1, item: 3, searched: false },
    { id: 4, name: 'Mat', x: 1, y: 1, item: 0, searched: false },
  ]);
  t.notMatch(allSent(me), /clue-|footprint/);
  // A step in the tick of entering would show as the figure's first place, and not as a move.
  const holdsMe = ({ units }) => units.some(({ key }) => key === you);
  if (!holdsMe(room)) await shown(me, 'delta', holdsMe);
  ask(me, { type: 'search', thing: 1 });
  t.match(await shown(me, 'result'), { name: 'Dresser', closeUp: 'footprint.png', clue: 'clue-key' });
  await shown(me, 'delta', ({ moves }) => moves[0] === you);
  await shown(me, 'investigation', ({ state }) => state.finds[0]?.source === 'Dresser');
  ask(me, { type: 'talk', witness: 'Cook' });
  t.match((await shown(me, 'topics')).topics, [{ name: 'The weather', heard: false }, { name: 'The shed' }]);
  await shown(me, 'delta', ({ speech }) => speech[0]?.text === 'What now?');
  ask(me, { type: 'show', witness: 'Cook', evidence: 'clue-key' });
  await told(me, /New evidence: clue-note/);
  ask(me, { type: 'walk', x: 0, y: 2 });
  await shown(me, 'snapshot', ({ room }) => room.name === 'Yard');
  ask(me, { type: 'use', item: 1 });
  await shown(me, 'delta', ({ items }) => items[0]?.state === 1);
  ask(me, { type: 'search', thing: 99 });
  t.match((await shown(me, 'refused')).reason, /no such thing/);

  await me.command('/cm');
  ask(me, { type: 'grant', side: 'def' });
  await shown(me, 'investigation', ({ state }) => state === null);
  await shown(me, 'snapshot', ({ room }) => room.name === 'Court');
  t.match(await shown(me, 'choices'), { choices: ['next', 'press', 'present'], statement: 1, statements: 2 });
  ask(me, { type: 'choose', choice: 'next' });
  t.equal((await shown(me, 'choices', ({ statement }) => statement === 2)).choices[0], 'back');
  ask(me, { type: 'choose', choice: 'back' });
  await shown(me, 'choices', ({ statement }) => statement === 1);
});

await t.test('a barred gate stays shut to a click', async (t) => {
  const { me } = await searching(t, SHED_CASE.replace('needs = "clue-note", ', ''));
  await typed(me, '/go yard', /^Yard/);
  ask(me, { type: 'use', item: 1 });
  await told(me, /It will not open/);
  t.match(await typed(me, '/search sack', /./), /cannot get close enough/);
});

await t.test('finds and talks stay with a side until they are presented', async (t) => {
  const { host, me } = await searching(t);
  const rival = await rivalOn(host);
  ask(rival, { type: 'watch' });
  await rival.command('/pos def');
  await rival.drain();
  const before = rival.received.length;
  await typed(me, '/search dresser', /New evidence/);
  await typed(me, '/talk cook 2', /\(heard\)/);
  await typed(me, '/talk cook 1', /weather \(heard\)/);
  await rival.hear('Rain, for all to hear.');
  t.notMatch(allSent(rival), /clue-|What now/, 'standing at the other side is not joining it');
  t.notMatch(
    rival.received
      .slice(before)
      .map(({ raw }) => raw)
      .join(),
    /LE#|"investigation"/,
    'nor is the moment told',
  );

  const packets = me.received.map(({ raw }) => raw);
  const shared = publicPart({ packets, times: packets.map(() => 0) }).packets.join();
  t.match(packets.join(), /clue-talk/);
  t.notMatch(shared, /clue-|What now/, 'an export has none of it');
  t.match(shared, /Rain, for all/);

  await rival.command('/cm');
  t.match(await rival.command('/finds'), /1 found while you were not overseeing/);
  t.match(await rival.command('/grant pro'), /another CM/);
  t.match(await rival.command(`/enlist def ${rival.id}`), /Another CM/);
  await rival.answerTo({ type: 'PE', item: { name: 'clue-key', description: '', image: '' } });
  type(rival, '/show cook clue-key');
  await rival.hear('Never seen it.');
  t.notMatch(allSent(rival), /clue-note/, 'evidence of the same name is not the clue');
  await typed(me, '/search mat', /New evidence/);
  await present(me, 'clue-crumb');
  await rival.hear('Look!');
  t.ok(evidenceNames(rival).includes('clue-crumb'));
});

await t.test('no list of files names the picture of a clue', async (t) => {
  const { host } = await searching(t);
  const get = (path) => fetch(`${host.address.replace('ws', 'http')}/base/${path}`);
  for (const path of ['evidence/', 'evidence.json']) {
    const text = await (await get(path)).text();
    t.match(text, 'badge.png');
    t.notMatch(text, /receipt|pie-tin|footprint/);
  }
  t.equal((await get('evidence/pie-tin.png')).status, 200);
});

await t.test('nor that of a secret, or of an item that comes later', async (t) => {
  const host = await quietHost(t, await staging(t, SOUP_CASE));
  const text = await (await fetch(`${host.address.replace('ws', 'http')}/base/evidence/`)).text();
  t.match(text, 'receipt.png');
  t.notMatch(text, /badge|footprint|pie-tin/);
});

await t.test('a CM sees who has found what, hints, grants and sets a limit', async (t) => {
  const { host, me } = await searching(t);
  const rival = await rivalOn(host);
  const cm = await TestClient.join(host.address, 'Marlow');
  await cm.command('/cm');
  ask(cm, { type: 'watch' });
  await typed(me, '/search dresser', /New evidence/);
  await shown(cm, 'overview', ({ sides }) => sides[0].finds[0]?.clue === 'clue-key');
  t.match(
    await cm.command('/finds'),
    /def \(.*Vesper.*\), with 1 still needed:\n {2}clue-key: Vesper, Dresser, Kitchen\npro/,
  );
  t.match(await me.command('/hint'), /up to the CM/);
  await cm.command('/hint def');
  await told(me, /^Hint: Search this in Kitchen: Hook/);
  await cm.command('/hint PRO Mind the mat');
  await told(rival, /^Hint: Mind the mat/);
  await cm.command('/grant pro CLUE-CRUMB');
  await told(rival, /New evidence: clue-crumb/);
  t.notMatch(allSent(cm), /clue-note|clue-salt/, 'the CM is not sent what nobody has found');
  t.match(await cm.command('/search mat'), /cannot search for another/);

  await cm.command('/limit 1s');
  await me.next('TI', ({ action }) => action === 'run');
  await told(me, /^Time is up/);
  await me.hear('Order.');
  t.same(evidenceNames(me), ['Menu', 'clue-key', 'clue-note', 'clue-salt'], 'the counsel can still win');
  t.same(evidenceNames(rival), ['Menu', 'clue-crumb']);
});

await t.test('progress survives a restart', async (t) => {
  const { options, ...first } = await searching(
    t,
    SHED_CASE.replace('needs = ["clue-salt"]', '$&\nminutes = 5'),
  );
  let { host, me } = first;
  const restart = async () => {
    await host.close();
    host = await quietHost(t, options);
    me = await TestClient.join(host.address, 'Vesper', { hardwareId: 'me' });
  };
  await typed(me, '/search dresser', /New evidence/);
  await typed(me, '/search hook', /You now hold/);
  await typed(me, '/show cook clue-key', /New evidence/);
  await typed(me, '/go yard', /^Yard/);
  await typed(me, '/search shed', /It opens/);
  await present(me, 'clue-key');
  await me.hear('Look!');

  await restart();
  t.match(await told(me, /^Yard/), /Searched: Shed door.*In hand: Lantern\nFound: clue-key, clue-note/s);
  const { ms } = await me.next('TI', ({ action }) => action === 'run');
  t.ok(ms > 200_000 && ms < 300_000, 'the clock goes on from where it stood');
  const stranger = await TestClient.join(host.address, 'Marlow');
  t.same(evidenceNames(stranger), ['Menu', 'clue-key'], 'only what was presented is public');
  await typed(me, '/search sack', /The investigation is over/);

  await restart();
  await me.hear('Order.');
  t.same(evidenceNames(me), ['Menu', 'clue-key', 'clue-note', 'clue-salt']);
  await typed(me, '/trial', /^Kitchen/);
  t.same(evidenceNames(me), ['Menu']);
});

await t.test('so does a testimony that has been won', async (t) => {
  const last = '[[scenes]]\ntitle = "The end"\nstatements = [{ says = "Once more.", answer = "Menu" }]';
  const { host, options, me } = await searching(t, `${SHED_CASE}\n${last}`);
  await me.command('/cm');
  type(me, '/proceed');
  for (const text of ['I cook.', 'I cook.']) await me.hear(text);
  me.say('next');
  for (const text of ['I own no salt.', 'I own no salt.']) await me.hear(text);
  await present(me, 'clue-salt');
  await me.hear('Once more.');
  await host.close();
  const back = await TestClient.join((await quietHost(t, options)).address, 'Vesper', { hardwareId: 'me' });
  t.equal((await back.next('MS')).message.text, 'Once more.');
  t.ok(evidenceNames(back).includes('clue-key'));
});

await t.test('a description is kept back until its needs are met', async (t) => {
  const { me } = await searching(t, SHED_CASE.replace('name = "Dresser",', '$& holding = "Lantern",'));
  t.equal(await typed(me, '/search dresser', /./), 'Dresser: Nothing here stands out.');
  t.match(await me.command('/look'), 'Searched: Dresser');
  await typed(me, '/search hook', /You now hold/);
  await typed(me, '/search dresser', /New evidence/);
});

await t.test('a rehearsal from a witness’s line opens the investigation', async (t) => {
  const value = readCase(SHED_CASE);
  const from = allLines(value).find(({ line }) => line.says.startsWith('Take this')).line.id;
  const host = await quietHost(t, { production: { value, inis: new Map(), from } });
  const me = await TestClient.join(host.address, 'Vesper');
  await me.hear('Take this');
  await told(me, /^Kitchen/);
  await me.command('/cm');
  await typed(me, '/proceed', /over/);
  await me.hear('Order.');
  t.equal(me.received.findLast(({ type }) => type === 'BN').background, 'assize');
});

await t.test('a player in another role watches the counsel search', async (t) => {
  const production = { value: readCase(SHED_CASE), inis: new Map(), role: 'Judge Tawny' };
  const me = await TestClient.join((await quietHost(t, { production })).address, 'Judge Tawny');
  await told(me, /Your line: Go and look/);
  me.say('Go and look.');
  t.ok((await me.hear('Found: clue-salt.')).evidence > 0);
  await told(me, /Your line: Order/);
});

await t.test('the stored sample opens whole', async (t) => {
  const sample = new URL('../fixtures/stored/host-investigation/', import.meta.url);
  const options = await staging(t, await readFile(new URL('case.toml', sample), 'utf8'));
  await cp(new URL('state', sample), options.stateFolder, { recursive: true });
  const me = await TestClient.join((await quietHost(t, options)).address, 'Vesper', { hardwareId: 'me' });
  t.match(await told(me, /^Yard/), /Searched: Shed door.*In hand: Lantern\nFound: clue-key, clue-note/s);
  t.same(evidenceNames(me), ['Menu', 'clue-key', 'clue-note']);
});

await t.test('a host will not stage a case whose clue is out of reach', async (t) => {
  const options = await staging(t, SHED_CASE.replace('gives = "Lantern"', 'gives = "Mop"'));
  await t.rejects(
    quietHost(t, options),
    /case\.toml:\d+: "clue-salt" cannot be reached: Sack needs "lantern" in hand/,
  );
});
