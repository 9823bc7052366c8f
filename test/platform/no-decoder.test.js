import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import t from 'tap';
import { ENTRY } from '../support/command-line.js';

const REFUSE_SHARP = `
  const { dlopen } = process;
  process.dlopen = (module, path, ...rest) => {
    if (/sharp[^/]*\\.node$/.test(path)) throw Object.assign(new Error('refused'), { code: 'ERR_DLOPEN_FAILED' });
    return dlopen(module, path, ...rest);
  };`;

t.test('check says why it cannot work where sharp does not load', async (t) => {
  const preload = join(t.testdir({ 'refuse.cjs': REFUSE_SHARP }), 'refuse.cjs');
  const pack = fileURLToPath(new URL('../../native-assets/practice', import.meta.url));
  await t.rejects(promisify(execFile)(process.execPath, ['--require', preload, ENTRY, 'check', pack]), {
    code: 1,
    stdout: /^$/,
    stderr: /The picture decoder does not start: .*sharp.*assize doctor/,
  });
});
