import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { piecesFromEnd } from '#assize/host/log/backwards';
import { scratch } from '../support/files.js';
import { quietHost, TestClient } from '../support/host.js';

const dayFile = (daysAgo) =>
  `${new Date(Date.now() - daysAgo * 86_400_000).toISOString().slice(0, 10)}.jsonl`;

async function open(t, stateFolder, settings) {
  const host = await quietHost(t, {
    stateFolder,
    settings: { characters: ['Ada', 'Bo', 'Mo'], moderator_password: 'hunter22', ...settings },
  });
  const enter = (name) => TestClient.join(host.address, name, { hardwareId: name });
  const [ada, bo, mo] = [await enter('Ada'), await enter('Bo'), await enter('Mo')];
  await mo.command('/login hunter22');
  const text = () =>
    readdirSync(join(stateFolder, 'logs'))
      .map((name) => readFileSync(join(stateFolder, 'logs', name), 'utf8'))
      .join('');
  return { host, enter, ada, bo, mo, text };
}

await t.test('the log holds what rooms saw and moderators did, and nothing private', async (t) => {
  const { ada, bo, mo, text } = await open(t, await scratch(t), { filtered_words: ['private*'] });
  t.match(JSON.stringify(ada.received), /logged here for 30 days, and moderators can read it/);
  await ada.answerTo(ada.line('Said aloud'));
  await ada.command('Typed aloud');
  await ada.command('/g Called aloud');
  await mo.command(`/mute ${bo.id} Noise`);
  await mo.command(`/pm ${ada.id} private1`);
  await mo.command('/m private2');
  await mo.command('/notecard private3');
  await mo.command('/rollp d1+987654');
  await mo.command('/area 1');
  await mo.command('/setpw private4');
  await mo.command('/logn private5');
  await mo.command('oops /login private6');
  await mo.command('login hunter22');
  await mo.answerTo(mo.line('/login private7'));
  await mo.command('/evidence_mod hidden');
  await mo.answerTo({ type: 'PE', item: { name: 'private8', description: '<owner=def>', image: '' } });
  await ada.command(`/pm ${mo.id} private9`);
  t.notMatch(text(), /private|987654|hunter22/);
  const kept = text().trim().split('\n').map(JSON.parse);
  const of = (kind) => kept.filter((entry) => entry.kind === kind && entry.area === 'Courtroom');
  t.match(of('ic'), [{ who: /Ada/, text: 'as Ada: Said aloud' }]);
  t.match(of('ooc'), [{ text: 'Typed aloud' }, { text: /Called aloud/ }]);
  t.match(of('moderation'), [{ text: /logged in/ }, { who: /Mo/, text: /muted .*Bo.*: Noise/ }]);
});

await t.test('nothing typed makes a line of its own, in the file or in what moderators read', async (t) => {
  const { ada, mo, text } = await open(t, await scratch(t));
  const nasty = fc.constantFrom(
    '\n',
    '\r',
    '\u2028',
    '\u0085',
    '\x1b[2K',
    '\u202e',
    '"}',
    '\\',
    '#%',
    '\ud800',
    '{"at":"',
    'a',
  );
  const samples = fc.sample(fc.string({ unit: nasty, minLength: 3 }), { seed: 1, numRuns: 6 });
  for (const typed of samples) {
    await ada.answerTo(ada.line(`mark${typed}x`, { showname: typed.slice(0, 9) }));
    await ada.answerTo({ type: 'CT', name: typed.slice(0, 9), text: `mark${typed}x` });
  }
  t.notMatch(text().replaceAll('\n', ''), /[\p{Cc}\u2028\u202e]/u);
  t.equal(
    text()
      .trim()
      .split('\n')
      .map(JSON.parse)
      .filter((entry) => entry.text.includes('mark')).length,
    12,
  );
  const [, ...rows] = (await mo.command('/logsearch mark')).split(/[\p{Cc}\u2028]/u);
  t.equal(rows.length, 12);
  for (const row of rows)
    t.match(row, /^\d\d-\d\d \d\d:\d\d:\d\d (IC|OOC) [0-9a-f]{12} in Courtroom, \[1\] Ada/);
});

await t.test('moderators search it, page through it and follow a player across visits', async (t) => {
  const stateFolder = await scratch(t);
  const first = await open(t, stateFolder);
  for (let count = 1; count <= 25; count++) await first.ada.answerTo(first.ada.line(`Knife "É" ${count}.`));
  await first.mo.command(`/kick ${first.ada.id} Sharp`);
  await first.host.close();
  appendFileSync(join(stateFolder, 'logs', dayFile(0)), '{"at":"cut sho');

  const { ada, bo, mo } = await open(t, stateFolder);
  await bo.command('/area Lobby');
  await bo.command('Only a spoon');
  const numbers = (text) => (text.match(/\d+(?=\.$)/gm) ?? []).map(Number);
  const page = await mo.command('/logsearch "é" KNIFE');
  t.same([numbers(page).length, numbers(page)[0], numbers(page).at(-1)], [20, 6, 25]);
  t.same(numbers(await mo.command('/more')), [1, 2, 3, 4, 5]);
  t.match(await mo.command('/more'), /no more/);
  t.match(await mo.command('/logsearch knife spoon'), /Nothing was found/);
  t.match(await mo.command('/log 1'), /^[^\n]*\n[^\n]*entered\n[^\n]*Only a spoon$/);
  const history = await mo.command(`/history ${ada.id}`);
  t.match(history, /25\.\n[^\n]*kicked [^\n]*Sharp\n[^\n]*left\n[^\n]*entered$/);
  const [tag] = /[0-9a-f]{12}/.exec(history);
  t.match(await mo.command(`/history ${tag} moderation`), /^[^\n]*\n[^\n]*Sharp$/);
});

await t.test('a mod call carries the last lines, and waits for a moderator who was away', async (t) => {
  const { ada, bo, mo } = await open(t, await scratch(t));
  for (let count = 1; count <= 12; count++) await bo.answerTo(bo.line(`Insult ${count}`));
  await ada.answerTo({ type: 'ZZ', reason: 'Rude', playerId: bo.id });
  const [call, , ...lines] = (await mo.next('ZZ')).text.split('\n');
  t.match(call, /Ada.* calls from Courtroom about .*Bo.*: Rude/);
  t.match(lines, { length: 10, 0: /Insult 3$/, 9: /Insult 12$/ });
  t.match(await mo.command('/modcalls'), /CALL .*Ada.*: about .*Bo.*: Rude$/);
  t.match(await mo.command(`/history ${bo.id} moderation`), /Rude$/);
});

await t.test('days past the retention are deleted, and 0 keeps none', async (t) => {
  const files = [dayFile(8), dayFile(7), 'notes.txt'];
  const stateFolder = await scratch(t, Object.fromEntries(files.map((name) => [`logs/${name}`, ''])));
  const left = () => readdirSync(join(stateFolder, 'logs')).sort();
  await (await open(t, stateFolder, { log_days: 7 })).host.close();
  t.same(left(), [dayFile(7), dayFile(0), 'notes.txt']);
  const { ada, mo } = await open(t, stateFolder, { log_days: 0 });
  await ada.command('Hello');
  t.same(left(), ['notes.txt']);
  t.notMatch(JSON.stringify(ada.received), /logged here/);
  t.match(await mo.command('/log'), /keeps no log/);
});

await t.test('a file is read backwards in whole lines, whatever falls on the edge of a piece', async (t) => {
  const lines = Array.from({ length: 9000 }, (_, index) => `${index}${'é裁'.repeat(index % 90)}`);
  lines[4000] = '語'.repeat(400_000);
  const folder = await scratch(t, { log: `${lines.join('\n')}\n` });
  const pieces = [];
  for await (const piece of piecesFromEnd(join(folder, 'log'))) pieces.unshift(piece);
  t.ok(pieces.length > 3);
  t.ok(pieces.every((piece) => piece === '' || piece.endsWith('\n')));
  t.ok(pieces.join('') === `${lines.join('\n')}\n`);
});
