#!/usr/bin/env node
import { existsSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Assize needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

// npm never packs the lock file, so only a checkout has one. An installed package is already built.
if (existsSync(new URL('../package-lock.json', import.meta.url))) await import('./prepare.js');
await import('../dist/cli/main.js');
