import { execFile } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import t from 'tap';
import { ADDONS, GL_DRIVER_PACKAGES, addonsFolder, binaryIn } from '#assize/platform/native/catalogue';

const skip = process.platform !== 'linux';
const moduleUrl = (name) => JSON.stringify(import.meta.resolve(`#assize/platform/native/${name}`));

/** Stands in for npm. The packages' "download" copies this machine's own binaries. */
const NPM = `
const fs = require('node:fs');
fs.appendFileSync(process.env.CALLS, 'npm\\n');
if (process.env.OFFLINE) { console.error('no route to the registry'); process.exit(1); }
for (const { name, files, dependencies, binary, real } of JSON.parse(process.env.ADDONS)) {
  const folder = 'node_modules/' + name;
  for (const path of [...files, 'scripts', 'src/native']) {
    if (path.includes('.')) continue;
    fs.mkdirSync(folder + '/' + path, { recursive: true });
  }
  for (const path of files.filter((path) => path.includes('.'))) fs.writeFileSync(folder + '/' + path, '{}');
  for (const dependency of dependencies) fs.mkdirSync('node_modules/' + dependency);
  const download = process.env.BAD_PREBUILT
    ? \`fs.writeFileSync('../dist/\${binary}', 'for another system')\`
    : \`fs.symlinkSync(\${JSON.stringify(real)}, '../dist/\${binary}')\`;
  fs.writeFileSync(folder + '/scripts/download-release.mjs', "import fs from 'node:fs';" + download);
}`;

/** A Debian machine, used by someone who is not root, that has the GL drivers and no compiler. */
function machine(t) {
  const root = t.testdir();
  const bin = join(root, 'bin');
  mkdirSync(bin);
  writeFileSync(join(bin, 'package.json'), '{}');
  const installed = GL_DRIVER_PACKAGES.map((name) => `installed,${name},`).join('\n');
  const programs = {
    npm: NPM,
    'dpkg-query': `console.log(${JSON.stringify(installed)})`,
    'apt-get': 'throw 0',
  };
  for (const [name, code] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!${process.execPath}\n${code}`);
    chmodSync(join(bin, name), 0o755);
  }
  const folder = join(root, 'cache', 'addons');
  const addons = ADDONS.map((addon) => ({ ...addon, real: binaryIn(addonsFolder(), addon) }));
  const script = `
    process.getuid = () => 1000;
    if (process.env.NODE_IS) Object.defineProperty(process.versions, 'node', { value: process.env.NODE_IS });
    const { installAddons } = await import(${moduleUrl('install')});
    await installAddons(${JSON.stringify(folder)});`;
  const install = (env) =>
    promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
      env: { PATH: bin, CALLS: join(root, 'calls'), ADDONS: JSON.stringify(addons), ...env },
    });
  const left = () => readdirSync(join(root, 'cache'));
  return {
    folder,
    install,
    left,
    npmCalls: () => readFileSync(join(root, 'calls'), 'utf8').split('\n').length - 1,
  };
}

t.test('two copies starting together install once, and keep only what runs', { skip }, async (t) => {
  const { folder, install, left, npmCalls } = machine(t);
  mkdirSync(`${folder}.work-interrupted`, { recursive: true });
  await Promise.all([install(), install()]);
  t.same([npmCalls(), left()], [1, ['addons']]);
  t.ok(ADDONS.every((addon) => existsSync(binaryIn(folder, addon))));
  t.same(readdirSync(join(folder, 'node_modules/@kmamal/sdl/src')), ['javascript']);
});

t.test(
  'a prebuilt that does not load means a build, and the missing packages are named',
  { skip },
  async (t) => {
    const { install, left } = machine(t);
    await t.rejects(
      install({ BAD_PREBUILT: '1' }),
      /\n {2}sudo apt-get install g\+\+ .*libsdl2-dev .*libglew-dev\n/,
    );
    t.same(left(), []);
  },
);

t.test(
  'a Node with no prebuilt addons and no compiler is told what works, before any fetch',
  { skip },
  async (t) => {
    const { install, npmCalls } = machine(t);
    await t.rejects(
      install({ NODE_IS: '25.1.0', PATH: '' }),
      /for Node 20, 22 or 24, and this is Node 25[^]*C\+\+ compiler/,
    );
    t.throws(npmCalls, { code: 'ENOENT' });
  },
);

t.test('a failed fetch says why and leaves nothing, and the next try works', { skip }, async (t) => {
  const { install, left } = machine(t);
  await t.rejects(install({ OFFLINE: '1' }), /npm could not fetch the window addons:\nno route/);
  t.same(left(), []);
  await install();
  t.same(left(), ['addons']);
});
