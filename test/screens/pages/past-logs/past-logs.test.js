import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { phrasePattern } from '#assize/screens/shared/log/log-line';
import { MOST_HITS, PastSearch } from '#assize/client/files/past-logs';
import { icRecord, oocRecord } from '#assize/client/visit/log/log-format';
import { startApp } from '../../../support/app.js';

const records = (texts) => texts.map((text) => oocRecord({ at: 1e12, name: 'Bo', text })).join('');
const filler = (count) => Array.from({ length: count }, (_, index) => `filler ${index}`);

function search(folder, query) {
  let running;
  const promise = new Promise((resolve) => {
    running = new PastSearch(folder, phrasePattern(query), () => running.finished && resolve(running));
  });
  return Object.assign(promise, { running });
}

t.test('a result from any server opens among its neighbours', async (t) => {
  const app = await startApp(t);
  const save = async (server, name, texts) => {
    const folder = join(app.services.profile.folders.logs, server);
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, name), records(texts));
  };
  await save('North', '2026-01-01 10-00-00 UTC.log', [
    ...filler(2000),
    'before',
    'the Clock was slow',
    'after',
    ...filler(2000),
  ]);
  await save('South', '2026-02-01 10-00-00 UTC.log', ['a clock struck']);
  await save('South', '2026-02-01 10-00-00 UTC.demo', ['a clock in a demo']);

  app.key('ctrl+shift+f');
  await app.until('Search every server');
  app.type('clock');
  await app.until('Found: 2');
  t.strictSame(
    app.all(/clock/i, 'item').map(({ label }) => label),
    ['Bo: a clock struck', 'Bo: the Clock was slow'],
  );
  app.key('down', 'enter');
  await app.until('Bo: before');
  t.ok(app.has('Bo: after'));
  t.ok(app.has(/^North /));
  t.equal(app.focused, 'Past log');
  app.key('escape');
  app.fill('Search every server', 'GMT');
  await app.until('No log has those words');
});

t.test('a phrase is found across markup, which OOC lines keep', async (t) => {
  const said = { at: 1e12, action: 'says', showname: 'Bo', character: 'Bo', text: '~~It was ~you~!' };
  const folder = t.testdir({ North: { 'a.log': icRecord(said) + records(['was you ~ really']) } });
  const { hits } = await search(folder, 'was you');
  t.strictSame(
    hits.map(({ text }) => text),
    ['Bo: It was you!', 'Bo: was you ~ really'],
  );
});

t.test('a long file is read between turns of the event loop', async (t) => {
  const folder = t.testdir({
    North: { 'a.log': `\uFEFF${records(['first needle', ...filler(50_000), 'last needle'])}` },
  });
  const searching = search(folder, 'needle');
  let turns = 0;
  while (!searching.running.finished) {
    await new Promise(setImmediate);
    if (searching.running.hits.length === 1) turns++;
  }
  t.match((await searching).hits, [{ text: 'Bo: first needle', at: 1e12, ooc: true }, { lineIndex: 50_001 }]);
  t.ok(turns > 20, 'the loop turned between the first line and the last');
  t.equal((await search(folder, 'filler')).hits.length, MOST_HITS);

  const cancelled = search(folder, 'needle');
  cancelled.running.cancel();
  t.strictSame((await cancelled).hits, []);
  t.match(await search(join(folder, 'absent'), 'needle'), { hits: { length: 0 }, unreadable: 0 });
});
