// Runs the bundle. V8's parse of it is kept beside it, which spares every later launch a tenth of a second.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';

const url = new URL('../dist/bundle.cjs', import.meta.url);
const filename = fileURLToPath(url);
const cache = `${filename}.cache`;
const source = readFileSync(url, 'utf8');
/**
 * The cache starts with the bundle's hash and the Node that made it. V8 knows a source only by its length, and would
 * take another build's parse and run it wrongly.
 */
const { execPath, version, platform, arch } = process;
const stamp = Buffer.from(
  `${source.slice(0, source.indexOf('\n'))} ${execPath} ${version} ${platform} ${arch}\n`,
);

function readCache() {
  try {
    const kept = readFileSync(cache);
    return stamp.equals(kept.subarray(0, stamp.length)) ? kept.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

function compile() {
  const script = new Script(source, { filename, cachedData: readCache() });
  if (script.cachedDataRejected === false) return script;
  try {
    // Another launch may be reading this very file.
    writeFileSync(`${cache}.${process.pid}`, Buffer.concat([stamp, script.createCachedData()]), {
      flush: true,
    });
    renameSync(`${cache}.${process.pid}`, cache);
  } catch {
    // An installation that cannot be written to is parsed each time.
  }
  return script;
}

await compile().runInThisContext()(url.href, createRequire(url), (name) => import(name));
