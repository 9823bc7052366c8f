import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { listFolder } from '#assize/client/files/listing';
import { pickFile, pickFolder, pickSavePath } from '#assize/screens/shared/files/pick';
import { startApp } from '../../../support/app.js';
import { scratch } from '../../../support/files.js';

const TREE = {
  'cases/one.demo': '',
  'case 10.DEMO': '',
  'case 2.demo': '',
  'notes.txt': '',
  '.hidden.demo': '',
};

async function browse(t, picker, request) {
  const [app, root] = await Promise.all([startApp(t), scratch(t, TREE)]);
  const picked = picker(app.services, { title: 'Pick', start: root, ...request });
  await app.until('cases');
  const files = () => app.all(/./, 'item').flatMap(({ id, label }) => (id.includes('/Files/') ? label : []));
  return { app, root, picked, files };
}

t.test('lists folders first, then files of the kind asked for, in natural order', async (t) => {
  const { app, root, picked, files } = await browse(t, pickFile, { extensions: ['.demo'] });
  t.strictSame(files(), ['cases', 'case 2.demo', 'case 10.DEMO']);
  t.ok(app.find('Open', 'button').disabled);
  app.click('Show hidden files');
  t.ok(app.has('.hidden.demo'));
  app.click('cases', { count: 2 });
  app.click(await app.until('one.demo'));
  app.click('Open');
  t.equal(await picked, join(root, 'cases', 'one.demo'));
  t.notOk(app.has('Pick'));

  void pickFile(app.services, { title: 'Again', extensions: ['.demo'] });
  t.ok(await app.until('one.demo'), 'the next dialog opens where the last one ended');
});

t.test('works by keyboard alone', async (t) => {
  const { app, root, picked } = await browse(t, pickFile, { extensions: ['.demo'] });
  app.key('enter');
  await app.until('one.demo');
  app.key('alt+up');
  await app.until('cases');
  app.type('demo');
  app.key('down', 'enter');
  t.equal(await picked, join(root, 'case 10.DEMO'));
});

t.test('a typed path may be quoted, and a wrong one is explained', async (t) => {
  const { app, root, picked } = await browse(t, pickFile, { extensions: ['.demo'] });
  const enter = (path) => (app.fill('Path', path), app.key('enter'));
  enter('nowhere');
  t.ok(await app.until(/^Nothing is at .*nowhere/));
  enter('notes.txt');
  t.ok(await app.until('Choose a file that ends in .demo.'));
  enter(` "${join(root, 'case 2.demo')}" `);
  t.equal(await picked, join(root, 'case 2.demo'));
});

t.test('a path typed as soon as the dialog opens is followed', async (t) => {
  const { app, root, picked } = await browse(t, pickFile, { extensions: ['.demo'] });
  app.type('cases/');
  app.type('one.demo');
  app.key('enter');
  t.equal(await picked, join(root, 'cases', 'one.demo'));
});

t.test('picks the selected folder, or else the one it is in; Escape picks nothing', async (t) => {
  const { app, root, picked, files } = await browse(t, pickFolder);
  t.strictSame(files(), ['cases']);
  app.click('cases');
  app.click('Choose');
  t.equal(await picked, join(root, 'cases'));

  const here = pickFolder(app.services, { title: 'Here', start: join(root, 'not', 'made') });
  await app.until('cases');
  app.click('Choose');
  t.equal(await here, root);

  const none = pickFolder(app.services, { title: 'None', start: root });
  await app.until('Home');
  app.key('escape');
  t.equal(await none, undefined);
});

t.test('saving adds the extension, and asks before replacing a file', async (t) => {
  const { app, root, picked } = await browse(t, pickSavePath, { name: 'case 2', extensions: ['.demo'] });
  app.key('enter');
  await app.until('Replace the file?');
  app.key('enter');
  t.ok(app.has('File name') && !app.has('Replace'), 'Enter declines');
  app.fill('File name', 'missing/new');
  app.key('enter');
  t.ok(await app.until(/^There is no folder/));
  app.click('case 2.demo');
  app.click('Save');
  app.click(await app.until('Replace'));
  t.equal(await picked, join(root, 'case 2.demo'));
});

t.test('a large folder is read over many turns of the event loop, with links followed', async (t) => {
  const names = Array.from({ length: 1500 }, (_, index) => `file ${index}`);
  const root = await scratch(t, Object.fromEntries(names.map((name) => [name, ''])));
  await symlink(root, join(root, 'link'), 'dir');
  let [turns, reading] = [0, true];
  const turn = () => reading && (turns++, setImmediate(turn));
  turn();
  const entries = await listFolder(root, new AbortController().signal);
  reading = false;
  t.strictSame(
    entries.map(({ name }) => name),
    ['link', ...names],
  );
  t.ok(turns >= 10, `${turns} turns`);
});
