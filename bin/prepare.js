// Makes a checkout runnable: dependencies, then the build. It runs before anything is installed, so it uses only Node.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const packagesIn = (lockFile) => JSON.parse(readFileSync(join(root, lockFile), 'utf8')).packages;

/** Compares versions with npm's record of what it installed, since file times change with every checkout. */
function dependenciesAreCurrent() {
  let installed;
  try {
    installed = packagesIn('node_modules/.package-lock.json');
  } catch {
    return false;
  }
  return Object.entries(packagesIn('package-lock.json')).every(([path, { version, optional }]) =>
    path in installed ? installed[path].version === version : path === '' || optional,
  );
}

if (!dependenciesAreCurrent()) {
  console.error('Installing dependencies.');
  // Through a shell, because npm is a batch file on Windows. Its output stays off the command's own.
  const { status } = spawnSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) {
    console.error('The dependencies could not be installed. Mend the fault above, then try again.');
    process.exit(1);
  }
}

await import('./build.js');
if (process.exitCode) process.exit();
