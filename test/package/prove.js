// `npm run test:package`: proves the npm package and the single executable. It takes minutes, so `npm test` leaves it out.
import t from 'tap';
import { proveExecutable } from './executable.js';
import { provePackage } from './npm.js';

const timeout = 20 * 60_000;

t.setTimeout(timeout);
await t.test('the single executable', { timeout }, proveExecutable);
await t.test('the npm package', { timeout }, provePackage);
