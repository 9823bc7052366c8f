// The bad day at its full size: `node test/reliability/long.js`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const env = { ...process.env, BAD_DAY: 'long', TAP_TIMEOUT: '1800' };
const tests = readdirSync(here('.')).filter((name) => name.endsWith('.test.js'));
const failed = ['../../bin/build.js', ...tests].filter(
  (name) => spawnSync(process.execPath, [here(name)], { env, stdio: 'inherit' }).status !== 0,
);
console.log(failed.length === 0 ? 'All passed.' : `Failed: ${failed.join(', ')}`);
process.exitCode = Math.min(1, failed.length);
