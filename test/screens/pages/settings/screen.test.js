import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import t from 'tap';
import { allSettings, schema } from '#assize/client/settings/schema';
import { charIconRef } from '#assize/content/asset-names';
import { windowActions } from '#assize/screens/shared/actions/window-actions';
import { stageSettings } from '#assize/screens/shared/stage/stage-settings';
import { assetServer } from '../../../support/asset-server.js';
import { scratch } from '../../../support/files.js';
import { png } from '../../../support/pictures.js';
import { inSettings, pick } from './support.js';

const PLAIN = { button: 'left', ctrl: false, alt: false, shift: false };

t.test('every setting has a valid default and is found by its label', async (t) => {
  const app = await inSettings(t);
  const lost = allSettings.filter(({ label, key }) => {
    app.fill('Search settings', `${label} ${key}`);
    return !app.has(label, 'text');
  });
  t.same(lost, []);
  t.same(
    allSettings.map((it) => it.parse(it.fallback)),
    allSettings.map((it) => it.fallback),
  );
  app.fill('Search settings', 'zebra');
  t.ok(app.has('No setting matches'));
});

t.test('a change applies at once, is saved, and can be reset', async (t) => {
  const app = await inSettings(t, 'Courtroom');
  const { settings } = app.services;
  app.fill('Search settings', 'stickers');
  t.notOk(app.has('Reset Show stickers'));
  app.click('Show stickers');
  t.equal(stageSettings(settings).stickers, false);
  await settings.store.flush();
  t.match(await readFile(join(app.profile, 'settings.json'), 'utf8'), '"stage.stickers": false');
  app.click('Reset Show stickers');
  t.equal(stageSettings(settings).stickers, true);

  const dark = app.ui.theme.color.window;
  app.click('Appearance');
  app.click('Colours');
  app.click('Light');
  t.not(app.ui.theme.color.window, dark);
});

t.test('typed values count once they are finished, however the field is left', async (t) => {
  const app = await inSettings(t, 'Courtroom');
  const { settings } = app.services;
  const delay = () => settings.get(schema.stage.textDelay);
  app.fill('Delay between letters', '17');
  t.equal(delay(), 40);
  app.key('enter');
  t.equal(delay(), 17);
  app.fill('Delay between letters', ' 23 ms');
  app.key('tab');
  t.equal(delay(), 23);
  app.fill('Delay between letters', '900');
  app.key('enter');
  t.ok(app.has(/whole number from 0 to 200, not 900/));
  t.equal(app.find('Delay between letters', 'field').value, '23');
  app.fill('Delay between letters', '31');
  app.click('Player');
  t.equal(delay(), 31);
  app.fill('Callwords', ' Vesper \n\nyour honour');
  app.key('escape');
  t.notOk(app.has('Search settings'));
  t.same(settings.get(schema.player.callwords), ['Vesper', 'your honour']);
});

t.test('the interface keeps its size until its slider is let go', async (t) => {
  const app = await inSettings(t, 'Appearance');
  const scale = () => app.services.settings.get(schema.look.scale);
  const at = app.hover(app.find('Interface size', 'slider'));
  app.send({ type: 'down', ...at, ...PLAIN }, { type: 'move', x: at.x + 500, y: at.y });
  t.equal(scale(), 100);
  t.equal(app.find('Interface size', 'field').value, '300');
  app.send({ type: 'up', x: at.x + 500, y: at.y, ...PLAIN });
  t.equal(scale(), 300);
  app.key('left');
  t.equal(scale(), 295);
});

t.test('it can be used by keyboard alone, and is still when left alone', async (t) => {
  const app = await inSettings(t);
  app.type('no flashes');
  for (let presses = 0; presses < 5 && app.focused !== 'No flashes'; presses++) app.key('tab');
  app.key('space');
  t.equal(app.services.settings.get(schema.access.noFlashes), true);
  app.frame();
  t.equal(app.ui.nextFrame, Infinity);
});

t.test('themes, subthemes and output devices are chosen from what is there', async (t) => {
  const base = await scratch(t, {
    'themes/Oak/courtroom_design.ini': 'courtroom=0,0,714,668',
    'themes/Oak/Night/courtroom_design.ini': '',
  });
  const audioDevices = { names: () => ['Headset'], open: () => undefined };
  const app = await inSettings(t, 'Appearance', { bases: [base], audioDevices });
  const choose = async (label, option) => {
    await app.until(() => app.find(label, 'button').value);
    app.click(label);
    app.click(await app.until(option));
  };
  await choose('AO2 theme', 'Oak');
  await choose('Subtheme', 'Night');
  app.click('Sound');
  await choose('Output device', 'Headset');
  const chosen = [schema.look.theme, schema.look.subtheme, schema.sound.device];
  t.same(
    chosen.map((it) => app.services.settings.get(it)),
    ['Oak', 'Night', 'Headset'],
  );
});

t.test('the format order decides the first request, and the cache can be cleared', async (t) => {
  const site = await assetServer(t, { 'characters/ada/char_icon.apng': await png(4, 4) });
  const app = await inSettings(t);
  const { assets } = app.services;
  app.type('formats.icon');
  app.click('.gif');
  app.click('.apng');
  app.click('1 .gif');
  const library = assets.library();
  library.setOrigin(site.origin, 'any');
  await library.load(charIconRef('ada'));
  t.same(site.requests, ['characters/ada/char_icon.apng']);

  await app.until(() => assets.diagnostics().diskBytes > 0);
  app.click('Content');
  t.ok(app.has(/^In use: [\d.]+ MiB$/));
  app.click('Clear');
  await app.until('The cache is empty.');
  t.equal(assets.diagnostics().diskBytes, 0);
});

t.test('mounts are scanned and corrected before they are added, then reordered and removed', async (t) => {
  const root = await scratch(t, {
    'one/characters/Ada/char.ini': '',
    'one/characters/Bo/a.png': '',
    'game/base/background/hall/wit.png': '',
    'photos/cat.png': '',
  });
  const app = await inSettings(t, 'Content');
  const mounts = () => app.services.settings.get(schema.content.mounts);
  const [one, base] = [join(root, 'one'), join(root, 'game', 'base')];
  const add = async (path, report) => {
    app.click(app.find('Add', 'button'));
    await pick(app, path);
    await app.until(report);
  };

  await add(join(one, 'characters'), /inside the base[^]*Characters: 2[^]*of 2 checked: Bo/);
  t.same(mounts(), []);
  app.click('Mount');
  await add(join(root, 'photos'), /holds none of the folders/);
  app.click('OK');
  await add(join(root, 'game'), /base is inside[^]*Backgrounds: 1/);
  app.click('Mount');
  t.same(mounts(), [one, base]);
  app.click('Move base up');
  t.same(app.services.assets.mounts.slice(0, 2), [base, one]);
  app.click('Remove one');
  t.same(mounts(), [base]);
});

t.test('an unusable proxy is an error, and a password is hidden', async (t) => {
  const app = await inSettings(t, 'Network');
  await app.until('Connections go direct.');
  app.click('Proxy');
  app.click('Manual');
  await app.until(/Nothing can connect: .*no address/);
  app.fill('Proxy address', 'ftp://127.0.0.1:9');
  app.key('enter');
  await app.until(/Nothing can connect: the proxy must be/);
  app.fill('Proxy address', 'socks5://me:hunter2@127.0.0.1:9');
  app.key('tab');
  await app.until('Connections go through 127.0.0.1:9.');
  t.notMatch(JSON.stringify(app.ui.widgets), 'hunter2');
});

t.test('keys are captured, moved between actions and reset', async (t) => {
  const app = await inSettings(t);
  const { commands, settings } = app.services;
  const keys = () => [windowActions.mute, windowActions.quit].map((it) => commands.chordOf(it));
  app.type('shell.mute');
  app.click('Ctrl+Shift+M');
  app.key('ctrl+v');
  t.ok(app.has(/needed for typing/));
  app.key('ctrl+q');
  await app.until(/belongs to “Quit”/);
  t.equal(app.record.quits, 0);
  app.click('Move it here');
  t.same(keys(), ['ctrl+q', '']);

  app.click('Ctrl+Q');
  app.screen.input({ type: 'key', key: 'j', ...PLAIN });
  app.type('j');
  t.equal(app.find('Search settings').value, 'shell.mute', 'the letter is not typed');
  t.same(keys(), ['j', '']);
  app.click('Reset Mute everything');
  t.same(keys(), ['ctrl+shift+m', '']);

  commands.bind(windowActions.quit, 'ctrl+shift+m');
  t.ok(app.has('This is also the key for “Quit”.'));
  app.click('Keys');
  app.click('Reset all keys');
  app.click('Reset');
  t.same(keys(), ['ctrl+shift+m', 'ctrl+q']);

  app.fill('Search settings', 'shell.mute');
  app.click('Ctrl+Shift+M');
  app.key('ctrl+alt+u');
  app.frame();
  app.click('Close');
  app.key('ctrl+alt+u');
  t.equal(settings.get(schema.sound.muted), true);
});

t.test('the last page opens folders and gives the version', async (t) => {
  const app = await inSettings(t, 'Files and about');
  await app.until(/^Version \d+\.\d+/);
  app.click('Open logs');
  await app.until(() => app.record.opened.length > 0);
  t.same(app.record.opened, [pathToFileURL(join(app.profile, 'logs')).href]);
});
