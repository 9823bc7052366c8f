import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { charIniRef, musicRef, spriteRef } from '#assize/content/asset-names';
import { assetServer, openLibrary } from '../support/asset-server.js';
import { scratch } from '../support/files.js';
import { png } from '../support/pictures.js';
import { until } from '../support/until.js';

const HTML = { 'content-type': 'text/html' };
const answer = (status, headers, body) => (response) => response.writeHead(status, headers).end(body);
const redirect = (location, landing) => (response, request) =>
  request.url === location ? landing(response) : response.writeHead(302, { location }).end();
const page = answer(200, HTML, '<!-- portal --><p>Log in');

const BLOCKS = {
  'a challenge': answer(403, { ...HTML, 'cf-mitigated': 'challenge' }, '<html>Just a moment'),
  'a blanket 403': answer(403),
  'a blanket 401': answer(401),
  "a portal's page": page,
  'an empty page': answer(200, HTML, ''),
  'a redirect to a page': redirect('/login', page),
  'a redirect to a 404': redirect('/login', answer(404)),
  'a redirect to a private address': (response, { socket }) =>
    response.writeHead(302, { location: `http://localhost:${socket.localPort}/login` }).end(),
};
const MISSES = { 404: undefined, 403: answer(403), 'a page': page };

const idle = (emote) => spriteRef('ada', emote, 'idle');
const INI = charIniRef('ada');

/** A site whose `block` answers every request while it is set, and whose `miss` answers for what it lacks. */
async function blockable(t, miss) {
  const state = {
    block: undefined,
    held: {
      'extensions.json': '{"emote_extensions":[".gif"]}',
      'characters/ada/char.ini': 'ini',
      'characters/ada/(a)old.gif': png(),
      'characters/ada/(a)new.gif': png(9),
      'sounds/music/song.opus': 'song',
    },
  };
  const files = new Proxy({}, { get: (_, path) => state.block ?? state.held[path] ?? miss });
  return Object.assign(state, { site: await assetServer(t, files) });
}

async function play(library) {
  let heard = '';
  const { chunks } = await library.stream(musicRef('song.opus'), new AbortController().signal);
  for await (const chunk of chunks) heard += chunk;
  return heard;
}

function stored(cacheDir) {
  const paths = readdirSync(cacheDir, { recursive: true }).map((name) => join(cacheDir, name));
  const files = paths.filter((path) => statSync(path).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(path, 'latin1')]));
}

async function warmCache(t, site) {
  const cacheDir = await scratch(t);
  const { library, close } = await openLibrary(t, site, { cacheDir });
  await Promise.all([library.load(INI), library.load(idle('old')), play(library)]);
  await library.settled();
  await close();
  return cacheDir;
}

const arrives = (library, ref) => until(() => typeof library.file(ref, 'live') === 'object');

t.jobs = 8;

for (const [name, block] of Object.entries(BLOCKS)) {
  t.test(`${name} takes nothing from the cache, leaves nothing in it, and passes`, async (t) => {
    const server = await blockable(t);
    const cacheDir = await warmCache(t, server.site);
    const before = stored(cacheDir);
    server.block = block;
    const visit = async () => {
      const opened = await openLibrary(t, server.site, { cacheDir });
      const { library } = opened;
      await Promise.all([INI, idle('old'), idle('new')].map((ref) => library.load(ref)));
      await library.settled();
      t.match(library.clip(idle('old'), 'live'), { width: 4 });
      t.same(library.text(INI, 'live'), { text: 'ini' });
      t.equal(await play(library), 'song');
      t.equal(library.clip(idle('new'), 'live'), 'missing');
      t.same([...opened.engine.blocks().keys()], [`127.0.0.1:${server.site.port}`]);
      return opened;
    };
    await (await visit()).close();
    t.same(stored(cacheDir), before);

    const { library, engine } = await visit();
    let calls = 0;
    library.afterBlock(() => calls++);
    server.block = undefined;
    await until(() => library.missing().length === 0);
    t.equal(calls, 1);
    t.match(library.clip(idle('new'), 'live'), { width: 9 }, 'it comes with nobody asking');
    t.equal(engine.blocks().size, 0);
  });

  t.test(`${name} on a first visit passes too`, async (t) => {
    const server = await blockable(t, answer(403));
    const cacheDir = await scratch(t);
    server.block = block;
    const blocked = await openLibrary(t, server.site, { cacheDir });
    t.notOk(await blocked.library.load(idle('new')));
    await blocked.close();
    t.same(stored(cacheDir), {});

    const { library } = await openLibrary(t, server.site, { cacheDir });
    t.notOk(await library.load(idle('new')));
    server.block = undefined;
    await until(() => library.missing().length === 0);
    t.match(library.clip(idle('new'), 'live'), { width: 9 });
  });
}

for (const [name, miss] of Object.entries(MISSES)) {
  t.test(`a server that answers ${name} for what it lacks settles, before a block and after`, async (t) => {
    const server = await blockable(t, miss);
    delete server.held['extensions.json'];
    const { library, engine } = await openLibrary(t, server.site);
    const refs = [idle('none'), idle('old'), idle('nor this'), INI];
    const settles = async () => {
      await Promise.all(refs.map((ref) => library.load(ref)));
      for (let seen; seen !== engine.diagnostics().requests; await sleep(1200)) {
        seen = engine.diagnostics().requests;
        for (const ref of refs) library.file(ref, 'live');
        await library.settled();
      }
      t.match(library.missing(), [{ reason: 'not found' }, { reason: 'not found' }]);
      t.equal(library.block, undefined);
    };
    await settles();
    server.block = answer(403);
    t.notOk(await library.load(idle('new')));
    await until(() => library.block);
    server.block = undefined;
    await arrives(library, idle('new'));
    await settles();
  });

  t.test(`a file that is now answered with ${name}`, async (t) => {
    const server = await blockable(t, miss);
    const cacheDir = await warmCache(t, server.site);
    const look = async () => {
      const { library, close } = await openLibrary(t, server.site, { cacheDir });
      await Promise.all([library.load(INI), library.load(idle('old'))]);
      await library.settled();
      t.equal(library.block, undefined);
      const file = await library.load(idle('old'));
      await close();
      return file?.path;
    };
    delete server.held['characters/ada/(a)old.gif'];
    t.equal(await look(), miss && 'characters/ada/(a)old.gif', 'goes only on clear word');
    server.held['characters/ada/(a)old.webp'] = png();
    t.equal(await look(), 'characters/ada/(a)old.webp', 'gives way to its replacement');
  });
}
