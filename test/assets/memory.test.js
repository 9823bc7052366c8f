import { readdirSync } from 'node:fs';
import t from 'tap';
import { BufferPool } from '#assize/assets/decode/buffer-pool';
import { CacheIndex } from '#assize/assets/fetch/cache-index';
import { DiskCache } from '#assize/assets/fetch/disk-cache';
import { MEMORY, MEMORY_BUDGET_BYTES } from '#assize/common/memory-budget';
import { sfxRef } from '#assize/content/asset-names';
import { assetServer, openLibrary } from '../support/asset-server.js';
import { scratch } from '../support/files.js';
import { until } from '../support/until.js';

const sound = (name) => sfxRef({ name: 'assize', subtheme: '' }, name);

t.test('the shares add up to the budget', async (t) => {
  t.equal(
    Object.values(MEMORY).reduce((sum, share) => sum + share),
    MEMORY_BUDGET_BYTES,
  );
});

t.test('bytes leave memory once the disk holds them, and stay where there is no disk', async (t) => {
  const site = await assetServer(t, { 'sounds/general/a.opus': Buffer.alloc(1000, 1) });
  const [without, withDisk] = [
    await openLibrary(t, site),
    await openLibrary(t, site, { cacheDir: await scratch(t) }),
  ];
  for (const { library } of [without, withDisk]) await library.load(sound('a'));
  await until(() => withDisk.engine.diagnostics().memoryBytes === 0);
  t.ok(without.engine.diagnostics().memoryBytes > 1000);
  t.equal((await withDisk.library.bytes(sound('a'))).bytes.length, 1000);
  t.equal(site.requests.length, 2, 'one from each');
});

t.test('a file larger than its tier is still fetched once', async (t) => {
  const site = await assetServer(t, { 'sounds/general/a.opus': Buffer.alloc(MEMORY.files + 1, 1) });
  t.ok(await (await openLibrary(t, site)).library.bytes(sound('a')));
  t.equal(site.requests.length, 1);
});

t.test('a spare buffer is lent for smaller work, but kept only where it fits', async (t) => {
  const pool = new BufferPool();
  const [small, large] = [pool.take(2 ** 19), pool.take(2 ** 20)];
  for (const buffer of [large, small]) pool.give(buffer);
  t.equal(pool.take(2 ** 18).byteLength, 2 ** 18);
  t.equal(pool.borrow(2 ** 12).byteLength, 2 ** 12);
  t.equal(pool.borrow(2 ** 18), small);
  t.equal(pool.borrow(2 ** 18), large);
});

t.test('the index of the disk forgets what is trimmed', async (t) => {
  const [added, deleted] = ['add', 'delete'].map((name) =>
    t.capture(CacheIndex.prototype, name, CacheIndex.prototype[name]),
  );
  const folder = await scratch(t);
  const disk = new DiskCache(folder, 10 * 4096);
  for (let n = 0; n < 50; n++)
    await Promise.all([disk.write(`${n}`, { bytes: Uint8Array.of(n), checksum: 0 }), disk.flush()]);
  const held = readdirSync(folder, { recursive: true }).filter((name) => name.length > 2).length;
  t.ok(held <= 10);
  t.equal(added.calls.length - deleted.calls.length, held);
});
