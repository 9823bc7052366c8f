import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { openReplay } from '#assize/screens/pages/replay/open-replay';
import { ReplayList } from '#assize/screens/pages/replay/replay-list';
import { startApp } from '../../../support/app.js';
import { demoText, said } from '../../../support/demo.js';
import { scratch } from '../../../support/files.js';

const TRIAL = demoText([
  [0, 'SC#Ada#%'],
  [1000, said('Good morning')],
  [600_000, 'LE#Key&Made of brass&key.png#%'],
  [600_000, 'HP#1#3#%'],
  [600_000, 'TI#0#2#%'],
  [600_000, 'TI#0#0#300000#%'],
  [600_000, 'CT#Bo#Back in five#%'],
  [900_000, said('The ~butler~ did it')],
  [1_200_000, said('Good night')],
]);

async function openTrial(t) {
  const folder = await scratch(t, { 'trial.demo': TRIAL });
  const app = await startApp(t);
  await openReplay(app.services, join(folder, 'trial.demo'));
  const { player } = app.services.tabs.active;
  await app.until(() => player.survey.finished && !player.buffering);
  app.key('space');
  return { app, player, folder };
}

t.test('search jumps to a line, with the evidence and penalties of that moment', async (t) => {
  const { app, player } = await openTrial(t);
  t.notOk(player.playing);
  app.key('/');
  await app.until(() => app.focused === 'Search the replay');
  app.type('butler did');
  t.notOk(app.has('Good night'));
  app.click('The butler did it');
  await app.until(() => !player.buffering);
  t.ok(player.position > 900_000 && player.position < 902_000);
  t.equal(app.find('Defence penalty bar').value, 3);
  app.click('OOC');
  t.equal(app.find('OOC log').value, 1);
  app.click('Log');
  t.equal(app.find('IC log').value, 3, 'two lines and the penalty');
  app.click('Evidence');
  t.ok(app.has('Key'));

  const bar = app.find('Position').area;
  app.click({ x: bar.x + bar.w / 4, y: bar.y + 10 });
  await app.until('No evidence');
  t.equal(app.find('Defence penalty bar').value, 10);
});

t.test('a case timer shows what was left at that moment', async (t) => {
  const { app, player } = await openTrial(t);
  t.notOk(app.has('Timer'));
  player.seek(690_000);
  await app.until(() => app.has('Timer'));
  t.equal(app.find('Timer').value, '03:30');
});

t.test('the window exports a range through another process', async (t) => {
  const { app, folder } = await openTrial(t);
  app.click('Export');
  await app.until('Save as');
  app.fill('Save as', join(folder, 'out.txt'));
  app.fill('From', 'soon');
  t.ok(app.find('Start export').disabled);
  app.fill('From', '14:00');
  app.click('Start export');
  await app.until('Saved out.txt', 120_000);
  t.equal(
    await readFile(join(folder, 'out.txt'), 'utf8'),
    '[15:00] Ada: The butler did it\n[20:00] Ada: Good night\n',
  );
});

t.test('a cancelled export leaves nothing', async (t) => {
  const { app, folder } = await openTrial(t);
  app.click('Export');
  await app.until('Save as');
  app.fill('Save as', join(folder, 'out.mp4'));
  app.click('Start export');
  await app.until(async () => (await readdir(folder)).length > 1, 120_000);
  app.click('Cancel export');
  await app.until(() => !app.has('Cancel export'), 120_000);
  t.same(await readdir(folder), ['trial.demo']);
  t.notOk(app.has('The export failed'));
});

t.test('the list shows sizes, names what is no demo, and deletes', async (t) => {
  const profile = await scratch(t, {
    'logs/Court/one.demo': TRIAL,
    'logs/Court/two.demo': 'x'.repeat(3000),
  });
  const app = await startApp(t, { profile });
  const list = new ReplayList(app.services);
  app.show((ui, area) => list.draw(ui, area));
  await app.until('Replays: 2 (4 KiB)');
  app.fill('Search replays', 'two');
  app.click(app.find('two', 'item'));
  await app.until(/two\.demo cannot be played: it is not a demo/);
  app.click('Dismiss');
  app.click('Delete replay');
  app.click('Delete');
  await app.until('Replays: 0 (0 KiB)');
  t.same(
    [existsSync(join(profile, 'logs/Court/one.demo')), existsSync(join(profile, 'logs/Court/two.demo'))],
    [true, false],
  );
});

t.test('the private box brings OOC back, and is unticked the next time', async (t) => {
  const { app, folder } = await openTrial(t);
  for (const [name, ticked] of [
    ['private.txt', true],
    ['public.txt', false],
  ]) {
    app.click('Export');
    await app.until('Save as');
    app.fill('Save as', join(folder, name));
    if (ticked) app.click('Include private chat and secrets');
    app.click('Start export');
    await app.until(`Saved ${name}`, 120_000);
    t.equal((await readFile(join(folder, name), 'utf8')).includes('Back in five'), ticked);
  }
});

t.test('the list saves a copy fit to share, and the recording stays whole', async (t) => {
  const profile = await scratch(t, { 'logs/Court/one.demo': TRIAL });
  const app = await startApp(t, { profile });
  const list = new ReplayList(app.services);
  app.show((ui, area) => list.draw(ui, area));
  await app.until('Save a copy fit to share');
  app.click('Save a copy fit to share');
  await app.until('Saved one - to share.demo');
  const copy = await readFile(join(profile, 'logs/Court/one - to share.demo'), 'utf8');
  t.match(copy, /Made of brass[^]*butler/);
  t.notMatch(copy, 'Back in five');
  t.equal(await readFile(join(profile, 'logs/Court/one.demo'), 'utf8'), TRIAL);
});
