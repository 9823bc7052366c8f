#!/usr/bin/env node
import { existsSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Assize needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

const has = (path) => existsSync(new URL(`../${path}`, import.meta.url));

// npm never packs the lock file, so only a checkout has one.
if (has('package-lock.json')) await import('./prepare.js');
else if (!has('dist')) await import('./first-build.js');
if (!has('dist/bundle.cjs')) await import('./bundle.js');
await import('./launch.js');
