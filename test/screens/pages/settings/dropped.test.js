import { readdir, readFile, symlink, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { charIniRef } from '#assize/content/asset-names';
import { PRACTICE_FOLDER } from '#assize/host/host';
import { openDropped } from '#assize/screens/pages/settings/dropped';
import { schema } from '#assize/client/settings/schema';
import { startApp } from '../../../support/app.js';
import { scratch, writeTree } from '../../../support/files.js';
import { zipOf } from './support.js';

const tree = async (folder) =>
  (await readdir(folder, { recursive: true })).map((it) => it.replaceAll('\\', '/')).sort();

t.test('a demo and a bundle play, and a pack goes to the set-up step', async (t) => {
  const app = await startApp(t);
  const { tabs, settings } = app.services;
  const demo = join(PRACTICE_FOLDER, 'trial.demo');
  const before = tabs.all.length;
  await openDropped(app.services, demo);
  await openDropped(
    app.services,
    await zipOf(t, 'case.zip', { 'replay.demo': await readFile(demo), 'evidence/a.png': '' }),
  );
  t.equal(tabs.all.length, before + 2);

  const pack = await zipOf(t, 'pack.ZIP', { 'characters/Ada/char.ini': '' });
  await openDropped(app.services, pack);
  t.ok(app.has(/Characters: 1/));
  app.click('Mount');
  t.same(settings.get(schema.content.mounts), [pack]);
});

t.test('a zipped theme is installed under its own name, however it is wrapped, and offered', async (t) => {
  const app = await startApp(t);
  const link = { 'Oak/link': { mode: 0o120777 } };
  const design = 'courtroom_design.ini';
  await openDropped(
    app.services,
    await zipOf(t, 'a.zip', { [`Oak/${design}`]: '', 'Oak/misc/x.png': '', 'Oak/link': '..' }, link),
  );
  app.click('Use this theme');
  t.equal(app.services.settings.get(schema.look.theme), 'Oak');
  await openDropped(app.services, await zipOf(t, 'Elm.zip', { [design]: '' }));
  await openDropped(app.services, await zipOf(t, 'b.zip', { [`v2/Ash/${design}`]: '', 'readme.txt': '' }));
  await openDropped(app.services, await zipOf(t, '...zip', { [design]: '' }));
  t.ok(app.has(/not a usable name/));
  t.same(await tree(join(app.profile, 'base', 'themes')), [
    ...['Ash', `Ash/${design}`, 'Elm', `Elm/${design}`],
    ...['Oak', `Oak/${design}`, 'Oak/misc', 'Oak/misc/x.png'],
  ]);
});

t.test(
  'a character is installed without its links, answers at once, and is replaced only when agreed',
  async (t) => {
    const root = await scratch(t, {
      'Ada/Char.INI': 'first',
      'Ada/old.png': '',
      'private/diary.txt': '',
      'new/ada/char.ini': 'second',
    });
    await symlink(join(root, 'private'), join(root, 'Ada', 'more'), 'junction');
    const app = await startApp(t);
    const base = join(app.profile, 'base');
    const library = app.services.assets.library();
    const ini = async () => (await library.loadText(charIniRef('ada')))?.text;
    t.equal(await ini(), undefined);
    await openDropped(app.services, join(root, 'Ada'));
    t.same(await tree(join(base, 'characters')), ['Ada', 'Ada/Char.INI', 'Ada/old.png']);
    t.equal(await ini(), 'first');

    for (const [answer, text] of [
      ['Cancel', 'first'],
      ['Replace', 'second'],
    ]) {
      const dropping = openDropped(app.services, join(root, 'new', 'ada'));
      await app.until('Replace the installed copy?');
      app.click(answer);
      await dropping;
      t.equal(await ini(), text);
    }
    t.same(await tree(base), ['characters', 'characters/ada', 'characters/ada/char.ini']);
  },
);

t.test('what cannot be used gets a notice, and nothing is written', async (t) => {
  const root = await scratch(t, {
    'a.rar': '',
    'broken.zip': 'no',
    'other.json': '[]',
    'photos/cat.png': '',
    'Big/char.ini': '',
  });
  await truncate(join(root, 'Big', 'char.ini'), 5 * 2 ** 20);
  const app = await startApp(t);
  const notices = {
    'a.rar': /^a.rar is not a demo/,
    photos: /^photos is not a demo/,
    'broken.zip': /^broken.zip could not be used/,
    'other.json': /^other.json is not a settings file/,
    Big: /char.ini is larger than 4 MiB/,
  };
  for (const [name, notice] of Object.entries(notices)) {
    await openDropped(app.services, join(root, name));
    t.ok(app.has(notice), name);
  }
  t.same(await tree(join(app.profile, 'base')), []);

  writeTree(root, { 'Ada/char.ini': '' });
  await symlink(join(root, 'photos'), join(app.profile, 'base', 'characters'), 'junction');
  await openDropped(app.services, join(root, 'Ada'));
  t.ok(app.has(/is a link/));
  t.same(await tree(join(root, 'photos')), ['cat.png']);
});
