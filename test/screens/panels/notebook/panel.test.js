import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import t from 'tap';
import { Notebook } from '#assize/client/notebook/notebook';
import { StoredMap } from '#assize/client/profile/stored-map';
import { scratch } from '../../../support/files.js';
import { panelFaults } from '../../../support/layout.js';
import { withCompany } from '../../../support/lists.js';
import { inThemedCourt } from '../../../support/theme.js';

const rows = (app) =>
  app
    .all(/./, 'item')
    .filter(({ id }) => id.includes('/Notes/'))
    .map(({ label }) => label);
const storeAt = (path) => new StoredMap(path, { changed() {}, problem: t.fail });

t.test(
  'lines and evidence are pinned, written on and found, and are on disk without a clean exit',
  async (t) => {
    const { app, host, other, context, features } = await withCompany(t, 'log');
    t.notOk(app.has('Notebook', 'tab'), 'there is no tab before there is a note');
    other.say('I was at the ~café~.');
    app.click(await app.until('Marlow: I was at the café.'), { button: 'right' });
    app.click('Pin to the notebook');
    await app.until(() => !context.visit.court.logs.ic.at(-1).queued);
    app.key('alt+shift+b');
    t.ok(app.has('Your notebook already has that.'), 'the key pins the same line');
    other.send({ type: 'PE', item: { name: 'Receipt', description: 'Dated Friday.', image: 'key.png' } });
    await app.until(() => context.visit.court.session.evidence.length === 1);
    features.panels.evidence.desk.pin(context.visit.court.session.evidence[0]);
    app.skipped += 60_000;

    app.key('alt+b');
    app.type('CAFE');
    t.same(rows(app), ['Marlow: I was at the café.']);
    app.key('enter');
    app.type('It shuts on Fridays, zzyzx');
    t.same(panelFaults(app, features.panels.notebook), []);
    app.click('Back to the notes');
    app.fill('Search the notebook', 'friday');
    t.same(rows(app), ['Receipt', 'Marlow: I was at the café.']);
    t.same(panelFaults(app, features.panels.notebook), []);

    await app.until(() => app.services.profile.store('notebook').saved);
    const store = storeAt(join(app.profile, 'notebook.json'));
    await store.ready;
    t.match(new Notebook(store, new URL(host.address).host).all, [
      { kind: 'evidence', title: 'Receipt', text: 'Dated Friday.' },
      { kind: 'line', title: 'Marlow', note: 'It shuts on Fridays, zzyzx' },
    ]);
    t.same(new Notebook(store, 'elsewhere:1').all, []);

    await app.close();
    const holders = [];
    for (const file of await readdir(app.profile, { recursive: true, withFileTypes: true }))
      if (file.isFile() && (await readFile(join(file.parentPath, file.name))).includes('zzyzx'))
        holders.push(file.name);
    t.same(holders, ['notebook.json'], 'no log, demo or settings file has it, so no export can');
  },
);

t.test('two windows keep each other’s notes, even when both rewrite the same one', async (t) => {
  const path = join(await scratch(t), 'notebook.json');
  const stores = [storeAt(path), storeAt(path)];
  const [one, two] = stores.map((store) => new Notebook(store, 'court:1'));
  one.write(one.blank(), 'Shared');
  await stores[0].flush();
  await two.refresh();
  one.write(one.all[0], 'Shared, by one');
  two.write(two.all[0], 'Shared, by two');
  two.write(two.write(two.blank(), 'Never mind'), ' ');
  await Promise.all(stores.map((store) => store.flush()));
  await one.refresh();
  t.same(one.all.map(({ note }) => note).sort(), ['Shared, by one', 'Shared, by two']);
});

t.test('under an AO2 theme a note is written and deleted in the drawer', async (t) => {
  const { app, context } = await inThemedCourt(t);
  app.key('alt+b');
  app.click('New note');
  app.type('Ask about the key');
  app.key('escape');
  app.click(app.find('Ask about the key', 'item'), { button: 'right' });
  app.click('Delete');
  app.click('Delete');
  t.same(context.notebook.all, []);
});
