import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import sharp from 'sharp';
import { addonsFolder } from '#assize/platform/native/catalogue';
import {
  CHECKOUT,
  expectHosting,
  expectPractice,
  isLinux,
  openWindow,
  run,
  scratch,
  walnutPixels,
} from './support.js';

const NAME = process.platform === 'win32' ? 'assize.exe' : 'assize';
const DEMO = join(CHECKOUT, 'native-assets/practice/trial.demo');
const linuxOnly = { skip: !isLinux && 'needs Linux' };

/** The trial up to its first line, so that a video of it is quick to make. */
const openingOf = (demo) => /^[^]*?^MS#[^\n]*\n/m.exec(demo)[0];

const locate = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/** Words that run a program with the checkout and the shared addons covered over, if the system lets us. */
function outOfReach() {
  if (!isLinux) return undefined;
  const cover = `${locate('mount')} -t tmpfs none`;
  const script = `${cover} "$1" && ${cover} "$2" && shift 2 && exec "$@"`;
  const asRoot = process.getuid() === 0 ? [] : ['--map-root-user'];
  const words = [
    locate('unshare'),
    '--mount',
    ...asRoot,
    '/bin/sh',
    '-c',
    script,
    'sh',
    CHECKOUT,
    addonsFolder(),
  ];
  const trial = spawnSync(words[0], [...words.slice(1), locate('test'), '!', '-e', DEMO]);
  return trial.status === 0 ? words : undefined;
}

/** A home of its own, and a PATH with no Node on it. */
function bareEnvironment(home) {
  const tools = join(home, 'tools');
  mkdirSync(tools);
  // Xvfb runs xkbcomp by its full path.
  for (const program of isLinux ? ['sh', 'Xvfb', 'ffmpeg'] : [])
    symlinkSync(locate(program), join(tools, program));
  const windows = {
    USERPROFILE: home,
    APPDATA: home,
    LOCALAPPDATA: home,
    SystemRoot: process.env.SystemRoot,
  };
  return { PATH: tools, HOME: home, ...(process.platform === 'win32' && windows) };
}

export async function proveExecutable(t) {
  const [release, cwd, home] = [scratch(t), scratch(t), scratch(t)];
  await run({ words: [process.execPath, join(CHECKOUT, 'packaging/package.js'), release] });
  copyFileSync(join(release, NAME), join(cwd, NAME));
  const hidden = outOfReach();
  t.comment(
    hidden ? 'The checkout is out of reach.' : 'No mount namespace here: the checkout stays in reach.',
  );
  const assize = { cwd, env: bareEnvironment(home), words: [...(hidden ?? []), join(cwd, NAME)] };
  const demo = join(home, 'trial.demo');
  writeFileSync(demo, openingOf(readFileSync(DEMO, 'utf8')));

  await t.test('copies that start together unpack one folder, which later runs reuse', async (t) => {
    const versions = await Promise.all([run(assize, '--version'), run(assize, '--version')]);
    t.match(versions, [/^\d+\.\d+\.\d+/, /^\d+\.\d+\.\d+/]);
    const launchers = readdirSync(home, { recursive: true }).filter((name) => name.endsWith('start.cjs'));
    t.equal(launchers.length, 1);
    const parent = dirname(dirname(join(home, launchers[0])));
    t.match(readdirSync(parent), [`${versions[0].trim()}-`]);
    const { mtimeMs } = statSync(parent);
    await run(assize, '--version');
    t.equal(statSync(parent).mtimeMs, mtimeMs);
  });

  await t.test('it prints the notices', async (t) => {
    const text = await run(assize, 'licences');
    const owners = [
      'Node.js contributors',
      'Sam Lantinga',
      'The ANGLE Project Authors',
      'libvips',
      'SIL OPEN FONT',
    ];
    const { dependencies } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
    const wanted = [...owners, ...Object.keys(dependencies).map((name) => `=\n${name} `)];
    t.same(
      wanted.filter((words) => !text.includes(words)),
      [],
    );
  });

  await t.test('doctor loads every native part', async (t) => {
    const report = await run(assize, 'doctor');
    for (const part of ['@kmamal/sdl', '@kmamal/gl', 'sharp', '@napi-rs/canvas'])
      t.match(report, new RegExp(`^ok +${part} `, 'm'));
  });

  await t.test('it hosts', (t) => expectHosting(t, assize));

  await t.test('it exports a transcript', async (t) => {
    await run(assize, 'export', demo, '-o', 'trial.txt');
    t.match(readFileSync(join(cwd, 'trial.txt'), 'utf8'), 'Judge Tawny');
  });

  await t.test('it exports a picture with no display', linuxOnly, async (t) => {
    await run(assize, 'export', demo, '-o', 'trial.png');
    t.ok(walnutPixels(await sharp(join(cwd, 'trial.png')).removeAlpha().raw().toBuffer()) > 20_000);
  });

  await t.test('it plays, with the SDL that it carries', linuxOnly, async (t) => {
    await expectPractice(t, assize, ({ pid }) => {
      t.match(/\/.*libSDL2.*/.exec(readFileSync(`/proc/${pid}/maps`, 'utf8'))[0], home);
    });
  });

  await t.test(
    "its desktop entry opens a demo, and the window's export makes a video",
    linuxOnly,
    async (t) => {
      await run(assize, 'desktop');
      const entry = readFileSync(join(home, '.local/share/applications/assize.desktop'), 'utf8');
      t.match(entry, `\nExec="${join(cwd, NAME)}" %f\n`);
      t.match(readFileSync(join(home, '.local/share/mime/packages/assize.xml'), 'utf8'), '"*.demo"');

      const { until, xdotool } = await openWindow(t, assize, demo);
      // Backwards from the top of the dialog come its close button, then Start export.
      for (const key of ['e', 'shift+Tab', 'shift+Tab', 'Return']) await xdotool('key', key, 'sleep', '0.5');
      await until('the video is written', () => existsSync(join(home, 'trial.mp4')));
      const streams = await run({
        words: ['ffprobe', '-v', 'error', '-show_streams', join(home, 'trial.mp4')],
      });
      t.match(streams, /codec_type=video[^]*codec_type=audio/);

      await run(assize, 'desktop', '--remove');
      t.notOk(existsSync(join(home, '.local/share/applications/assize.desktop')));
    },
  );
}
