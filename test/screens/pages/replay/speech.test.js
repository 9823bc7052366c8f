import { join } from 'node:path';
import t from 'tap';
import { openReplay } from '#assize/screens/pages/replay/open-replay';
import { startApp } from '../../../support/app.js';
import { demoText, said } from '../../../support/demo.js';
import { scratch } from '../../../support/files.js';
import { listenTo } from '../../../support/listening.js';

t.test('while everything is spoken, so is a replay', async (t) => {
  const trial = demoText([
    [0, 'SC#Ada#%'],
    [0, said('The ~butler~', { shout: { kind: 'objection', file: '' } })],
    [100, 'CT#Bo#Surely not#%'],
  ]);
  const folder = await scratch(t, { 'trial.demo': trial });
  const app = await startApp(t);
  const { hear } = await listenTo(app);
  await openReplay(app.services, join(folder, 'trial.demo'));
  t.equal(await hear(/butler/), 'Ada: OBJECTION! Ada: The butler');
  t.equal(await hear(/Surely/), 'OOC, Bo: Surely not');
});
