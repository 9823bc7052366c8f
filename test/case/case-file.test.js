import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import t from 'tap';
import { ZipFile } from 'yazl';
import { AssetEngine } from '#assize/assets/engine';
import { newCase } from '#assize/case/case';
import { caseLibrary, loadCast } from '#assize/client/cases/case-art';
import { CaseFile, OutsideEdit } from '#assize/client/cases/case-file';
import { looksLikeCase, openCase } from '#assize/client/cases/open-case';
import { Network } from '#assize/net/network';
import { scratch } from '../support/files.js';

const FILES = {
  'Case.toml': '# kept\r\ntitle = "Pie"\r\ncast = ["Zoé", "Clover", "Nobody"]\r\n',
  'Characters/Zoé/char.ini': '[Options]\nside = jud',
};
const under = (folder) =>
  Object.fromEntries(Object.entries(FILES).map(([name, text]) => [`${folder}/${name}`, text]));

function zipOf(files) {
  const zip = new ZipFile();
  for (const [name, text] of Object.entries(files)) zip.addBuffer(Buffer.from(text), name);
  zip.end();
  return buffer(zip.outputStream);
}

for (const given of ['pie', 'pie/Case.toml', 'pie.zip', 'wrapped.zip']) {
  t.test(`${given} is saved and duplicated with its art`, async (t) => {
    const root = await scratch(t, {
      ...under('pie'),
      'pie.zip': zipOf(FILES),
      'wrapped.zip': zipOf(under('The Pie')),
    });
    const engine = new AssetEngine({ network: new Network() });
    t.teardown(() => engine.close());
    t.ok(await looksLikeCase(join(root, given)));
    const file = await CaseFile.open(join(root, given));
    await Promise.all(['a', 'ab', 'abc'].map((summary) => file.save({ ...file.value, summary })));
    const copy = await file.duplicate(join(root, 'mine'), 'Pie: two?');
    await Promise.all([file.close(), copy.close()]);

    for (const [path, title] of [
      [join(root, given), 'Pie'],
      [copy.path, 'Pie: two?'],
    ]) {
      const opened = await openCase(path);
      t.match(opened.text, `# kept\r\ntitle = "${title}"\r\nsummary = "abc"\r\n`);
      const cast = await loadCast(caseLibrary(engine, opened), opened.value);
      t.same([[...cast.keys()], cast.get('Zoé').side], [['Zoé', 'Clover'], 'jud']);
    }
  });
}

t.test('an outside edit is noticed, and never saved over', async (t) => {
  const file = await CaseFile.create(await scratch(t), newCase({ title: 'Pie' }));
  t.teardown(() => file.close());
  await file.save({ ...file.value, author: 'Me' });
  const alive = setInterval(() => undefined, 1000);
  const noticed = new Promise((resolve) => file.watch(resolve));
  writeFileSync(file.path, 'title = ');
  await noticed;
  clearInterval(alive);
  await t.rejects(file.reload(), /case\.toml:1: title: /);
  await t.rejects(file.save({ ...file.value, author: 'You' }), { constructor: OutsideEdit });
  t.equal(readFileSync(file.path, 'utf8'), 'title = ');
  writeFileSync(file.path, 'title = "Tart"');
  await file.save({ ...(await file.reload()), author: 'You' });
  t.equal(readFileSync(file.path, 'utf8'), 'title = "Tart"\nauthor = "You"\n');
});

t.test('what is no case says why', async (t) => {
  const root = await scratch(t, {
    'base/room.toml': 'rows = []',
    'two/a.toml': '',
    'two/b.toml': '',
    'old.toml': Buffer.from([0x61, 0xe9]),
    'x.zip': zipOf({ 'replay.demo': '' }),
  });
  await t.rejects(openCase(join(root, 'two')), /several TOML files/);
  await t.rejects(openCase(join(root, 'old.toml')), /not UTF-8/);
  await t.rejects(openCase(join(root, 'gone')), /no such file/);
  for (const name of ['x.zip', 'base']) t.notOk(await looksLikeCase(join(root, name)), name);
});
