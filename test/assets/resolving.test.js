import { readFileSync, readdirSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import {
  backgroundRef,
  charIconRef,
  charIniRef,
  preanimRef,
  sfxRef,
  spriteRef,
} from '#assize/content/asset-names';
import { assetServer, openLibrary } from '../support/asset-server.js';
import { scratch } from '../support/files.js';
import { png } from '../support/pictures.js';
import { until } from '../support/until.js';

const range = (count) => [...Array(count).keys()];
const idle = (emote, character = 'ada') => spriteRef(character, String(emote), 'idle');
const sprites = (count, pathOf) => Object.fromEntries(range(count).map((n) => [pathOf(n), png()]));
const pathOf = async (library, ref) => (await library.load(ref))?.path;

function cacheFiles(cacheDir) {
  const paths = readdirSync(join(cacheDir, 'assets'), { recursive: true }).map((name) =>
    join(cacheDir, 'assets', name),
  );
  return paths.filter((path) => statSync(path).isFile());
}

t.test('with a manifest, N assets cost N requests over kept connections', async (t) => {
  const manifest = { 'extensions.json': '{"emote_extensions":[".gif"]}' };
  const site = await assetServer(t, { ...manifest, ...sprites(60, (n) => `characters/ada/(a)${n}.gif`) });
  const { library } = await openLibrary(t, site);
  await library.settled();
  const files = await Promise.all(range(60).map((n) => library.load(idle(n, 'Ada'))));
  t.ok(files.every(Boolean));
  t.equal(site.requests.length, 60);
  t.ok(site.connections < 40, `${site.connections} connections`);
  t.same(library.clip(idle(0, 'Ada'), 'live'), {
    path: 'characters/Ada/(a)0',
    extension: '.gif',
    width: 4,
    height: 4,
    delays: [0],
  });
});

t.test('once a folder is found in one letter case, the other is not tried in it', async (t) => {
  const site = await assetServer(t, { 'characters/ada/(a)0.webp': png(), 'characters/Bo/(a)0.webp': png() });
  const { library } = await openLibrary(t, site);
  t.ok(await library.load(idle(0, 'Ada')));
  t.ok(await library.load(idle(0, 'Bo')), 'another folder may still differ');
  t.notOk(await library.load(idle('Absent', 'Ada')));
  const [{ tried }] = library.missing();
  t.same(
    tried.filter((url) => !url.includes('/ada/')),
    [],
  );
});

t.test('a message asks for all its assets in one round trip', async (t) => {
  const refs = [
    idle(0),
    spriteRef('ada', '0', 'talking'),
    idle(0, 'bo'),
    preanimRef('ada', 'wave'),
    backgroundRef('hall', 'wit'),
  ];
  const paths = refs.map(({ kind, spellings }) => spellings[0].path + (kind === 'sprite' ? '.webp' : '.png'));
  const site = await assetServer(t, Object.fromEntries(paths.map((path) => [path, png()])));
  const { library } = await openLibrary(t, site);
  await library.settled();
  const release = site.hold();
  for (const ref of refs) t.equal(library.clip(ref, 'live'), 'pending');
  await until(() => site.requests.length === refs.length);
  t.equal(library.progress().pending, refs.length);
  release();
  await library.settled();
  t.same(site.requests.toSorted(), paths.toSorted());
  t.same(library.missing(), []);
});

t.test(
  'format, letter case and folder style are learned, survive a miss, and last across runs',
  async (t) => {
    const cacheDir = await scratch(t);
    const site = await assetServer(t, {
      ...sprites(12, (n) => `characters/Ada/(a)/${n}.gif`),
      'characters/Bo/(a)0.gif': png(),
    });
    const { library, close } = await openLibrary(t, site, { cacheDir });
    t.ok(await library.load(idle(0, 'Ada'), 'speculative'));
    t.notOk(await library.load(idle('absent', 'Ada')));
    site.requests.length = 0;
    await Promise.all(range(10).map((n) => library.load(idle(n + 1, 'Ada'))));
    t.equal(site.requests.length, 10);
    await close();

    site.requests.length = 0;
    const next = await openLibrary(t, site, { cacheDir });
    t.ok(await next.library.load(idle(0, 'Bo')));
    t.same(site.requests, ['characters/Bo/(a)0.gif']);
  },
);

t.test('any mix of formats and spellings works, in ladder order', async (t) => {
  const site = await assetServer(t, {
    'characters/ada/still.png': png(),
    'characters/ada/(a)wave.gif': png(),
    'characters/ada/wave.png': png(),
    'characters/ada/(a)/set one/calm.apng': png(),
    'characters/ada/(a)#1?%.webp': png(),
    'characters/ada/(a)page.webp': '\n<!DOCTYPE html><p>Not here',
    'characters/ada/(a)page.avif': png(),
    'sounds/general/bell.wav': 'RIFF',
  });
  const { library } = await openLibrary(t, site);
  t.equal(await pathOf(library, idle('still')), 'characters/ada/still.png');
  t.equal(
    await pathOf(library, idle('wave')),
    'characters/ada/(a)wave.gif',
    'not the preanim of the same name',
  );
  t.equal(await pathOf(library, idle('/set one/calm')), 'characters/ada/(a)/set one/calm.apng');
  t.equal(await pathOf(library, idle('#1?%')), 'characters/ada/(a)#1?%.webp');
  t.equal(await pathOf(library, idle('page')), 'characters/ada/(a)page.avif', 'a web page is no asset');
  t.equal(
    Buffer.from((await library.bytes(sfxRef({ name: 'assize', subtheme: '' }, 'bell'))).bytes).toString(),
    'RIFF',
  );
});

t.test('32 simultaneous asks, from as many tabs, make one request', async (t) => {
  const site = await assetServer(t, { 'characters/ada/(a)0.webp': png() });
  const { engine } = await openLibrary(t);
  const tabs = range(32).map(() => engine.library());
  for (const tab of tabs) tab.setOrigin(site.origin, 'any');
  t.ok((await Promise.all(tabs.map((tab) => tab.load(idle(0))))).every(Boolean));
  t.equal(site.requests.length, 1);
});

t.test('a missing chain costs nothing more until the player retries or the origin changes', async (t) => {
  const site = await assetServer(t);
  const { library, engine } = await openLibrary(t, site);
  const ref = preanimRef('ada', '-1');
  await library.load(ref);
  const { requests } = engine.diagnostics();
  const { revision } = library;
  for (let ask = 0; ask < 100; ask++) library.clip(ref, 'live');
  await library.settled();
  t.same([engine.diagnostics().requests, library.revision], [requests, revision]);
  t.match(library.missing(), [{ ref, reason: 'not found', tried: [`${site.origin}characters/ada/-1.webp`] }]);

  site.files['characters/ada/-1.gif'] = png();
  library.retry();
  await library.settled();
  t.match(library.clip(ref, 'live'), { width: 4 });

  const other = await assetServer(t, { 'characters/ada/-1.webp': png(9) });
  library.setOrigin(other.origin.slice(0, -1), 'any');
  t.equal(library.clip(ref, 'live'), 'pending');
  t.match(await library.load(ref), { picture: { info: { width: 9 } } });
});

t.test("the player's formats reopen a missing chain", async (t) => {
  const site = await assetServer(t, { 'characters/ada/char_icon.jpeg': png() });
  const { library, engine } = await openLibrary(t, site);
  t.notOk(await library.load(charIconRef('ada')));
  engine.configure({ formats: { icon: ['.jpeg'] } });
  t.ok(await library.load(charIconRef('ada')));
});

t.test('a warm start waits for no network, then takes updates, checking once a run', async (t) => {
  const cacheDir = await scratch(t);
  const ini = 'characters/ada/char.ini';
  const site = await assetServer(t, {
    [ini]: '\ufeffold',
    'characters/ada/0.png': png(),
    'characters/bo/char.ini': 'same',
  });
  const refs = [charIniRef('ada'), idle(0), preanimRef('ada', 'new'), charIniRef('bo')];
  const first = await openLibrary(t, site, { cacheDir });
  await Promise.all(refs.map((ref) => first.library.load(ref)));
  await first.library.settled();
  await first.close();

  Object.assign(site.files, { [ini]: 'new', 'characters/ada/new.webp': png() });
  site.statuses.length = 0;
  const release = site.hold();
  const { library, engine } = await openLibrary(t, site, { cacheDir });
  const warm = await Promise.all(refs.map((ref) => library.load(ref)));
  t.match(warm, [
    { text: { text: /^old$/ } },
    { path: 'characters/ada/0.png' },
    undefined,
    { text: { text: 'same' } },
  ]);
  release();
  await library.settled();
  t.same(library.text(refs[0], 'live'), { text: 'new' });
  t.match(library.clip(refs[2], 'live'), { width: 4 });
  t.equal(library.text(refs[3], 'live'), warm[3].text, 'unchanged text keeps its identity');
  t.equal(engine.diagnostics().notModified, 2);

  site.requests.length = 0;
  const tab = engine.library();
  tab.setOrigin(site.origin, 'any');
  await tab.load(refs[3]);
  await tab.settled();
  t.same(site.requests, []);
});

t.test('corrupt cache files are fetched again, and unreadable formats are set aside', async (t) => {
  const cacheDir = await scratch(t);
  const site = await assetServer(
    t,
    sprites(4, (n) => `characters/ada/(a)${n}.webp`),
  );
  const first = await openLibrary(t, site, { cacheDir });
  await Promise.all(range(4).map((n) => first.library.load(idle(n))));
  await first.close();
  for (const [index, path] of cacheFiles(cacheDir).entries()) {
    if (index % 2) truncateSync(path, 30);
    else writeFileSync(path, readFileSync(path).fill(7, 20, 24));
  }
  writeFileSync(join(cacheDir, 'formats.json'), '{"version":1,"hosts":{"x":3}}');

  const { library, engine } = await openLibrary(t, site, { cacheDir });
  for (const n of range(4)) t.ok(png().equals((await library.bytes(idle(n))).bytes));
  t.equal(engine.diagnostics().diskHits, 0);
  t.match(engine.notices(), [/set aside/]);
  t.ok(readdirSync(cacheDir).some((name) => name.startsWith('formats.json.unreadable')));
});

t.test('the disk tier keeps to its cap, and clears', async (t) => {
  const cacheDir = await scratch(t);
  const site = await assetServer(
    t,
    sprites(40, (n) => `characters/ada/(a)${n}.webp`),
  );
  const { library, engine, close } = await openLibrary(t, site, { cacheDir, diskBytes: 20 * 4096 });
  await Promise.all(range(40).map((n) => library.load(idle(n))));
  await close();
  const count = cacheFiles(cacheDir).length;
  t.ok(count > 10 && count <= 20, `${count} files of one block`);
  await engine.clearCache();
  t.same(readdirSync(cacheDir), ['formats.json']);
});

t.test('a disk that cannot be written only turns caching off', async (t) => {
  const cacheDir = await scratch(t, { assets: 'a file where the folder should be' });
  const site = await assetServer(
    t,
    sprites(2, (n) => `characters/ada/(a)${n}.webp`),
  );
  const { library, engine } = await openLibrary(t, site, { cacheDir });
  t.ok(await library.load(idle(0)));
  await until(() => engine.notices().length > 0);
  t.match(engine.notices(), [/Caching on disk is off/]);
  t.ok(await library.bytes(idle(1)));
});
