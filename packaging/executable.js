// Joins the running Node, the launcher and an archive of files into one program.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { build } from 'esbuild';
import { inject } from 'postject';
import { moveIntoPlace } from '#assize/storage/replace-file';
import { withNote } from './elf.js';
import { windowsProgram } from './windows-program.js';

const FUSE = 'NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2';
const RESOURCE = 'NODE_SEA_BLOB';

/** Files are compressed one by one, so that unpacking never holds more than one in memory. */
async function assetsFor(files, version) {
  const parts = await Promise.all([...files.values()].map((bytes) => promisify(gzip)(bytes)));
  let end = 0;
  const index = JSON.stringify(
    [...files.keys()].map((path, at) => ({ path, start: end, end: (end += parts[at].length) })),
  );
  const archive = Buffer.concat(parts);
  const digest = createHash('sha256').update(index).update(archive).digest('hex');
  return { archive, index, build: `${version}-${digest.slice(0, 12)}` };
}

async function makeBlob(work, assets) {
  await build({
    entryPoints: [fileURLToPath(new URL('launcher.js', import.meta.url))],
    outfile: join(work, 'launcher.cjs'),
    bundle: true,
    platform: 'node',
  });
  for (const [name, contents] of Object.entries(assets)) writeFileSync(join(work, name), contents);
  const config = {
    main: 'launcher.cjs',
    output: 'blob',
    disableExperimentalSEAWarning: true,
    assets: Object.fromEntries(Object.keys(assets).map((name) => [name, name])),
  };
  writeFileSync(join(work, 'sea.json'), JSON.stringify(config));
  execFileSync(process.execPath, ['--experimental-sea-config', 'sea.json'], { cwd: work, stdio: 'pipe' });
  return readFileSync(join(work, 'blob'));
}

async function writeProgram(path, blob, version) {
  const node = readFileSync(process.execPath);
  const fuse = node.indexOf(`${FUSE}:0`);
  if (fuse < 0)
    throw new Error(`${process.execPath} cannot become a single executable. Use an official build of Node.`);
  if (process.platform !== 'darwin') {
    node.write(`${FUSE}:1`, fuse);
    const program =
      process.platform === 'win32'
        ? await windowsProgram(node, version, RESOURCE, blob)
        : withNote(node, RESOURCE, blob);
    writeFileSync(path, program, { mode: 0o755 });
    return;
  }
  const codesign = (...args) => execFileSync('codesign', [...args, path]);
  writeFileSync(path, node, { mode: 0o755 });
  codesign('--remove-signature');
  await inject(path, RESOURCE, blob, { sentinelFuse: FUSE, machoSegmentName: 'NODE_SEA' });
  codesign('--sign', '-');
}

/** `files` maps paths inside the executable to their bytes. */
export async function writeExecutable(path, files, version) {
  const work = mkdtempSync(join(dirname(path), '.work-'));
  try {
    await writeProgram(join(work, 'assize'), await makeBlob(work, await assetsFor(files, version)), version);
    await moveIntoPlace(join(work, 'assize'), path);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}
