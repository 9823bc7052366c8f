// The executable's own script. It unpacks Assize into the user's cache, once for each build, and runs it from there.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { getAsset, getRawAsset } from 'node:sea';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { gunzipSync } from 'node:zlib';
import envPaths from 'env-paths';
import { moveIntoPlace } from '#assize/storage/replace-file';

const WORK_PREFIX = '.unpacking-';
const ABANDONED_AFTER_MS = 60 * 60_000;

const remove = (path) => rmSync(path, { recursive: true, force: true });

function sweepAbandoned(parent) {
  for (const name of readdirSync(parent).filter((name) => name.startsWith(WORK_PREFIX))) {
    const stats = statSync(join(parent, name), { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) remove(join(parent, name));
  }
}

/** The folder appears whole or not at all. Copies that start together each unpack, and the first to finish wins. */
async function unpack(folder) {
  const parent = dirname(folder);
  mkdirSync(parent, { recursive: true });
  sweepAbandoned(parent);
  const work = mkdtempSync(join(parent, WORK_PREFIX));
  try {
    const archive = new Uint8Array(getRawAsset('archive'));
    for (const { path, start, end } of JSON.parse(getAsset('index', 'utf8'))) {
      mkdirSync(dirname(join(work, path)), { recursive: true });
      writeFileSync(join(work, path), gunzipSync(archive.subarray(start, end)));
    }
    await moveIntoPlace(work, folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    remove(work);
  }
}

/** Assize starts helpers as `node [flags] script`, and here it is its own Node. Only its own scripts are run. */
function scriptToRun(folder) {
  const at = process.argv.findIndex((word, index) => index >= 2 && !word.startsWith('--'));
  const script = process.argv[at] ?? '';
  if (!script.startsWith(folder + sep) || !script.endsWith('.js')) return join(folder, 'bin', 'assize.js');
  const flags = process.argv.splice(1, at - 1).slice(1);
  for (const flag of flags) setFlagsFromString(flag);
  // Only a context made after the flag was set has the function.
  if (flags.includes('--expose-gc')) globalThis.gc = runInNewContext('gc');
  return script;
}

async function launch(place) {
  try {
    if (!existsSync(place)) await unpack(place);
  } catch (error) {
    console.error(`Assize could not unpack itself into ${place}: ${error.message}`);
    process.exit(1);
  }
  const folder = realpathSync(place);
  createRequire(join(folder, 'package.json'))('./start.cjs')(scriptToRun(folder));
}

void launch(join(envPaths('assize', { suffix: '' }).cache, 'app', getAsset('build', 'utf8')));
