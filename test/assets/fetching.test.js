import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import t from 'tap';
import { Backoff, retryAfterMs } from '#assize/assets/fetch/backoff';
import { Lanes } from '#assize/assets/fetch/lanes';
import { musicRef, textRef } from '#assize/content/asset-names';
import { readBody } from '#assize/net/http-body';
import { assetServer, openLibrary } from '../support/asset-server.js';
import { scratch } from '../support/files.js';
import { until } from '../support/until.js';

const range = (count) => [...Array(count).keys()];
const texts = (count) => Object.fromEntries(range(count).map((n) => [n, 'text']));
const ref = (name) => textRef(String(name));

t.test('32 at a time: live work jumps the queue, and speculation sheds its oldest', async (t) => {
  const site = await assetServer(t, texts(400));
  const { library, engine } = await openLibrary(t, site);
  await library.settled();
  const release = site.hold();
  const guesses = range(300).map((n) => library.load(ref(n), 'speculative'));
  await until(() => engine.diagnostics().shed === 20);
  const live = range(40).map((n) => library.load(ref(300 + n)));
  library.warm(ref(299), 'live');
  await until(() => site.requests.length === 32 && engine.diagnostics().queuedLive === 33);
  t.match(engine.diagnostics(), { fetching: 32, queuedSpeculative: 255 });
  release();
  t.ok((await Promise.all(live)).every(Boolean));
  const shed = (await Promise.all(guesses)).flatMap((file, n) => (file ? [] : [n]));
  t.same(
    shed,
    range(20).map((n) => n + 24),
  );
  t.ok(await library.load(ref(24)), 'what was shed is not taken for missing');
});

t.test('cancelling and closing leave no waiter hanging', async (t) => {
  const site = await assetServer(t, texts(60));
  const { library } = await openLibrary(t, site);
  await library.settled();
  const release = site.hold();
  const guesses = range(50).map((n) => library.bytes(ref(n), 'speculative'));
  await until(() => site.requests.length === 24);
  const live = library.bytes(ref(50));
  await until(() => site.requests.length === 25);
  library.cancelSpeculation();
  t.same(await Promise.all(guesses), Array(50).fill(undefined));
  release();
  t.ok(await live);
  t.same([site.requests.length, library.missing()], [25, []]);

  site.hold();
  const orphan = library.bytes(ref(51));
  await until(() => site.requests.length === 26);
  library.close();
  t.equal(await orphan, undefined);
});

t.test('lanes never run over 32, and settle every job', async (t) => {
  const demands = fc.array(fc.constantFrom('live', 'speculative', 'cancelled'), {
    maxLength: 900,
    size: 'max',
  });
  const property = fc.asyncProperty(demands, async (all) => {
    const lanes = new Lanes();
    let [running, most] = [0, 0];
    const job = async () => {
      most = Math.max(most, ++running);
      await setImmediate();
      running--;
    };
    const results = await Promise.allSettled(all.map((demand) => lanes.run(() => demand, job)));
    const ran = (demand) =>
      results.filter(({ status }, n) => all[n] === demand && status === 'fulfilled').length;
    return (
      most <= 32 &&
      lanes.active === 0 &&
      ran('cancelled') === 0 &&
      ran('live') === all.filter((it) => it === 'live').length
    );
  });
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 15 }));
});

t.test('backoff doubles from half a second to thirty, and keeps to Retry-After', async (t) => {
  const backoff = new Backoff();
  const pauses = range(8).map((n) => {
    const now = (n + 1) * 100_000;
    for (const late of [0, 1, 2]) backoff.fail('host', now - 5, now + late, 'down');
    return backoff.pauseOf('host').until - now;
  });
  t.same(pauses, [500, 1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]);
  backoff.succeed('host', 900_000);
  t.equal(backoff.pauseOf('host'), undefined);
  t.same(['7', 'soon', 'Thu, 01 Jan 1970 00:00:00 GMT'].map(retryAfterMs), [7000, undefined, 0]);
});

const faults = {
  stalls: [() => {}, /timeout/i],
  'stalls in the body': [
    (response) => response.writeHead(200, { 'content-length': 9 }).write('te'),
    /timeout/i,
  ],
  resets: [(response) => response.socket.resetAndDestroy(), /ECONNRESET|closed/],
  truncates: [
    (response) => response.writeHead(200, { 'content-length': 9 }).write('te', () => response.destroy()),
    /closed|length/,
  ],
  'answers 500': [(response) => response.writeHead(500).end(), /500/],
  'answers 429': [(response) => response.writeHead(429).end(), /429/],
};

t.test('faulty servers', async (t) => {
  t.jobs = 6;
  for (const [name, [handler, reason]] of Object.entries(faults)) {
    t.test(`one that ${name} is reported, and the asset arrives once it recovers`, async (t) => {
      const site = await assetServer(t, { a: handler });
      const { library } = await openLibrary(t, site, {
        stallMs: name.startsWith('stalls') ? 300 : undefined,
      });
      t.equal(await library.load(ref('a')), undefined);
      t.match(library.missing(), [{ reason, tried: [`${site.origin}a`] }]);
      site.files.a = 'text';
      // As the stage does, ask only on being told of a change.
      const text = await new Promise((resolve) => {
        const alive = setInterval(() => {}, 1000);
        t.teardown(() => clearInterval(alive));
        library.subscribe(
          () => library.text(ref('a'), 'live').text && resolve(library.text(ref('a'), 'live').text),
        );
      });
      t.equal(text, 'text');
    });
  }
});

t.test('Retry-After silences the whole host', async (t) => {
  const site = await assetServer(t, {
    a: (response) => response.writeHead(429, { 'retry-after': 120 }).end(),
    b: 'text',
  });
  const { library } = await openLibrary(t, site);
  await library.settled();
  await library.load(ref('a'));
  library.retry();
  t.equal(await library.load(ref('b')), undefined);
  t.same(site.requests, ['a']);
});

t.test('redirect loops and oversized files are refused, and harm nothing else', async (t) => {
  const site = await assetServer(t, {
    loop: (response) => response.writeHead(302, { location: '/loop' }).end(),
    stated: (response) => response.writeHead(200, { 'content-length': 2 ** 30 }).write('x'),
    unstated: (response) => response.writeHead(200).write(Buffer.alloc(2 ** 22 + 1)),
    fine: 'text',
  });
  const { library } = await openLibrary(t, site);
  await Promise.all(['loop', 'stated', 'unstated'].map((name) => library.load(ref(name))));
  const reasons = Object.fromEntries(
    library.missing().map(({ ref: { spellings }, reason }) => [spellings[0].path, reason]),
  );
  t.match(reasons, { loop: /loop/, stated: /4 MiB/, unstated: /4 MiB/ });
  t.ok(await library.load(ref('fine')));
});

t.test('a dripping download shows progress, and is given up if it could never finish', async (t) => {
  let finish;
  const drip = (response) => {
    response.writeHead(200, { 'content-length': 4 }).write('te');
    finish = () => response.end('xt');
  };
  const { library } = await openLibrary(t, await assetServer(t, { drip }));
  const loading = library.loadText(ref('drip'));
  await until(() => library.progress().received === 2);
  t.same(library.progress(), { pending: 1, received: 2, expected: 4 });
  finish();
  t.same(await loading, { text: 'text' });

  let now = 0;
  const clock = t.capture(performance, 'now', () => (now += 5000));
  const body = range(100).map(() => Uint8Array.of(1));
  const slow = await readBody({ header: () => undefined, body }, 1000).catch(String);
  clock.restore();
  t.match(slow, /too slowly/);
});

const play = async (library, track) => {
  const chunks = [];
  for await (const chunk of (await library.stream(musicRef(track), new AbortController().signal)).chunks)
    chunks.push(chunk);
  return Buffer.concat(chunks).toString();
};

t.test('a track streams before it has all arrived, resumes when cut, and loops from disk', async (t) => {
  let cut;
  const song = (response, { headers }) => {
    if (headers.range === 'bytes=5-')
      return response.writeHead(206, { 'content-range': 'bytes 5-8/9' }).end('rest');
    response.writeHead(200, { 'content-length': 9, etag: '"1"' }).write('intro');
    cut = () => response.destroy();
  };
  const site = await assetServer(t, { 'sounds/music/song.opus': song });
  const { library } = await openLibrary(t, site, { cacheDir: await scratch(t) });
  library.noteUses();
  const heard = [];
  for await (const chunk of (await library.stream(musicRef('Song.opus'), new AbortController().signal))
    .chunks) {
    heard.push(String(chunk));
    cut();
  }
  t.same(heard, ['intro', 'rest']);
  t.equal(await play(library, 'Song.opus'), 'introrest');
  t.equal(site.requests.length, 2);
  t.match(library.used(), [{ path: 'sounds/music/Song.opus' }]);
  await t.rejects(play(library, 'none.opus'), { reason: 'missing' });
});

t.test('radio plays until it is stopped', async (t) => {
  let hungUp = false;
  const radio = (response) => response.on('close', () => (hungUp = true)).write('on air');
  const site = await assetServer(t, { radio });
  const { library } = await openLibrary(t, site);
  const abort = new AbortController();
  t.match(await library.stream(musicRef(`${site.origin}radio`), abort.signal), { live: true });
  abort.abort();
  await until(() => hungUp);
});

t.test('a track on another host needs consent, and even then no private address', async (t) => {
  const [site, other] = [await assetServer(t), await assetServer(t, { song: 'music' })];
  const { library, engine } = await openLibrary(t, site);
  const url = `http://localhost:${other.port}/song`;
  await t.rejects(play(library, url), { reason: 'host-not-allowed', host: 'localhost' });
  engine.configure({ allowedHosts: ['localhost'] });
  await t.rejects(play(library, url), { reason: 'failed', message: /private address/ });
  await t.rejects(
    play(library, `${other.origin}song`),
    /private address/,
    'nor another port of the asset host',
  );
  t.equal(other.connections, 0);
});
