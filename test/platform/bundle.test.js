import { execFile } from 'node:child_process';
import { cp, mkdir, readFile, rm, stat, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import t from 'tap';
import { scratch } from '../support/files.js';

const ours = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const FILES = {
  'package.json': '{ "type": "module" }',
  'package-lock.json': '{ "packages": {} }',
  'fonts/faces.json': '[]',
  'node_modules/.package-lock.json': '{ "packages": {} }',
  'node_modules/heavy/index.js': 'console.log("heavy"); exports.weight = 9;',
  'src/cli/main.ts': `
    import { count } from '../deep/count.js';
    console.log('main', count());
    await import('../deep/late.js');`,
  'src/deep/count.ts': 'let calls = 0; export const count = () => ++calls;',
  'src/deep/late.ts': `
    import { basename as last, dirname } from 'node:path';
    import whole, { weight } from 'heavy';
    import * as all from 'heavy';
    import { count } from './count.js';
    console.log('late', count(), last(dirname(import.meta.url)), whole.weight, weight, all.weight);`,
};

t.test('the bundle runs as the modules would, and follows the source', async (t) => {
  const root = await scratch(t);
  for (const [path, text] of Object.entries(FILES)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  await cp(ours('bin'), join(root, 'bin'), { recursive: true });
  await symlink(ours('node_modules/esbuild'), join(root, 'node_modules/esbuild'), 'junction');
  const launch = async (...flags) =>
    (await promisify(execFile)(process.execPath, [...flags, join(root, 'bin/assize.js')])).stdout;

  t.equal(
    await launch(),
    'main 1\nheavy\nlate 2 deep 9 9 9\n',
    'a package waits for the module that needs it',
  );
  await writeFile(join(root, 'src/deep/late.ts'), 'console.log("edited")');
  t.equal(await launch(), 'main 1\nedited\n');

  const cache = join(root, 'dist/bundle.cjs.cache');
  const [kept, { ino }] = [await readFile(cache), await stat(cache)];
  t.same([await launch(), (await stat(cache)).ino], ['main 1\nedited\n', ino], 'its parse is used again');
  await writeFile(cache, kept.subarray(0, kept.length >> 1));
  t.same([await launch(), (await stat(cache)).size], ['main 1\nedited\n', kept.length], 'or made again');
  await launch('--import', 'data:text/javascript,process.execPath = "another node"');
  t.match(await readFile(cache, 'latin1'), 'another node', 'another Node makes its own');
  await writeFile(join(root, 'src/deep/late.ts'), 'console.log("EDITED")');
  t.equal(await launch(), 'main 1\nEDITED\n', 'and never taken for that of another source as long');

  await writeFile(join(root, 'src/deep/late.ts'), 'console.log(/[—😀]/u.exec("a😀")[0], "é—")');
  t.equal(await launch(), 'main 1\n😀 é—\n');
  await rm(join(root, 'src/deep/count.ts'));
  await t.rejects(launch(), /count\.js/, 'a module that is gone is missed');
});
