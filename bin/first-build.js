// An install from git brings the source but not its build. This makes the build, once.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));

function buildTools() {
  const { dependencies, devDependencies } = read('package.json');
  const versions = { ...dependencies, ...devDependencies };
  const fonts = read('fonts/faces.json').map(({ from }) => /^(@[^/]+\/)?[^/]+/.exec(from)[0]);
  return Object.fromEntries(['esbuild', ...fonts].map((name) => [name, versions[name]]));
}

/** dist/ arrives last and whole, so an interrupted build is simply done again. */
function buildIn(work) {
  for (const name of ['bin', 'src', 'fonts']) cpSync(join(root, name), join(work, name), { recursive: true });
  writeFileSync(join(work, 'package.json'), JSON.stringify({ type: 'module', dependencies: buildTools() }));
  const options = { cwd: work, stdio: ['ignore', process.stderr, process.stderr] };
  // Through a shell, because npm is a batch file on Windows. The place is spelt out because npx passes its own down.
  const install = 'npm install --prefix=. --global=false --ignore-scripts --no-audit --no-fund';
  if (spawnSync(install, { ...options, shell: true }).status !== 0)
    throw new Error('npm could not fetch its tools.');
  for (const step of ['bin/build.js', 'bin/bundle.js'])
    if (spawnSync(process.execPath, [step], options).status !== 0) throw new Error('the build failed.');
  cpSync(join(work, 'fonts'), join(root, 'fonts'), { recursive: true });
  renameSync(join(work, 'dist'), join(root, 'dist'));
}

console.error('Building Assize. This happens once.');
try {
  const work = mkdtempSync(join(root, '.build-'));
  try {
    buildIn(work);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
} catch (error) {
  // Another copy may have finished first.
  if (!existsSync(join(root, 'dist'))) {
    console.error(`Assize could not be built: ${error.message}`);
    if (['EACCES', 'EPERM'].includes(error.code))
      console.error(`Run "assize --version" once as the owner of ${root}`);
    process.exit(1);
  }
}
