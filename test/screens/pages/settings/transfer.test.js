import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import t from 'tap';
import { proxySetting, withoutLogin } from '#assize/client/settings/proxy-setting';
import { allSettings, schema } from '#assize/client/settings/schema';
import { openDropped } from '#assize/screens/pages/settings/dropped';
import { reviewEntries } from '#assize/screens/pages/settings/review';
import { windowActions } from '#assize/screens/shared/actions/window-actions';
import { allActions } from '../../../support/actions.js';
import { startApp } from '../../../support/app.js';
import { scratch } from '../../../support/files.js';
import { inSettings, pick, settingsFile } from './support.js';

const { proxyMode, proxyUrl, serverList } = schema.network;

t.test('an export has no password, and importing it restores the rest and keeps the password', async (t) => {
  const path = join(await scratch(t), 'mine.json');
  const app = await inSettings(t, 'Files and about');
  const { commands, settings } = app.services;
  const proxy = 'socks5://me:hunter2@127.0.0.1:9';
  settings.set(proxyUrl, proxy);
  settings.set(serverList, 'http://me:hunter2@127.0.0.1:9/@list');
  settings.set(schema.sound.music, 12);
  commands.bind(windowActions.quit, 'alt+f4');
  await app.until(() => settings.get(proxyUrl) !== proxy);
  app.click('Export');
  await app.until('File name');
  app.fill('File name', path);
  app.key('enter');
  await app.until(/Settings exported/);
  const exported = await readFile(path, 'utf8');
  t.notMatch(exported, 'hunter2');
  t.match(exported, '"http://127.0.0.1:9/@list"');

  settings.set(schema.sound.music, 99);
  settings.set(schema.sound.blips, 1);
  commands.bind(windowActions.quit, undefined);
  app.click(app.find('Import', 'button'));
  await pick(app, path);
  await app.until('Settings that mine.json changes: 2. Keys: 1.');
  app.click('Import');
  t.same(
    [schema.sound.music, schema.sound.blips, proxyUrl].map((it) => settings.get(it)),
    [12, 60, 'socks5://me:***@127.0.0.1:9'],
  );
  t.equal(await app.services.profile.passwords.get('proxy'), 'hunter2');
  t.equal(commands.chordOf(windowActions.quit), 'alt+f4');
});

t.test('an import names what is invalid, and redirects nothing unless told to', async (t) => {
  const entries = {
    'sound.music': 5,
    'sound.blips': 'loud',
    'sound.musik': 1,
    'network.proxyMode': 'manual',
    'network.proxyUrl': 'http://127.0.0.1:9',
    'network.serverList': 'http://127.0.0.1:9/list',
  };
  const path = join(await scratch(t, { 'theirs.json': `\ufeff${settingsFile(entries)}\r\n` }), 'theirs.json');
  const app = await startApp(t);
  const { settings } = app.services;
  const state = () => [schema.sound.music, proxyMode, serverList].map((it) => settings.get(it));

  await openDropped(app.services, path);
  t.ok(
    app.has(
      /Server list: "http:\/\/127.0.0.1:9\/list"[^]*sound.blips must be .* not "loud"[^]*"sound.musik"/,
    ),
  );
  app.click('Cancel');
  t.same(state(), [50, 'none', serverList.fallback]);
  await openDropped(app.services, path);
  app.click('Import');
  t.same(state(), [5, 'none', serverList.fallback]);
  await openDropped(app.services, path);
  app.click('Import with these');
  t.same(state(), [5, 'manual', 'http://127.0.0.1:9/list']);
});

t.test('mistakes in a hand-edited file are named at launch and left in it', async (t) => {
  const entries = { 'look.scale': 9000, 'look.palette': ' Light', 'key.shell.quit': 'Ctrl + Q' };
  const profile = await scratch(t, { 'settings.json': settingsFile(entries) });
  const app = await startApp(t, { profile });
  const { settings } = app.services;
  t.ok(app.has(/look.scale must be a whole number from 75 to 300, not 9000.\nkey.shell.quit must be a key/));
  t.same([settings.get(schema.look.scale), settings.get(schema.look.palette)], [100, 'light']);
  settings.store.set(proxyMode.key, 'manuel');
  t.equal(proxySetting(settings).mode, 'manual', 'a mistyped proxy mode fails closed');
  await app.close();
  t.match(JSON.parse(await readFile(join(profile, 'settings.json'), 'utf8')).entries, entries);
});

t.test('every entry is either used or named, and no login survives', async (t) => {
  const keys = fc.oneof(fc.constantFrom(...allSettings.map(({ key }) => key), 'key.shell.quit'), fc.string());
  const accounted = fc.property(fc.array(fc.tuple(keys, fc.jsonValue())), (pairs) => {
    const entries = new Map(pairs);
    const { values, chords, problems } = reviewEntries(entries, allActions);
    return values.size + chords.size + problems.length === entries.size;
  });
  const stripped = fc.property(
    fc.string(),
    (password) => withoutLogin(`http://me:${password}@host:1`) === 'http://host:1',
  );
  for (const property of [accounted, stripped]) t.doesNotThrow(() => fc.assert(property, { seed: 6 }));
});
