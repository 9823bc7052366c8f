import fc from 'fast-check';
import t from 'tap';
import * as names from '#assize/content/asset-names';
import { parseFolderListing } from '#assize/content/folder-listing';
import { assetServer, openLibrary } from '../support/asset-server.js';
import { png } from '../support/pictures.js';
import { until } from '../support/until.js';

const href = (name) => encodeURIComponent(name).replace(/%2F$/, '/');
const page = (body) => `<html>\r\n<head><title>Index of /base/x/</title></head><body>${body}</body></html>`;
const WRITERS = {
  nginx: (all) =>
    page(['../', ...all.map(href)].map((link) => `<a href="${link}">cut..&gt;</a>`).join('\r\n')),
  Apache: (all) =>
    page(
      [
        '?C=N;O=D',
        '/base/',
        ...all.map((name) =>
          href(name)
            .replaceAll('%26', '&amp;')
            .replace(/^(.*)%3A/, './$1:'),
        ),
      ]
        .map((link) => `<tr><td><img src="/icons/a.gif"></td><td><a href="${link}">x</a></td></tr>`)
        .join('\n'),
    ),
  'nginx, as JSON': (all) =>
    JSON.stringify(
      all.map((it) => ({ name: it.replace('/', ''), type: it.endsWith('/') ? 'directory' : 'file' })),
    ),
  Caddy: (all) =>
    JSON.stringify(all.map((name) => ({ name, url: `./${href(name)}`, is_dir: name.endsWith('/') }))),
};

/** Serves `held`, which may change, and lists its folders. */
async function listingServer(t, held, { write = WRITERS.nginx, unlisted = {} } = {}) {
  const list = (folder) => {
    const inside = Object.keys(held).filter((path) => path.startsWith(folder));
    const all = [...new Set(inside.map((path) => /^[^/]*\/?/.exec(path.slice(folder.length))[0]))];
    return all.length > 0 ? write(all) : undefined;
  };
  const get = (_, path) => (path.endsWith('/') ? list(path) : (held[path] ?? unlisted[path]));
  return assetServer(t, new Proxy({}, { get }));
}

/** A visit waits only briefly to hear whether folders are listed, and a busy machine can take longer. */
async function openListed(t, site) {
  const opened = await openLibrary(t, site);
  await until(async () => (await opened.library.list('characters')).folders.length > 0);
  return opened;
}

const idle = (emote, character = 'Ada') => names.spriteRef(character, emote, 'idle');
const CAST = {
  'characters/ada/char.ini': '',
  'characters/ada/Calm.PNG': png(),
  'characters/ada/wave.gif': png(),
  'characters/ada/(a)/wave.apng': png(),
  'characters/ada/Set 1/a&b: #1?.webp': png(),
  'characters/ada/custom_objections/Gotcha.gif': png(),
  'background/Hall/stand.png': png(),
  'evidence/Key.png': png(),
};

for (const [server, write] of Object.entries(WRITERS)) {
  t.test(`the listings of ${server} answer for a character, with no miss`, async (t) => {
    const site = await listingServer(t, CAST, { write });
    const { library } = await openListed(t, site);
    const refs = [
      ...['calm', 'Wave', 'set 1/A&B: #1?', 'absent'].map((emote) => idle(emote)),
      names.spriteRef('Ada', 'calm', 'talking'),
      names.backgroundRef('hall', 'judgedesk'),
    ];
    const files = await Promise.all(refs.map((ref) => library.load(ref)));
    t.same(
      files.map((file) => file?.path.slice('characters/Ada/'.length)),
      ['calm.png', '(a)/Wave.apng', 'set 1/A&B: #1?.webp', undefined, 'calm.png', undefined],
    );
    t.same(new Set(site.statuses), new Set([200]));
    t.equal(site.requests.length, 3 + 5, 'three files and five folders');
    t.same(await library.list('evidence'), { folders: [], files: ['Key.png'] });
    t.same((await library.list('background')).folders, ['Hall']);
    t.same((await library.list('characters/Ada/custom_objections')).files, ['Gotcha.gif']);
  });

  t.test(`any name survives a listing of ${server}`, async (t) => {
    const name = fc.tuple(fc.string({ unit: 'grapheme' }), fc.constantFrom('', '/'));
    const all = fc.uniqueArray(name.map(([text, end]) => `x${text.replace(/[/\\\p{Cc}]/gu, '')}${end}`));
    const property = fc.property(all, (given) => String(parseFolderListing(write(given))) === String(given));
    t.doesNotThrow(() => fc.assert(property, { seed: 1 }));
  });
}

t.test('other pages are no listing, and no listed name leads elsewhere', async (t) => {
  for (const text of ['', '<title>Log in</title><a href="a.png">', '{"error":1}', '[1]', 'null'])
    t.equal(parseFolderListing(text), undefined, text);
  const links = ['..', '%2e%2e/', 'a%2Fb', 'a%5Cb', '//other.test/', 'http://other.test/a', '%ff', 'a.png'];
  t.same(parseFolderListing(page(links.map((link) => `<a href="${link}">`).join(''))), ['a.png']);
});

t.test('icons and char.ini files are asked for directly, and a miss costs one listing', async (t) => {
  const site = await listingServer(t, {
    ...CAST,
    'characters/ada/char_icon.png': png(),
    'characters/Bo/Char_Icon.gif': png(),
  });
  const { library } = await openListed(t, site);
  await library.settled();
  for (const folder of ['Ada', 'Bo']) t.ok(await library.load(names.charIconRef(folder)));
  t.same(site.requests, [
    'characters/ada/char_icon.png',
    'characters/bo/char_icon.png',
    'characters/Bo/',
    'characters/Bo/Char_Icon.gif',
  ]);
});

t.test('a file added during the game is found', async (t) => {
  const held = { ...CAST };
  const { library } = await openListed(t, await listingServer(t, held));
  t.notOk(await library.load(idle('soon')));
  Object.assign(held, { 'characters/ada/soon.png': png() });
  library.retry();
  t.ok(await library.load(idle('soon')), 'at once, when the player retries');

  Object.assign(held, { 'characters/ada/later.png': png() });
  const now = performance.now.bind(performance);
  t.capture(performance, 'now', () => now() + 60_000);
  t.ok(await library.load(idle('later')), 'and by itself once the listing is old');
});

t.test('a server that falls back on a base that it does not list loses nothing', async (t) => {
  const unlisted = { 'characters/bo/char.ini': 'ini', 'characters/bo/(a)calm.gif': png() };
  const { library } = await openListed(t, await listingServer(t, CAST, { unlisted }));
  await library.settled();
  t.ok(await library.character('Bo'));
  t.ok(await library.load(idle('calm', 'Bo')));
});

t.test('evidence that a listing leaves out is still asked for', async (t) => {
  const site = await listingServer(t, CAST, { unlisted: { 'evidence/clue.png': png() } });
  const { library } = await openLibrary(t, site);
  t.same((await library.list('evidence')).files, ['Key.png']);
  t.ok(await library.load(names.evidenceRef('clue.png')));
});

t.test('a refused listing is no sign of a block', async (t) => {
  const refuse = (response) => response.writeHead(403).end();
  const site = await assetServer(t, { 'characters/': refuse, 'characters/ada/(a)calm.webp': png() });
  const { library, engine } = await openLibrary(t, site);
  t.ok(await library.load(idle('calm')));
  t.same(await library.list('evidence'), { folders: [], files: [] });
  t.same([library.block, engine.diagnostics().requests], [undefined, 3]);
});
