import t from 'tap';
import { WordFilter } from '#assize/host/game/word-filter';
import { LIMITS } from '#assize/host/limits';
import { StoredFile } from '#assize/host/storage/stored-file';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';

async function open(t, settings, stateFolder) {
  const host = await quietHost(t, {
    stateFolder,
    settings: { characters: ['Ada', 'Bo', 'Mo'], moderator_password: 'x', ...settings },
  });
  const join = (name, hardwareId = name) => TestClient.join(host.address, name, { hardwareId });
  const mo = await join('Mo');
  await mo.command('/login x');
  return { host, join, mo };
}

await t.test('the filter sees through disguises, and leaves innocent words alone', async (t) => {
  const words = ['fail', 'ass', 'spam*', 'bad egg', '禁止', 'Дурак', '(.*)'];
  const filter = await WordFilter.load(new StoredFile(), { filtered_words: words });
  for (const text of [
    'FAIL!',
    'f.a.i.l',
    'f a i l',
    'faaail',
    'f4!l',
    'fаil',
    'ｆａｉｌ',
    'fáíl',
    'fa\u200bil',
    'a$$',
    'spammer',
    'bad-egg',
    'これは禁止です',
    'ДУРАК',
  ])
    t.ok(filter.find(`Well, ${text} then`), text);
  for (const text of ['fall', 'failure', 'class', 'as', 'as soon', 'a ssh key', 'antispam', 'bad', '(.*)'])
    t.notOk(filter.find(`Well, ${text} then`), text);
});

await t.test('a filtered word is refused wherever others would read it', async (t) => {
  const stateFolder = await scratch(t);
  const first = await open(t, {}, stateFolder);
  await first.mo.command('/filter add Turnip');
  await first.host.close();

  const { join, mo } = await open(t, {}, stateFolder);
  const ada = await join('Ada');
  await ada.command('/cm');
  const ooc = (text, name = '') => ({ type: 'CT', name, text });
  for (const packet of [
    ada.line('tur`n`ip'),
    ada.line('Hello', { showname: 'Turnip' }),
    ada.line('Hello', { character: 'Turnip' }),
    ooc('', 'Turnip'),
    ...[
      '',
      '/g ',
      '/need ',
      `/pm ${mo.id} `,
      '/doc ',
      '/desc ',
      '/notecard ',
      '/testify ',
      '/area_create ',
    ].map((lead) => ooc(`${lead}turnip`)),
    { type: 'PE', item: { name: 'A turnip', description: '', image: '' } },
    { type: 'CASEA', text: 'turnip', roles: [] },
  ])
    t.match(await ada.answerTo(packet), /does not allow/, JSON.stringify(packet).slice(0, 60));
  await mo.drain();
  t.notMatch(JSON.stringify(mo.received), /turnip/i);
  await mo.command('/filter remove turnip');
  t.equal(await ada.command('turnip'), 'turnip');
});

await t.test('slow mode spaces every way of speaking, and a reconnection does not reset it', async (t) => {
  const { join, mo } = await open(t);
  const [ada, bo] = [await join('Ada'), await join('Bo')];
  await ada.command('/cm');
  await ada.command('/slowmode 10m');
  for (const line of ['Hi', '/g Hi', '/need Hi', `/pm ${ada.id} Hi`, '/roll', '/coinflip', '/notecard Hi'])
    t.match(await bo.command(line), /may speak again in \d+ s/, line);
  t.match(await bo.answerTo(bo.line('Hi')), /Slow mode/);
  t.match(await bo.command('/getarea'), /3 here/);
  t.equal(await ada.command('Hi'), 'Hi', "a CM's does not bind CMs");
  await ada.command('/uncm');
  t.equal(await bo.command('Hi'), 'Hi', 'and ends with the last of them');

  await mo.command('/slowmode 600 all');
  await bo.close();
  const back = await join('Bo');
  await back.command('/area 1');
  await back.command('/cm');
  for (const line of ['Hi', '/desc Hi', '/testify Hi']) t.match(await back.command(line), /Slow mode/, line);
  t.match(await back.command('/slowmode off'), /A moderator set/);
  await mo.command('/slowmode 1s all');
  while ((await back.command('Hi')) !== 'Hi') await new Promise((resolve) => setTimeout(resolve, 100));
});

await t.test(
  'a lockdown keeps regulars, silences newcomers, shuts out strangers and outlasts a restart',
  async (t) => {
    const stateFolder = await scratch(t);
    const first = await open(t, {}, stateFolder);
    const usual = LIMITS.regularAfterMs;
    LIMITS.regularAfterMs = 1;
    const ada = await first.join('Ada');
    LIMITS.regularAfterMs = usual;
    const [bo, raider] = [await first.join('Bo'), await first.join(undefined, 'raider')];
    t.match(await first.mo.command('/lockdown'), /for 60 min. Newcomers silenced: 2/);
    t.match(await first.mo.command('/lockdown'), /60 min left/);
    t.equal(await ada.command('Hi'), 'Hi');
    for (const client of [bo, raider]) t.match(await client.command('Hi'), /locked down/);
    await first.mo.command(`/lockdown add ${bo.id}`);
    t.equal(await bo.command('Hi'), 'Hi');
    await first.host.close();

    const { join, mo } = await open(t, {}, stateFolder);
    await Promise.all([join('Ada'), join('Bo')]);
    await t.rejects(join(undefined, 'raider'), /BD#.*only its regulars/);
    await mo.command('/lockdown off');
    const late = await join(undefined, 'late');
    await mo.command('/lockdown 1s');
    await late.next('CT', ({ text }) => text === 'You may speak again.');
    t.equal(await late.command('Hi'), 'Hi', 'it ends by itself');
  },
);
