import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import t from 'tap';
import { DecodePool } from '#assize/assets/decode/decode-pool';

const SLOW_WORKER = `
const { appendFileSync } = require('node:fs');
const note = (word) => appendFileSync(__dirname + '/notes', word + ' ');
const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
note('loading');
pause(1500);
note('loaded');
module.exports = () => [];`;

t.test('closing never stops a worker that is still loading', async (t) => {
  const folder = t.testdir({ 'worker.cjs': SLOW_WORKER });
  const pool = new DecodePool(pathToFileURL(join(folder, 'worker.cjs')));
  const unwanted = () => {
    throw new Error('no longer wanted');
  };
  await t.rejects(pool.run(() => true, unwanted));
  await pool.close();
  t.equal(readFileSync(join(folder, 'notes'), 'utf8'), 'loading loaded ');
});
