import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import t from 'tap';

const lock = (version) => JSON.stringify({ packages: { '': {}, 'node_modules/a': { version } } });

t.test(
  'a checkout installs only when it must, then builds and runs',
  { skip: process.platform === 'win32' },
  async (t) => {
    const root = t.testdir({
      'package.json': '{ "type": "module" }',
      'package-lock.json': lock('1.0.0'),
      bin: { 'build.js': 'console.error("build")', 'launch.js': 'console.error("main")' },
      dist: { 'bundle.cjs': '' },
      tools: {
        npm: '#!/bin/sh\necho "npm $1"; mkdir -p node_modules; cp package-lock.json node_modules/.package-lock.json',
      },
    });
    chmodSync(join(root, 'tools/npm'), 0o755);
    for (const name of ['assize.js', 'prepare.js']) {
      cpSync(new URL(`../../bin/${name}`, import.meta.url), join(root, 'bin', name));
    }
    const env = { PATH: join(root, 'tools') + delimiter + process.env.PATH };
    const launch = () =>
      spawnSync(process.execPath, [join(root, 'bin/assize.js')], { env, encoding: 'utf8' }).stderr;

    t.match(launch(), /npm ci\nbuild\nmain\n$/, 'a fresh clone');
    t.equal(launch(), 'build\nmain\n', 'up to date');
    writeFileSync(join(root, 'package-lock.json'), lock('1.0.1'));
    t.match(launch(), /npm ci\nbuild\nmain\n$/, 'after a pull');
    writeFileSync(join(root, 'bin/build.js'), 'process.exitCode = 1');
    t.equal(launch(), '', 'a failed build stops it');
    rmSync(join(root, 'package-lock.json'));
    t.equal(launch(), 'main\n', 'an installed package');
  },
);
