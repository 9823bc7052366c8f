import { setImmediate } from 'node:timers/promises';
import t from 'tap';
import { backgroundRef, charIconRef, preanimRef } from '#assize/content/asset-names';
import { Atlas } from '#assize/gfx/atlas';
import { UploadPump } from '#assize/gfx/upload-pump';
import { ArtStore } from '#assize/client/media/art/art-store';
import { assetServer, openLibrary } from '../../support/asset-server.js';
import { scratch } from '../../support/files.js';
import { apng, png, undecodablePng } from '../../support/pictures.js';
import { until } from '../../support/until.js';

const BUDGET = 64 * 2 ** 20;
const range = (count) => [...Array(count).keys()];
const clip = (name) => preanimRef('ada', name);

/** Textures in plain memory, so that tests can read them. */
function memoryGpu() {
  const live = new Set();
  const createTexture = (width, height, start) => {
    const data = new Uint8Array(start ?? width * height * 4);
    const write = (x, y, pixels) => {
      const stride = pixels.width * 4;
      for (const row of range(pixels.height)) {
        data.set(pixels.data.subarray(row * stride, (row + 1) * stride), ((y + row) * width + x) * 4);
      }
    };
    const erase = ({ x, y, w, h }) => write(x, y, { width: w, height: h, data: new Uint8Array(w * h * 4) });
    const texture = { width, height, data, write, erase, bytes: data.length };
    live.add(texture);
    return texture;
  };
  return { maxTextureSize: 4096, live, createTexture, destroy: (texture) => live.delete(texture) };
}

function texel({ texture, x, y }, dx = 0, dy = 0) {
  const at = ((y + dy) * texture.width + x + dx) * 4;
  return [...texture.data.subarray(at, at + 4)];
}

async function setUp(t, files, settings) {
  const site = await assetServer(t, files);
  const loop = { dirty: true };
  const wake = () => (loop.dirty = true);
  const { engine, library } = await openLibrary(t, site, { onChange: wake, ...settings });
  const gpu = memoryGpu();
  const graphics = {
    gpu,
    atlas: new Atlas(gpu),
    uploads: new UploadPump(wake),
    painter: { repainting: false },
  };
  const store = new ArtStore(graphics, engine, wake);
  t.teardown(() => store.close());
  const frame = (draw) => {
    loop.dirty = false;
    store.beginFrame();
    return draw();
  };
  /** Draws until nothing is lacking, as export does. */
  const complete = async (draw) => {
    for (;;) {
      const drawn = frame(draw);
      if (!store.incomplete) return drawn;
      await store.settled();
    }
  };
  return { site, engine, library, gpu, store, art: store.artFor(library), loop, frame, complete };
}

t.test('a still is trimmed, and no larger than the stage needs', async (t) => {
  const figure = png(400, 200, (x, y) => (x >= 100 && x < 200 && y >= 40 ? [9, 8, 7, 255] : [0, 0, 0, 0]));
  const { art, frame, complete, loop } = await setUp(t, { 'characters/ada/a.webp': figure });
  let picture = 'pending';
  while (picture === 'pending') {
    await until(() => loop.dirty);
    picture = frame(() => art.picture(clip('a'), 0, 100));
  }
  t.has(picture, {
    x: 100,
    y: 40,
    width: 100,
    height: 160,
    canvasWidth: 400,
    region: { texture: { width: 50, height: 80 } },
  });
  t.same(texel(picture.region), [9, 8, 7, 255]);
  t.equal(
    frame(() => art.picture(clip('a'), 0, 900)),
    picture,
    'the small copy stands in for a larger',
  );
  t.equal((await complete(() => art.picture(clip('a'), 0, 900))).region.h, 160, 'which is never enlarged');
});

t.test('a kept clip decodes once, loops cleanly, and can show two frames at once', async (t) => {
  const dot = (n) => ({ x: n, y: 0, width: 1, height: 1, paint: [n, 0, 0, 255] });
  const frames = [{ paint: (x) => [0, 0, 0, x === 0 ? 255 : 0] }, dot(7), dot(3)];
  const { art, engine, complete } = await setUp(t, { 'characters/ada/a.webp': apng(8, 1, frames) });
  const row = ({ region }) =>
    range(8)
      .map((x) => texel(region, x)[0])
      .join('');
  const seen = [];
  for (const n of [0, 1, 2, 0, 1, 99]) seen.push(row(await complete(() => art.picture(clip('a'), n, 1))));
  t.same(seen, ['00000000', '00000007', '00030007', '00000000', '00000007', '00030007']);
  t.equal(engine.diagnostics().decodedFrames, 3);
  const pair = await complete(() => [1, 2].map((n) => art.picture(clip('a'), n, 1)));
  t.same(pair.map(row), ['00000007', '00030007']);
});

t.test('600 frames of 1920 × 1080 are all shown, in order, within the budget', async (t) => {
  // Each frame paints a band of 48 rows, or every hundredth the whole canvas: 250 MiB of changes.
  const colour = (n) => [n % 8, Math.floor(n / 100), 1, 255];
  const top = (n) => (n % 21) * 48;
  const frames = range(600).map((n) => ({ paint: colour(n), ...(n % 100 && { y: top(n), height: 48 }) }));
  const { art, store, engine, complete } = await setUp(t, {
    'characters/ada/a.webp': apng(1920, 1080, frames),
  });
  const wrong = [];
  let most = 0;
  for (const n of [...range(600), 0, 1, 450, 120]) {
    const picture = await complete(() => art.picture(clip('a'), n, 1080));
    if (picture.frame !== n || String(texel(picture.region, 1900, top(n) + 47)) !== String(colour(n)))
      wrong.push(n);
    most = Math.max(most, store.tier.bytes);
    if (n === 599) t.ok(engine.diagnostics().decodedFrames < 620, 'each frame is decoded once');
  }
  t.same(wrong, []);
  t.ok(most <= BUDGET, `${most} bytes at most`);
});

t.test('what is on stage is never evicted, and old scenery holds until the new has landed', async (t) => {
  const large = png(1600, 1600);
  const files = Object.fromEntries(range(9).map((n) => [`background/${n}/wit.png`, large]));
  const { art, store, gpu, site, frame, complete } = await setUp(t, files);
  const scene = (n, slot) => art.picture(backgroundRef(String(n), 'wit'), 0, 1600, slot);
  const held = await complete(() => scene(0, 'scene'));
  for (const n of range(7)) await complete(() => [scene(0, 'scene'), scene(n + 1)]);
  const release = site.hold();
  for (let pass = 0; pass < 3; pass++)
    t.equal(
      frame(() => scene(8, 'scene')),
      held,
    );
  t.ok(store.tier.bytes <= BUDGET && store.tier.count < 8);
  t.ok(gpu.live.has(held.region.texture));
  t.equal(gpu.live.size, store.tier.count, 'evicted textures are destroyed');
  release();
  t.not(await complete(() => scene(8, 'scene')), held);
  t.equal(await complete(() => scene('absent', 'scene')), 'missing');
});

t.test("an undecodable file is missing if the server's, and gives way if a mount's", async (t) => {
  const pack = await scratch(t, { 'characters/ada/b.png': undecodablePng() });
  const files = { 'characters/ada/a.webp': undecodablePng(), 'characters/ada/b.webp': png(6) };
  const { art, library, site, complete } = await setUp(t, files, { mounts: [pack] });
  t.equal(await complete(() => art.picture(clip('a'), 0, 9)), 'missing');
  t.equal(library.clip(clip('a'), 'live'), 'missing');
  t.has(await complete(() => art.picture(clip('b'), 0, 9)), { canvasWidth: 6 });
  site.files['characters/ada/a.webp'] = png(5);
  library.retry();
  await library.load(clip('a'));
  t.has(await complete(() => art.picture(clip('a'), 0, 9)), { canvasWidth: 5 });
});

t.test('a picture goes with the last tab that showed it', async (t) => {
  const { art, store, library, engine, site, frame, complete } = await setUp(t, {
    'characters/ada/a.webp': png(8, 8),
  });
  await complete(() => art.picture(clip('a'), 0, 100));
  const other = engine.library();
  other.setOrigin(site.origin, 'any');
  await complete(() => store.artFor(other).picture(clip('a'), 0, 100));
  const heldAfter = (closing) => (closing.close(), frame(() => store.tier.count));
  t.same([heldAfter(library), heldAfter(other), engine.decoders.decodedFrames], [1, 0, 1]);
});

t.test('a thumbnail is decoded as it lands, with no frame in between', async (t) => {
  const icon = charIconRef('ada');
  const { art, frame, store, library, engine } = await setUp(t, {
    'characters/ada/char_icon.png': png(8, 8, [1, 2, 3, 255]),
  });
  const heard = [];
  library.subscribe((urgency) => heard.push(urgency));
  t.equal(
    frame(() => art.thumbnail(icon, 64)),
    'pending',
  );
  await until(() => engine.decoders.decodedFrames === 1);
  await store.settled();
  t.same(texel(frame(() => art.thumbnail(icon, 64))), [1, 2, 3, 255]);
  t.equal(heard.at(-1), 'speculative', 'so the window need not be laid out at once');
});

t.test('thumbnails are shrunk into the atlas', async (t) => {
  const files = Object.fromEntries(
    range(30).map((n) => [`characters/${n}/char_icon.png`, png(200, 100, [n, 0, 0, 255])]),
  );
  const { art, gpu, site, complete } = await setUp(t, files);
  const regions = await complete(() => range(30).map((n) => art.thumbnail(charIconRef(String(n)), 64)));
  t.has(regions[29], { w: 64, h: 32 });
  t.same(
    regions.map((region) => texel(region, 5, 5)[0]),
    range(30),
  );
  t.same([gpu.live.size, site.requests.length], [1, 30]);
});

t.test('a roster of 4,000 with no icons goes silent after one pass over the visible cells', async (t) => {
  const { art, site, library, engine, loop, frame, complete } = await setUp(t, {});
  const roster = range(4000).map((n) => charIconRef(String(n)));
  const page = (first) => () => roster.slice(first, first + 40).map((ref) => art.thumbnail(ref, 64));
  await library.settled();
  const release = site.hold();
  for (let first = 0; first < 3960; first += 40) {
    frame(page(first));
    await setImmediate();
  }
  frame(page(3960));
  frame(page(3960));
  release();
  t.same(await complete(page(3960)), Array(40).fill('missing'));
  await library.settled();
  await setImmediate();
  t.equal(new Set(site.requests).size, site.requests.length, 'no URL is asked for twice');
  t.ok(site.requests.length <= 40 * 5 + 10, 'cells that were scrolled past cost only what was in flight');

  const { requests } = engine.diagnostics();
  for (let pass = 0; pass < 20; pass++) {
    frame(page(3960));
    await library.settled();
    await setImmediate();
    if (loop.dirty) t.fail('another frame was asked for');
  }
  t.equal(engine.diagnostics().requests, requests);
});
