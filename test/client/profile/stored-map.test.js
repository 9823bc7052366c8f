import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { StoredMap } from '#assize/client/profile/stored-map';

async function open(path) {
  const problems = [];
  const store = new StoredMap(path, { changed() {}, problem: (text) => problems.push(text) });
  await store.ready;
  return Object.assign(store, { problems });
}

t.test('two copies keep each other’s changes, in a file for its owner alone', async (t) => {
  const path = join(t.testdir(), 'new', 'settings.json');
  const [one, other] = [await open(path), await open(path)];
  one.set('a', 1);
  one.set('gone', 1);
  other.set('b', [2]);
  await Promise.all([one.flush(), other.flush()]);
  one.set('gone', undefined);
  await one.flush();
  t.same(JSON.parse(await readFile(path, 'utf8')), { version: 1, entries: { a: 1, b: [2] } });
  t.same(one.get('b'), [2]);
  t.equal((await stat(path)).mode & 0o777, 0o600, { skip: process.platform === 'win32' && 'no modes' });
});

t.test('a file saved by Notepad reads the same', async (t) => {
  const folder = t.testdir({ 'a.json': '\ufeff{\r\n"version": 1,\r\n"entries": {"name": "Zoé"}}\r\n\r\n' });
  t.equal((await open(join(folder, 'a.json'))).get('name'), 'Zoé');
});

t.test('an unreadable or newer file is set aside and reported', async (t) => {
  for (const content of ['{"version": 1, "entr', '{"version": 2, "entries": {}}', 'null']) {
    const folder = t.testdir({ 'a.json': content });
    const store = await open(join(folder, 'a.json'));
    store.set('a', 1);
    await store.flush();
    const aside = (await readdir(folder)).find((name) => name.includes('unreadable'));
    t.equal(await readFile(join(folder, aside), 'utf8'), content);
    t.match(store.problems, [/could not be read/]);
  }
});

t.test('when saving fails the change is kept, and saved once it can be', async (t) => {
  const folder = t.testdir({ blocked: 'a file where the folder should be' });
  const path = join(folder, 'blocked', 'a.json');
  const store = await open(path);
  store.set('a', 1);
  await store.flush();
  t.match(store.problems.at(-1), /cannot be saved/);
  t.testdir({ blocked: {} });
  await writeFile(path, '{"version": 1, "entries": {"b": 2}}');
  await store.flush();
  t.same(Object.fromEntries((await open(path)).entries), { a: 1, b: 2 });
});
