import { cpSync, existsSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKOUT, expectHosting, expectPractice, isLinux, run, scratch } from './support.js';

/** npm is a batch file on Windows, so it is run as the script that `npm run` names. */
const npm = (cwd, ...words) => ({ cwd, words: [process.execPath, process.env.npm_execpath, ...words] });
const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error'];

/** A repository of the work tree as it stands, so that uncommitted changes are proved too. */
async function gitUrl(t) {
  const folder = scratch(t);
  const git = (cwd, ...words) => run({ cwd, words: ['git', ...words] });
  const names = await git(CHECKOUT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const name of names.split('\0').filter((name) => name && existsSync(join(CHECKOUT, name)))) {
    cpSync(join(CHECKOUT, name), join(folder, 'assize', name));
  }
  const author = [
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const words of [['init'], ['add', '.'], [...author, 'commit', '--message=Snapshot']]) {
    await git(join(folder, 'assize'), ...words);
  }
  return `git+${pathToFileURL(join(folder, 'assize')).href}`;
}

async function install(t, source, ...flags) {
  const cwd = scratch(t);
  await run(npm(cwd, 'install', '--global', `--prefix=${cwd}`, ...QUICKLY, ...flags, source));
  const packages = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const folder = join(cwd, packages, 'assize');
  return { cwd, folder, words: [process.execPath, join(folder, 'bin/assize.js')] };
}

/** `npm exec` is npx. It keeps what it installs in npm's cache, so this run's copy is cleared afterwards. */
function npx(t, source, ...flags) {
  const installs = join(process.env.npm_config_cache, '_npx');
  const mark = decodeURI(basename(dirname(source)))
    .split(' ')
    .at(-1);
  t.teardown(() => {
    for (const folder of readdirSync(installs).map((name) => join(installs, name))) {
      const manifest = join(folder, 'package.json');
      if (existsSync(manifest) && readFileSync(manifest, 'utf8').includes(mark))
        rmSync(folder, { recursive: true });
    }
  });
  return npm(scratch(t), 'exec', '--yes', ...QUICKLY, ...flags, '--', source);
}

const expectWorking = (t, command) => (isLinux ? expectPractice : expectHosting)(t, command);

export async function provePackage(t) {
  const folder = scratch(t);
  const [{ filename, size, files }] = JSON.parse(
    await run(npm(CHECKOUT, 'pack', '--json', '--pack-destination', folder)),
  );
  const tarball = join(folder, filename);
  const repository = await gitUrl(t);

  t.ok(size < 12e6, `the tarball is small: ${size} bytes`);
  const forDevelopers = /^(test\/|packaging\/|native-assets\/source\/|\.|eslint|tsconfig|package-lock)/;
  t.same(
    files.filter(({ path }) => forDevelopers.test(path)),
    [],
    'it has no tests, generators or tool settings',
  );

  await t.test('installed from the tarball, with scripts skipped', async (t) => {
    const assize = await install(t, tarball, '--ignore-scripts');
    t.ok(existsSync(join(assize.folder, 'dist')), 'it comes built');
    await expectWorking(t, assize);
    const empty = scratch(t);
    await expectHosting(t, { ...assize, env: { PATH: empty, XDG_CACHE_HOME: empty } });
    t.notOk(existsSync(join(empty, 'assize/native')), 'hosting needs no addons and no other program');
  });
  await t.test('through npx, from the tarball', (t) => expectWorking(t, npx(t, `file:${tarball}`)));
  await t.test('installed from git', async (t) => expectWorking(t, await install(t, repository)));
  await t.test('through npx, from git, with scripts skipped', (t) =>
    expectWorking(t, npx(t, repository, '--ignore-scripts')),
  );
}
