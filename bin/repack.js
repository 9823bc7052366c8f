// Runs after `npm pack`: builds, then packs again over the same tarball. The build cannot come first, because given a
// prepare, prepack or build script, npm installs every development package for an install from git, and leaves a
// global one as a dangling link.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import './prepare.js';

await import('./bundle.js');

const root = fileURLToPath(new URL('..', import.meta.url));
const pack = [process.env.npm_execpath, 'pack', '--ignore-scripts', '--loglevel=error', root];
const { status } = spawnSync(process.execPath, pack, {
  cwd: process.env.INIT_CWD,
  stdio: ['ignore', 'ignore', 'inherit'],
});
process.exitCode = status ?? 1;
