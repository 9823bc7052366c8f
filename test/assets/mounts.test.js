import { createWriteStream, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import t from 'tap';
import { ZipFile } from 'yazl';
import { scanBase } from '#assize/assets/mounts/base-scan';
import { charIniRef, musicRef, sfxRef, spriteRef, textRef, themeImageRef } from '#assize/content/asset-names';
import { assetRef } from '#assize/content/asset-ref';
import { assetServer, openLibrary } from '../support/asset-server.js';
import { scratch, writeTree } from '../support/files.js';
import { png } from '../support/pictures.js';

const idle = (emote) => spriteRef('ada', emote, 'idle');
const widthOf = async (library, ref) => (await library.load(ref))?.picture.info.width;

async function zipOf(t, files, options = {}) {
  const path = join(await scratch(t), 'pack.zip');
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files))
    zip.addBuffer(Buffer.from(content), name, options[name]);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(path));
  return path;
}

for (const [kind, make] of Object.entries({ folder: scratch, zip: zipOf })) {
  t.test(`a ${kind} answers first, in any case, and teaches and caches nothing`, async (t) => {
    const pack = await make(t, {
      'Characters/ADA/(A)Calm.GIF': png(7),
      'Characters/ADA/Char.ini': 'mine',
      'characters/zoe\u0301/char.ini': 'accented',
      'sounds/music/Song.opus': 'music',
      'extensions.json': '{"emote_extensions":[".gif"]}',
    });
    const site = await assetServer(t, {
      'characters/ada/char.ini': 'theirs',
      'characters/ada/(a)other.webp': png(),
    });
    const cacheDir = await scratch(t);
    const { library, engine } = await openLibrary(t, site, { cacheDir, mounts: [pack] });
    library.noteUses();
    t.match(await library.load(idle('calm')), {
      source: 'mount',
      picture: { info: { path: 'characters/ada/(a)calm', width: 7 } },
    });
    t.same(await library.loadText(charIniRef('ada')), { text: 'mine' });
    t.same(await library.loadText(charIniRef('Zoé')), { text: 'accented' });
    t.ok(await library.load(musicRef('song.opus')));
    t.equal(String(await library.used().at(-1).read()), 'music');
    t.same(site.requests, []);
    t.notOk(existsSync(join(cacheDir, 'assets')));

    await library.load(idle('other'));
    t.same(site.requests, ['characters/ada/(a)other.webp']);
    engine.configure({ mounts: [] });
    t.equal(await library.load(idle('calm')), undefined, 'nothing outlives the pack');
    t.same(await library.loadText(charIniRef('ada')), { text: 'theirs' });
  });
}

t.test('the ladder comes before the source, and the last mount wins', async (t) => {
  const first = await scratch(t, { 'characters/ada/a.png': png(1), 'characters/ada/b.webp': png(2) });
  const last = await scratch(t, { 'characters/ada/b.png': png(3) });
  const site = await assetServer(t, { 'characters/ada/(a)a.webp': png(4), 'characters/ada/b.webp': png(5) });
  const { library } = await openLibrary(t, site, { mounts: [first, last] });
  t.equal(await widthOf(library, idle('a')), 4);
  t.equal(await widthOf(library, idle('b')), 3);
});

t.test("a pack's failure is never the server's", async (t) => {
  const pack = await scratch(t, {
    'characters/ada/(a)junk.png': 'junk',
    'characters/ada/(a)gone.png': png(1),
  });
  const site = await assetServer(t, {
    'characters/ada/(a)junk.webp': png(8),
    'characters/ada/(a)gone.webp': png(9),
  });
  const { library, engine } = await openLibrary(t, site, { mounts: [pack, join(pack, 'absent.zip')] });
  t.equal(await widthOf(library, idle('junk')), 8);
  rmSync(join(pack, 'characters/ada/(a)gone.png'));
  t.equal(await widthOf(library, idle('gone')), 9);
  t.match(engine.notices(), [/absent.zip could not be mounted/]);

  writeTree(pack, { 'characters/ada/(a)junk.png': png(2), 'characters/ada/(a)gone.png': png(1) });
  const tab = engine.library();
  t.equal(await widthOf(tab, idle('gone')), 1, 'a read error is not remembered');
  t.equal(await widthOf(tab, idle('junk')), undefined, 'a bad file is, until a rescan');
  engine.rescan();
  t.equal(await widthOf(tab, idle('junk')), 2);
});

t.test('a rescan brings edits, with no gap', async (t) => {
  const pack = await scratch(t, { 'a.ini': 'old', 'b.ini': 'same' });
  const { library, engine } = await openLibrary(t, undefined, { mounts: [pack] });
  const [, same] = await Promise.all(
    ['a.ini', 'b.ini', 'c.ini'].map((name) => library.loadText(textRef(name))),
  );
  writeTree(pack, { 'a.ini': 'new', 'c.ini': 'added' });
  engine.rescan();
  t.same(library.text(textRef('a.ini'), 'live'), { text: 'old' });
  t.same(await library.loadText(textRef('a.ini')), { text: 'new' });
  t.equal(await library.loadText(textRef('b.ini')), same);
  t.same(await library.loadText(textRef('c.ini')), { text: 'added' });
});

t.test('local-only mode and bundles ask no server, and a bundle no mount', async (t) => {
  const site = await assetServer(t, { 'served.ini': 'x' });
  const pack = await scratch(t, { 'mounted.ini': 'x' });
  const bundle = await zipOf(t, { 'bundled.ini': 'x' });
  const { library, engine } = await openLibrary(t, site, { mounts: [pack], localOnly: true });
  const found = (from) =>
    Promise.all(
      ['served', 'mounted', 'bundled'].map(async (name) => !!(await from.load(textRef(`${name}.ini`)))),
    );
  t.same(await found(library), [false, true, false]);
  engine.configure({ localOnly: false });
  const replay = engine.library({ bundle });
  replay.setOrigin(site.origin, 'any');
  t.same(await found(replay), [false, false, true]);
  t.equal(site.connections, 0);
  t.same(await found(library), [true, true, false]);
});

t.test("the built-in base is last, and hides none of a server's files", async (t) => {
  const builtIn = await scratch(t, {
    'themes/assize/chat.png': png(1),
    'themes/assize/sounds/bell.wav': 'ours',
    'characters/ada/(a)a.png': png(2),
    'characters/ada/(a)b.png': png(3),
  });
  const site = await assetServer(t, {
    'characters/ada/a.webp': png(4),
    'sounds/general/bell.opus': 'theirs',
  });
  const { library } = await openLibrary(t, site, { builtIn });
  library.noteUses();
  t.equal(await widthOf(library, themeImageRef({ name: 'assize', subtheme: '' }, 'chat')), 1);
  t.same(site.requests, []);
  t.equal(await widthOf(library, idle('a')), 4);
  t.equal(await widthOf(library, idle('b')), 3);
  t.same(
    library.used().map(({ path }) => path),
    ['characters/ada/a.webp'],
  );
  t.has(await library.load(sfxRef({ name: 'assize', subtheme: '' }, 'bell')), { source: 'server' });
  t.same(await library.list('themes'), { folders: ['assize'], files: [] });
});

t.test('no name or link leads out of a mount', async (t) => {
  const outer = await scratch(t, { 'outside/secret.ini': 'secret', 'base/fine.ini': 'fine' });
  symlinkSync(join(outer, 'outside'), join(outer, 'base/folder'));
  symlinkSync(join(outer, 'outside/secret.ini'), join(outer, 'base/link.ini'));
  const zip = await zipOf(
    t,
    { 'zipped.ini': '../secret.ini', 'xx/up.ini': 'x', 'ok.ini': 'ok' },
    { 'zipped.ini': { mode: 0o120777 } },
  );
  writeFileSync(zip, readFileSync(zip, 'latin1').replaceAll('xx/up.ini', '../up.ini'), 'latin1');
  const { library } = await openLibrary(t, undefined, { mounts: [join(outer, 'base'), zip] });
  const load = (path) => library.load(assetRef('text', [{ path, exact: true }]));
  for (const path of [
    'folder/secret.ini',
    'link.ini',
    '../outside/secret.ini',
    'zipped.ini',
    '../up.ini',
    'up.ini',
  ]) {
    t.equal(await load(path), undefined, path);
  }
  t.ok((await load('fine.ini')) && (await load('ok.ini')));
});

t.test('a zip entry is counted as it inflates, whatever its header says', async (t) => {
  const zip = await zipOf(t, { 'bomb.ini': Buffer.alloc(2 ** 23) });
  const bytes = readFileSync(zip);
  const { library, engine } = await openLibrary(t, undefined, { mounts: [zip] });
  await library.load(textRef('bomb.ini'));
  t.match(library.missing(), [{ reason: /4 MiB/ }]);
  bytes.writeUInt32LE(10, bytes.lastIndexOf('PK\x01\x02') + 24);
  writeFileSync(zip, bytes);
  engine.rescan();
  await library.load(textRef('bomb.ini'));
  t.match(library.missing(), [{ reason: /too many bytes/ }]);
});

t.test('a scan reports a base, and corrects a pick that is a level off', async (t) => {
  const files = {
    'base/characters/Ada/char.ini': '',
    'base/characters/Bo/x.png': '',
    'base/characters/.git/HEAD': '',
    'base/background/hall/x.png': '',
    'base/sounds/music/a/b.opus': '',
  };
  const game = await scratch(t, files);
  const report = { counts: { characters: 2, backgrounds: 1, music: 1 }, withoutIni: ['Bo'] };
  const picks = { base: 'none', '.': 'down', 'base/characters': 'up', 'base/characters/Ada': 'up' };
  for (const [pick, correction] of Object.entries(picks)) {
    t.has(await scanBase(join(game, pick)), { path: join(game, 'base'), correction, ...report }, pick);
  }
  t.has(await scanBase(await zipOf(t, files)), report, 'a zip is unwrapped');
  t.same((await scanBase(await scratch(t, { 'notes.txt': '' }))).folders, []);
});
