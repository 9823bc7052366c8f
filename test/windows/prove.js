// `npm run test:windows [files] [window] [executable]`: runs the Windows code under Wine. `npm test` leaves it out.
import t from 'tap';
import { proveExecutable } from './executable.js';
import { proveFiles } from './files.js';
import { proveWindow } from './window.js';
import { NODE, startWine } from './wine.js';

const PARTS = {
  files: proveFiles,
  window: (t, wine) => proveWindow(t, wine, [NODE, 'bin/assize.js']),
  executable: proveExecutable,
};
const timeout = 30 * 60_000;
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((name) => name in PARTS))
  throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);

t.setTimeout(2 * timeout);
const wine = await startWine(t);
for (const name of chosen) await t.test(name, { timeout }, (t) => PARTS[name](t, wine));
