import { execFile } from 'node:child_process';
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import t from 'tap';
import { lock, whileLocked } from '#assize/storage/lock';
import { replaceFile } from '#assize/storage/replace-file';
import { scratch } from '../support/files.js';
import { until } from '../support/until.js';

t.test('four processes that count in one file lose no step, and leave nothing beside it', async (t) => {
  const folder = await scratch(t, { count: '0' });
  const script = `
    import { readFileSync } from 'node:fs';
    import { whileLocked } from '${import.meta.resolve('#assize/storage/lock')}';
    import { replaceFile } from '${import.meta.resolve('#assize/storage/replace-file')}';
    for (let step = 0; step < 10; step++)
      await whileLocked('count', () => replaceFile('count', String(Number(readFileSync('count')) + 1)));`;
  const count = () =>
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], { cwd: folder });
  await Promise.all([count(), count(), count(), count()]);
  t.same([await fs.readFile(join(folder, 'count'), 'utf8'), await fs.readdir(folder)], ['40', ['count']]);
});

t.test('an old mark whose process id is in use again holds up no save', async (t) => {
  const mark = `a.lock-${process.ppid}`;
  const folder = await scratch(t, { [mark]: '' });
  await t.rejects(lock(join(folder, 'a.lock')), { pid: process.ppid });
  const earlier = new Date(Date.now() - 11_000);
  await fs.utimes(join(folder, mark), earlier, earlier);
  t.equal(await whileLocked(join(folder, 'a'), async () => 'saved'), 'saved');
});

t.test('a holder on another machine counts for as long as it touches its mark', async (t) => {
  const theirs = `used-by-${process.pid}@elsewhere`;
  const folder = await scratch(t, { [theirs]: '' });
  const earlier = new Date(Date.now() - 31_000);
  await t.rejects(lock(join(folder, 'used-by')), /elsewhere/);
  await fs.utimes(join(folder, theirs), earlier, earlier);

  const timers = t.capture(globalThis, 'setInterval', setInterval);
  t.teardown(await lock(join(folder, 'used-by')));
  const [ours, ...others] = await fs.readdir(folder);
  t.same(others, []);
  await fs.utimes(join(folder, ours), earlier, earlier);
  timers.calls[0].args[0]();
  await until(async () => (await fs.stat(join(folder, ours))).mtimeMs > earlier.getTime() + 30_000);
});

t.test('on Windows, a rename that a scanner refuses is tried again', async (t) => {
  const path = join(await scratch(t, { a: 'old' }), 'a');
  const refusals = ['EPERM', 'EBUSY', 'EACCES'];
  const { rename } = fs;
  t.capture(fs, 'rename', async (from, to) => {
    if (refusals.length > 0) throw Object.assign(new Error('held'), { code: refusals.pop() });
    await rename(from, to);
  });
  syncBuiltinESMExports();
  t.intercept(process, 'platform', { value: 'win32' });
  await replaceFile(path, 'new');
  t.same([await fs.readFile(path, 'utf8'), refusals], ['new', []]);
});
