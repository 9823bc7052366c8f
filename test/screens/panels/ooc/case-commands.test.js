import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { parseCaseIni } from '#assize/content/case-ini';
import { inCourt } from '../../../support/courtroom.js';
import { scratch } from '../../../support/files.js';
import { TestClient } from '../../../support/host.js';

const CASE = `[General]\nauthor=Ada\ncmdoc=notes\ndoc=https://example.org/doc\nstatus=casing
[0]\nname=Knife\ndescription=Sharp\nimage=k.png\n[1]\nname=Will\ndescription=Signed\nimage=w.png`;

async function typing(t) {
  const bases = [await scratch(t, { 'cases/Manor.ini': CASE })];
  const { app, host, context } = await inCourt(t, { bases });
  const { court } = context.visit;
  const other = await TestClient.join(host.address, 'Clover');
  const type = (line) => {
    app.key('ctrl+o');
    app.type(line);
    app.key('enter');
  };
  const told = (pattern) => app.until(() => court.logs.ooc.some(({ text }) => pattern.test(text)));
  return { app, court, other, type, told, folder: join(app.services.profile.folders.data, 'cases') };
}

t.test("a base's case replaces the evidence, and is saved again with its documents", async (t) => {
  const { app, court, other, type, told, folder } = await typing(t);
  for (const name of ['Old', 'Knife']) other.send({ type: 'PE', item: { name, description: '', image: '' } });
  await app.until(() => court.session.evidence.length === 2);
  type('/cm');
  type('/load_case manor');
  app.click(await app.until('Replace'));
  await told(/Loaded manor, by Ada/);
  const { items } = (await other.drain()).findLast((packet) => packet.type === 'LE');
  t.strictSame(items, parseCaseIni(CASE).evidence);
  t.match(await other.command('/doc'), 'https://example.org/doc');
  t.equal(court.session.areas[0].status, 'CASING');

  type('/save_case Manor recess');
  app.click(await app.until('Replace'));
  await told(/^Saved/);
  const saved = parseCaseIni(await readFile(join(folder, 'Manor.ini'), 'utf8'));
  t.strictSame(saved, { ...parseCaseIni(CASE), author: 'Vesper', status: 'recess' });
  t.notMatch(JSON.stringify(other.received), /_case/);
});

t.test('an unknown name lists the cases, and no name leaves the folder', async (t) => {
  const { app, type, told } = await typing(t);
  type('/load_case nothing');
  await told(/Your cases: Manor$/);
  type('/save_case ../escape');
  await told(/cannot be the name of a file/);
  t.notMatch((await readdir(app.profile, { recursive: true })).join(), /escape/);
});
