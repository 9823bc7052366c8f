import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { holdName, renameDemo } from '#assize/client/replay/saved-demo';
import { ExportDialog } from '#assize/screens/pages/replay/export-dialog';
import { openReplay } from '#assize/screens/pages/replay/open-replay';
import { ReplayList } from '#assize/screens/pages/replay/replay-list';
import { startApp } from '../../../support/app.js';
import { SOUP_CASE } from '../../../support/case.js';
import { demoText, said } from '../../../support/demo.js';
import { scratch } from '../../../support/files.js';
import { layoutFaults } from '../../../support/layout.js';

const TRIAL = demoText([
  [0, 'SC#Ada#%'],
  [1000, said('A')],
  [900_000, said('Oops')],
  [1_200_000, said('B')],
]);

async function exported(app, path) {
  app.fill('Save as', path);
  app.click('Start export');
  await app.until('Saved out.txt', 120_000);
  return readFile(path, 'utf8');
}

t.test('the dialog cuts a line and skips silences', async (t) => {
  const folder = await scratch(t, { 'trial.demo': TRIAL });
  const app = await startApp(t);
  await openReplay(app.services, join(folder, 'trial.demo'));
  await app.until(() => app.services.tabs.active.player.survey.finished);
  app.click('Export');
  await app.until('Cut lines');
  app.click('Skip silences');
  app.click('Cut lines');
  app.click(await app.until('Ada: Oops'));
  t.same(layoutFaults(app), []);
  app.click('Done');
  await app.until('Lines cut: 1');
  t.same(layoutFaults(app), []);
  t.equal(await exported(app, join(folder, 'out.txt')), '[0:01] Ada: A\n[0:03] Ada: B\n');
});

t.test('the dialog films a case', async (t) => {
  const folder = await scratch(t, { 'case.toml': SOUP_CASE });
  const app = await startApp(t);
  new ExportDialog(app.services).open({ path: join(folder, 'case.toml'), title: 'The Soup' });
  app.click(await app.until('Press every statement'));
  t.same(layoutFaults(app), []);
  t.match(await exported(app, join(folder, 'out.txt')), 'Cook: Never ever.');
});

t.test('a replay is named, and no name can make it look fit to share', async (t) => {
  const profile = await scratch(t, {
    'logs/Court/one.demo': TRIAL,
    'logs/Court/Pie.demo': TRIAL,
    'logs/Court/two - to share.demo': TRIAL,
  });
  const folder = join(profile, 'logs/Court');
  const app = await startApp(t, { profile });
  const list = new ReplayList(app.services);
  app.show((ui, area) => list.draw(ui, area));
  await app.until(/^Replays: 3/);
  app.fill('Search replays', 'one');
  app.click('Name this replay');
  app.fill('Name', '../Pie - to share');
  app.click('Rename');
  await app.until(/^Replays: 0/);
  await renameDemo(join(folder, 'two - to share.demo'), 'Tart');
  t.teardown(holdName(join(folder, 'Pie.demo')));
  await t.rejects(renameDemo(join(folder, 'Pie.demo'), 'Live'), /still being recorded/);
  t.same((await readdir(folder)).sort(), ['Pie (2).demo', 'Pie.demo', 'Tart - to share.demo']);
});
